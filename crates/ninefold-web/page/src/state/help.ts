// Hints by degrees, checking the player's work, and solving at once.

import { batch, signal } from "@preact/signals";
import type { Hint, Marking, Position } from "ninefold/manual";
import { Runner } from "../work/runner";
import { type Game, indexOf, withEntry, withMark, withoutMarks } from "./game";
import { announcement } from "./notice";
import { commit, game, grid, mode, position, puzzle, symbols } from "./store";

export const DEGREES = ["look", "technique", "action"] as const;

export interface ShownHint {
  hint: Hint;
  /** The position that it was asked about. */
  position: Position;
  degree: (typeof DEGREES)[number];
  /** Which of its steps is on the board. */
  step: number;
}

export const shownHint = signal<ShownHint | undefined>();
export const marking = signal<Marking | undefined>();
export const helper = new Runner();

export function dismissHelp() {
  helper.cancel();
  batch(() => {
    shownHint.value = undefined;
    marking.value = undefined;
  });
}

// Help is about one position, and any change makes it stale.
game.subscribe(dismissHelp);
symbols.subscribe(dismissHelp);

function startHelping() {
  dismissHelp();
  if (mode.value === "givens") mode.value = "answers";
}

export function askForHint(asked: Position = position.value) {
  startHelping();
  helper.start("hint", [asked], (hint) => {
    shownHint.value = { hint, position: asked, degree: "look", step: 0 };
  });
}

/** For players who pencil in only some of a cell's digits. */
export function askIgnoringMarks() {
  askForHint({ ...position.value, marks: game.value.limits });
}

function followed(start: Game, { mistakes, steps }: Hint): Game {
  const { side } = grid.value;
  let next = start;
  for (const { kind, digit, ...cell } of mistakes) {
    const index = indexOf(cell, side);
    next = kind === "wrong-digit" ? withEntry(next, index, 0) : withMark(next, index, digit, true);
  }
  for (const { removals, placements } of steps) {
    // Marks that are part of the puzzle count even where the player has rubbed them out.
    const marks = next.marks.map((own, index) => own ?? next.limits?.[index] ?? null);
    next = { ...next, marks: withoutMarks(marks, removals) };
    for (const placed of placements) next = withEntry(next, indexOf(placed, side), placed.digit);
  }
  return next;
}

/** Asks for a hint, gives away one degree more, or at last makes the move. */
export function advanceHint() {
  const shown = shownHint.value;
  if (!shown) return helper.busy.value ? undefined : askForHint();
  const degree = DEGREES[DEGREES.indexOf(shown.degree) + 1];
  if (degree) {
    shownHint.value = { ...shown, degree };
  } else {
    commit(followed(game.value, shown.hint));
    dismissHelp();
    announcement.value = shown.hint.kind === "mistake" ? "Put right" : "Move played";
  }
}

export function checkWork() {
  startHelping();
  helper.start("mark", [puzzle.value, position.value], (found) => {
    marking.value = found;
  });
}

export function solveAtOnce() {
  startHelping();
  helper.start("solve", [puzzle.value], (solution) => {
    const entries = solution.map((digit, index) => (game.value.givens[index] ? 0 : digit));
    commit({ ...game.value, entries });
  });
}
