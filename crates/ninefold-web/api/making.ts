import * as wasm from "../wasm/ninefold.js";
import { invalid } from "./error.js";
import { answer, isFPuzzles, optionalText, randomSeed, seedOf, source, whole } from "./input.js";
import { type Read, read, write } from "./text.js";
import type {
  Answer,
  Bounded,
  Generated,
  GeneratedRun,
  GenerateOptions,
  Notation,
  Played,
  Position,
  Puzzle,
  Seed,
} from "./types.js";
import type { FPuzzles, GivenRules } from "./variants.js";

type Practising = GenerateOptions & { needs: string; practice: true };

/** Keeps a run of the largest grids within what one string can hold. */
const MAX_RUN = 500_000;

/**
 * A proper puzzle. The same seed and options give the same puzzle as the command line.
 *
 * @example
 * const { puzzle, solution } = generate({ difficulty: "hard", seed: 42 });
 */
export function generate(options: Practising): Generated & { position: Played };
export function generate(options?: GenerateOptions): Generated;
export function generate(options?: GenerateOptions): Generated {
  const { puzzles, solutions, seed, positions } = generateBatch(1, options);
  const made = { puzzle: puzzles[0] as string, solution: solutions[0] as string, seed };
  return positions?.[0] ? { ...made, position: positions[0] } : made;
}

/** A run of a seed's puzzles, several times as fast as one call for each. */
export function generateBatch(
  count: number,
  options: Practising,
): GeneratedRun & { positions: Played[] };
export function generateBatch(count: number, options?: GenerateOptions): GeneratedRun;
export function generateBatch(count: number, options: GenerateOptions = {}): GeneratedRun {
  const { seed = randomSeed(), start = 0 } = options;
  if ((options as Notation).rules) throw invalid("generate takes variant, and not rules");
  if ("level" in options && !options.difficulty) {
    throw invalid("generate takes difficulty, and not level");
  }
  const request = wasm.optionNames().flatMap((name) => {
    const text = optionalText(options[name as keyof GenerateOptions]);
    return text === undefined ? [] : [name, text];
  });
  const [puzzles, solutions, positions = ""] = wasm.generate(
    request,
    seedOf("seed", seed),
    seedOf("start", start),
    whole("count", count, 0, MAX_RUN),
  );
  const lines = (text?: string) => (text ? text.split("\n") : []);
  const run = { puzzles: lines(puzzles), solutions: lines(solutions), seed };
  return options.practice ? { ...run, positions: JSON.parse(positions) } : run;
}

type Ruled = { rules: GivenRules };

/**
 * The puzzle with no needless given or clue. A player's entries and marks play no part. A variant
 * comes back with the rules that are left: as a line, as f-puzzles, or else as a position.
 */
export function minimize(puzzle: string, options?: Bounded): string;
export function minimize(puzzle: FPuzzles, options?: Bounded): FPuzzles;
export function minimize(puzzle: Position & Ruled, options?: Bounded): Read;
export function minimize(puzzle: Exclude<Puzzle, string>, options: Bounded & Ruled): Read;
export function minimize<P extends Puzzle>(puzzle: P, options?: Bounded): Answer<P>;
export function minimize(puzzle: Puzzle, options?: Bounded): unknown {
  const given = source(puzzle, options);
  const least = wasm.minimize(given);
  if (isFPuzzles(puzzle)) {
    const left = typeof least === "string" ? least : { givens: least, size: puzzle.size };
    return JSON.parse(write(left, { format: "fpuzzles" }));
  }
  const isVariant = typeof least === "string" && typeof puzzle !== "string";
  return isVariant ? read(least, { symbols: given.symbols })[0] : answer(puzzle, least);
}

/** A random isomorph. The same `seed` and `index` carry a puzzle's solution along with it. */
export function shuffle<P extends Puzzle>(
  puzzle: P,
  options: Notation & { seed?: Seed; index?: Seed } = {},
): Answer<P> {
  const { seed = randomSeed(), index = 0 } = options;
  const grid = wasm.shuffle(source(puzzle, options), seedOf("seed", seed), seedOf("index", index));
  return answer(puzzle, grid);
}

/** The row-minlex form of a grid up to 9x9, which all its isomorphs share. */
export function canonical<P extends Puzzle>(puzzle: P, notation?: Notation): Answer<P> {
  return answer(puzzle, wasm.canonical(source(puzzle, notation)));
}
