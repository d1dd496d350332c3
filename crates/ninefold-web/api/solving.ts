import * as wasm from "../wasm/ninefold.js";
import { invalid } from "./error.js";
import { answer, limitOf, seedOf, source, whole } from "./input.js";
import type {
  Answer,
  Bounded,
  Diagnosis,
  Engine,
  Marking,
  Puzzle,
  Search,
  SearchOptions,
} from "./types.js";

export const COUNT_LIMIT = 1_000_000;

/**
 * The only solution, after proving that there is no other, in the form of the puzzle.
 *
 * @throws NinefoldError with the code `no-solution`, `multiple-solutions`, `gave-up` or `invalid-input`.
 * @example
 * solve("1..4.4..2.4....1"); // "1234341221434321"
 */
export function solve<P extends Puzzle>(puzzle: P, options?: Bounded): Answer<P> {
  return answer(puzzle, wasm.solve(source(puzzle, options)));
}

/** The first solutions, up to `limit`, which is 1,000 by default. */
export function solutions<P extends Puzzle>(
  puzzle: P,
  options?: Bounded & { limit?: number },
): Answer<P>[] {
  const limit = whole("limit", options?.limit ?? 1000, 1, 1_000_000);
  return wasm.solutions(source(puzzle, options), limit).map((grid) => answer(puzzle, grid));
}

/** The number of solutions, or `limit` if there are that many. It is 1,000,000 by default. */
export function count(puzzle: Puzzle, options?: Bounded & { limit?: number }): number {
  return wasm.count(source(puzzle, options), limitOf(options?.limit ?? COUNT_LIMIT));
}

/** Whether a puzzle is proper, and if not, what would mend it. */
export function check(puzzle: Puzzle, options?: Bounded): Diagnosis {
  return JSON.parse(wasm.check(source(puzzle, options)));
}

/**
 * Marks an attempt, which may have blanks, against the solution nearest to it. Text may be a whole
 * reply, of which the last grid that is not just the puzzle again is marked.
 */
export function mark(puzzle: Puzzle, attempt: Puzzle, options?: Bounded): Marking {
  if (attempt === undefined) throw invalid("mark takes a puzzle and then an attempt");
  return JSON.parse(wasm.mark(source(puzzle, options), source(attempt, options)));
}

/** The classic algorithms, in the order in which they are best learnt. */
export function engines(): Engine[] {
  return JSON.parse(wasm.engines());
}

/** Searches with one of the {@link engines}, counting its work and perhaps recording it. */
export function search(puzzle: Puzzle, engine: string, options: SearchOptions = {}): Search {
  const json = wasm.search(
    source(puzzle, options),
    String(engine),
    limitOf(options.limit ?? 1),
    seedOf("seed", options.seed ?? 0),
    whole("frames", options.frames ?? 0, 0, 100_000),
  );
  const [report, frames] = JSON.parse(json);
  return { ...report, frames };
}
