// Hints by degrees, checking the player's work, and solving at once.

import { batch, signal } from "@preact/signals";
import type { Hint, Marking, Position, Step } from "ninefold/manual";
import { Runner } from "../work/runner";
import { indexOf } from "./cells";
import { type Game, type Square, sideOf, withEntry, withSquares } from "./game";
import { ruledOut, withMark } from "./marks";
import { announcement, notice } from "./notice";
import { aimMet, practised } from "./practice";
import {
  commit,
  digits,
  game,
  gameAsRead,
  gameId,
  grid,
  isSetting,
  mode,
  position,
  puzzle,
} from "./store";

const DEGREES = ["look", "technique", "action"] as const;

export interface ShownHint {
  hint: Hint;
  /** The position that it was asked about. */
  position: Position;
  degree: (typeof DEGREES)[number];
  /** Which of its steps is on the board. */
  step: number;
  /** How many of its steps have been played. */
  played: number;
}

export const shownHint = signal<ShownHint | undefined>();
export const marking = signal<Marking | undefined>();
export const helper = new Runner();

function dismissHint() {
  helper.cancel();
  shownHint.value = undefined;
}

export function dismissHelp() {
  batch(() => {
    dismissHint();
    marking.value = undefined;
  });
}

gameId.subscribe(dismissHelp);
puzzle.subscribe(dismissHelp);

// A hint is about one position, but a wrong answer stays wrong until it is changed.
position.subscribe(() => {
  dismissHint();
  const found = marking.peek();
  const wrong = found?.wrong.filter(
    (it) => digits.value[indexOf(it, grid.value.side)] === it.digit,
  );
  marking.value = found && wrong?.length ? { ...found, wrong } : undefined;
});

function startHelping() {
  dismissHelp();
  notice.value = undefined;
  if (isSetting.value) mode.value = "answers";
}

function askForHint(asked: Position = position.value) {
  startHelping();
  helper.start("hint", [asked, aimMet.value ? undefined : practised.value], (hint) => {
    shownHint.value = { hint, position: asked, degree: "look", step: 0, played: 0 };
  });
}

/** For players who have thinned out complete marks to just a few. */
export function askIgnoringMarks() {
  askForHint({ ...position.value, marks: undefined });
}

function mended(start: Game, { kind, digit, ...cell }: Hint["mistakes"][number]): Game {
  const index = indexOf(cell, sideOf(start));
  return kind === "wrong-digit" ? withEntry(start, index, 0) : withMark(start, index, digit);
}

function followed(start: Game, { removals, placements }: Step): Game {
  const place = (next: Game, placed: Step["placements"][number]) =>
    withEntry(next, indexOf(placed, sideOf(start)), placed.digit);
  return placements.reduce(place, ruledOut(start, removals));
}

/** Plays as far as the player has looked, and shows the step after that. */
function playHint(shown: ShownHint) {
  const { mistakes, steps } = shown.hint;
  const played = shown.step + 1;
  const start = gameAsRead.value;
  commit(steps.slice(0, played).reduce(followed, mistakes.reduce(mended, start)), start);
  shownHint.value = played < steps.length ? { ...shown, step: played, played } : undefined;
  announcement.value = mistakes.length > 0 ? "Put right" : "Move played";
}

/** Asks for a hint, gives away one degree more, or at last makes the move. */
export function advanceHint() {
  const shown = shownHint.value;
  if (!shown) return helper.busy.value ? undefined : askForHint();
  const degree = DEGREES[DEGREES.indexOf(shown.degree) + 1];
  if (degree) shownHint.value = { ...shown, degree };
  else playHint(shown);
}

export function checkWork() {
  startHelping();
  helper.start("mark", [puzzle.value, digits.value], (found) => {
    marking.value = found;
  });
}

export function solveAtOnce() {
  startHelping();
  helper.start("solve", [puzzle.value], (solution) => {
    const solved = (it: Square, at: number) =>
      it.given || it.entry === solution[at]
        ? it
        : { ...it, entry: solution[at], isGuess: undefined };
    commit(withSquares(game.value, solved));
  });
}
