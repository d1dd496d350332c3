import * as wasm from "../wasm/ninefold.js";
import { digitLists, list, optionalText, randomSeed, seedOf, source } from "./input.js";
import type {
  Bounded,
  ExplainedStep,
  ExplainOptions,
  Grade,
  Hint,
  HintOptions,
  Lesson,
  Level,
  Link,
  Played,
  Puzzle,
  Seed,
  Step,
  StepsOptions,
} from "./types.js";

/**
 * The difficulty of a proper puzzle. The very hardest take seconds. If the chains use up their
 * budget, it throws `gave-up` with the lower bound `atLeast`. A variant has no numbers.
 */
export function rate(puzzle: Puzzle, options?: Bounded): Grade {
  return JSON.parse(wasm.rate(source(puzzle, options)));
}

/** The level alone, which spares the costliest steps. It is `null` if the search gives up first. */
export function level(puzzle: Puzzle, options?: Bounded): Level | null {
  return JSON.parse(wasm.level(source(puzzle, options)));
}

/**
 * A position's mistakes, or else the simplest way to its next digit. For practice, it gives a step
 * of `technique` wherever one applies.
 */
export function hint(
  puzzle: Puzzle,
  options?: HintOptions & { technique?: string | undefined },
): Hint {
  const answer = wasm.hint(
    source(puzzle, options),
    teacher(options),
    optionalText(options?.technique),
  );
  const [found, branches]: [Hint, Link[][][]] = JSON.parse(answer);
  return { ...found, steps: found.steps.map((step, at) => withBranches(step, branches[at])) };
}

/**
 * The steps that solve a proper puzzle: none needless, and none harder than it needs. Where the
 * known techniques fail, or once the budget is spent, a `trial` step gives a digit away.
 */
export function explain(puzzle: Puzzle, options?: ExplainOptions): Generator<ExplainedStep, void> {
  return stepsOf(new wasm.Explanation(source(puzzle, options), teacher(options)));
}

/** Every step that applies at a position, easiest first. A mistake throws `no-solution`. */
export function steps(puzzle: Puzzle, options?: StepsOptions): Step[] {
  const known = teacher({ only: options?.only, without: options?.without });
  const answer = wasm.steps(source(puzzle, options), known, optionalText(options?.technique));
  return (JSON.parse(answer) as [Step, Link[][]][]).map((found) => withBranches(...found));
}

/** A lesson for each technique of the teaching ladder, easiest first. */
export function lessons(): Lesson[] {
  return JSON.parse(wasm.lessons());
}

/** The example of a technique's lesson. */
export function example(technique: string): { position: Played; step: Step } {
  const [position, step]: [Played, [Step, Link[][]]] = JSON.parse(wasm.example(String(technique)));
  return { position, step: withBranches(...step) };
}

/** A position to practise on. Of a rare technique it is the example in disguise. */
export function exercise(technique: string, options?: { seed?: Seed }): Played {
  const seed = seedOf("seed", options?.seed ?? randomSeed());
  return JSON.parse(wasm.exercise(String(technique), seed));
}

function teacher(options: ExplainOptions | undefined): string {
  const { ladder, shortest, only, without } = options ?? {};
  const names = (some: unknown) => optionalText(some)?.split(",").filter(Boolean);
  return JSON.stringify({ ladder, shortest, only: names(only), without: names(without) });
}

function withBranches(step: Step, branches: Link[][] = []): Step {
  return branches.length > 1 ? { ...step, pattern: { ...step.pattern, branches } } : step;
}

function* stepsOf(explanation: wasm.Explanation): Generator<ExplainedStep, void> {
  try {
    for (;;) {
      const digits = list(explanation.digits());
      const candidates = digitLists(explanation.candidates());
      const step = explanation.step();
      if (step === undefined) return;
      const [found, branches]: [Step, Link[][]] = JSON.parse(step);
      yield { ...withBranches(found, branches), before: { digits, candidates } };
    }
  } finally {
    explanation.free();
  }
}

/** The title of each technique by its name, as in `{ "x-wing": "X-wing" }`. */
export function techniques(): Record<string, string> {
  return Object.fromEntries(JSON.parse(wasm.techniques()));
}
