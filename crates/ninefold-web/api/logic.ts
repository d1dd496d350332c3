import * as wasm from "../wasm/ninefold.js";
import { digitLists, list, source } from "./input.js";
import type { ExplainedStep, Grade, Hint, Notation, Puzzle } from "./types.js";

/** The difficulty of a proper puzzle. The very hardest take seconds. */
export function rate(puzzle: Puzzle, notation?: Notation): Grade {
  return JSON.parse(wasm.rate(source(puzzle, notation)));
}

/** A position's mistakes, or else its next step. */
export function hint(puzzle: Puzzle, notation?: Notation): Hint {
  return JSON.parse(wasm.hint(source(puzzle, notation)));
}

/** The steps that solve a proper puzzle, easiest first. Each is found when it is asked for. */
export function explain(puzzle: Puzzle, notation?: Notation): Generator<ExplainedStep, void> {
  return stepsOf(new wasm.Explanation(source(puzzle, notation)));
}

function* stepsOf(explanation: wasm.Explanation): Generator<ExplainedStep, void> {
  try {
    for (;;) {
      const digits = list(explanation.digits());
      const candidates = digitLists(explanation.candidates());
      const step = explanation.step();
      if (step === undefined) return;
      yield Object.assign(JSON.parse(step), { before: { digits, candidates } });
    }
  } finally {
    explanation.free();
  }
}

/** The title of each technique by its name, as in `{ "x-wing": "X-wing" }`. */
export function techniques(): Record<string, string> {
  return Object.fromEntries(JSON.parse(wasm.techniques()));
}
