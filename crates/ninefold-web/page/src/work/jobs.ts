// The work that can take long. Each job yields its results as it finds them.

import type * as types from "ninefold/manual";
import * as ninefold from "ninefold/manual";
import { readText } from "./reading";
import { record } from "./recording";

/** In milliseconds. */
const LEVELS_EVERY = 100;

/** In nodes. */
const SHORT_TURN = 5000;

export interface Assessment {
  verdict: types.Diagnosis["verdict"];
  /** For a puzzle with one solution. */
  grade?: types.Grade;
  /** For one whose rating ran out of its budget: how far it had got. */
  atLeast?: number;
  /** For any other. */
  diagnosis?: types.Diagnosis;
}

/** One solve, without the details that take many. */
export function verdictOf(puzzle: types.Position): Assessment["verdict"] {
  const found = ninefold.count(puzzle, { limit: 2 });
  return found === 0 ? "none" : found === 1 ? "unique" : "multiple";
}

/** The level of a puzzle in a list, or what it has in place of one. */
function levelOf(puzzle: types.Position): string {
  try {
    return ninefold.level(puzzle) ?? "not rated";
  } catch (error) {
    const { code } = error as types.NinefoldError;
    if (code === "multiple-solutions") return "several solutions";
    return code === "no-solution" ? "no solution" : "not rated";
  }
}

function* graded(puzzle: types.Position): Generator<Assessment> {
  const verdict = "unique";
  try {
    yield { verdict, grade: ninefold.rate(puzzle) };
  } catch (error) {
    const { atLeast } = error as types.NinefoldError;
    if (atLeast === undefined) throw error;
    yield { verdict, atLeast };
  }
}

export const jobs = {
  *assess(puzzle: types.Position): Generator<Assessment> {
    const verdict = verdictOf(puzzle);
    yield { verdict };
    if (verdict === "unique") yield* graded(puzzle);
  },

  /** Like `assess`, and also finds why a puzzle is not proper. */
  *diagnose(puzzle: types.Position): Generator<Assessment> {
    const verdict = verdictOf(puzzle);
    yield { verdict };
    if (verdict === "unique") yield* graded(puzzle);
    else yield { verdict, diagnosis: ninefold.check(puzzle) };
  },

  *read(input: string | Uint8Array, limit: number) {
    yield readText(input, limit);
  },

  /** Yields some levels at a time, so that a long list is not drawn again for each. */
  *levels(puzzles: types.Position[]) {
    let [levels, told] = [[] as string[], -Infinity];
    for (const puzzle of puzzles) {
      levels.push(levelOf(puzzle));
      if (performance.now() - told < LEVELS_EVERY) continue;
      yield levels;
      [levels, told] = [[], performance.now()];
    }
    yield levels;
  },

  *hint(position: types.Position, practised?: string) {
    yield ninefold.hint(position, { technique: practised });
  },

  *mark(puzzle: types.Position, digits: readonly number[]) {
    yield ninefold.mark(puzzle, digits);
  },

  *solve(puzzle: types.Position) {
    yield ninefold.solve(puzzle);
  },

  /** Explains from a position if it can still be solved, and else from the start. */
  *explain(position: types.Position, puzzle: types.Position) {
    let steps: Iterable<types.ExplainedStep>;
    let isSound = true;
    try {
      steps = ninefold.explain(position);
    } catch (error) {
      if ((error as types.NinefoldError).code !== "no-solution") throw error;
      steps = ninefold.explain(puzzle);
      isSound = false;
    }
    for (const step of steps) yield { step, isSound };
  },

  *steps(position: types.Position, technique?: string) {
    yield ninefold.steps(position, { technique });
  },

  *lessons() {
    yield ninefold.lessons();
  },

  *example(technique: string) {
    yield ninefold.example(technique);
  },

  *exercise(technique: string) {
    yield ninefold.exercise(technique);
  },

  *generate(options: types.GenerateOptions) {
    yield ninefold.generate(options).puzzle;
  },

  /** Prints in digits if the PDF's fonts lack the puzzle's symbols. */
  *pdf(puzzle: types.Position, options: types.PdfOptions) {
    try {
      yield { bytes: ninefold.pdf([puzzle], options), hasOwnSymbols: true };
    } catch {
      const plain = { ...puzzle, symbols: undefined };
      yield { bytes: ninefold.pdf([plain], options), hasOwnSymbols: false };
    }
  },

  *recording(puzzle: types.Position, engine: string) {
    yield record(puzzle, engine);
  },

  /** Gives each engine a short turn first, so that a slow one holds up no other. */
  *compare(puzzle: types.Position, names: string[]) {
    const slow = [];
    for (const name of names) {
      const search = ninefold.search(puzzle, name, { budget: SHORT_TURN });
      if (search.ending === "gave-up") slow.push(name);
      else yield { name, ...search };
    }
    for (const name of slow) yield { name, ...ninefold.search(puzzle, name) };
  },
};
