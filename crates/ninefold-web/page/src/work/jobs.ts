// The work that can take long. Each job yields its results as it finds them.

import type * as types from "ninefold/manual";
import * as ninefold from "ninefold/manual";
import { record } from "./film";

export interface Assessment {
  verdict: types.Diagnosis["verdict"];
  /** For a puzzle with one solution. */
  grade?: types.Grade;
  /** For any other. */
  diagnosis?: types.Diagnosis;
}

/** One solve, without the details that take many. */
export function verdictOf(puzzle: types.Position): Assessment["verdict"] {
  const found = ninefold.count(puzzle, { limit: 2 });
  return found === 0 ? "none" : found === 1 ? "unique" : "multiple";
}

export const jobs = {
  *assess(puzzle: types.Position): Generator<Assessment> {
    const verdict = verdictOf(puzzle);
    yield { verdict };
    yield verdict === "unique"
      ? { verdict, grade: ninefold.rate(puzzle) }
      : { verdict, diagnosis: ninefold.check(puzzle) };
  },

  *read(input: string | Uint8Array, limit: number) {
    yield ninefold.read(input, { limit });
  },

  *hint(position: types.Position) {
    yield ninefold.hint(position);
  },

  *mark(puzzle: types.Position, attempt: types.Position) {
    yield ninefold.mark(puzzle, attempt);
  },

  *solve(puzzle: types.Position) {
    yield ninefold.solve(puzzle);
  },

  /** Explains from the player's position if it can still be solved, and else from the start. */
  *explain(puzzle: types.Position, position: types.Position | undefined) {
    const resumed = position !== undefined && verdictOf(position) === "unique";
    for (const step of ninefold.explain(resumed ? position : puzzle)) yield { step, resumed };
  },

  *generate(options: types.GenerateOptions) {
    const { puzzle } = ninefold.generate(options);
    yield ninefold.read(puzzle, { size: options.size, symbols: "1-9A-P" });
  },

  /** Prints in digits if the PDF's built-in fonts lack the puzzle's symbols. */
  *pdf(puzzle: types.Position, options: types.PdfOptions) {
    try {
      yield { bytes: ninefold.pdf([puzzle], options), hasOwnSymbols: true };
    } catch {
      const plain = { ...puzzle, symbols: undefined };
      yield { bytes: ninefold.pdf([plain], options), hasOwnSymbols: false };
    }
  },

  *film(puzzle: types.Position, engine: string) {
    yield record(puzzle, engine);
  },

  *compare(puzzle: types.Position) {
    for (const { name } of ninefold.engines()) yield { name, ...ninefold.search(puzzle, name) };
  },
};

export type Jobs = typeof jobs;

/** What a worker is told: the module, and then one job at a time. */
export type Order = WebAssembly.Module | { job: keyof Jobs; args: unknown[] };

/** What it answers: any number of results, and then an ending. */
export type Reply = { result: unknown } | { failure: string | undefined };
