// Putting a puzzle on the board. That adds a game to the list or returns to one, and replaces none.

import { batch } from "@preact/signals";
import { type Game, hasClues, hasProgress, puzzleOf } from "./game";
import { add, current, games, switchTo } from "./games";
import { linkTo } from "./link";
import { notify, showDialog } from "./notice";
import { type Mode, newRecord } from "./saved";
import { game, gameId, tab } from "./store";
import { isSolved, quickVerdict } from "./verdict";

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** A sound puzzle is ready to play, and any other to mend. */
function startingMode(next: Game): Mode {
  if (next.variant?.regions?.length === 0) return "regions";
  if (!hasClues(next)) return next.variant?.clues.length === 0 ? "cages" : "givens";
  return (quickVerdict(puzzleOf(next)) ?? "unique") === "unique" ? "answers" : "givens";
}

function addGame(next: Game, mode = startingMode(next)) {
  add(newRecord(next, mode));
}

/** Whether two games look alike. One that has been through a link is stored a little otherwise. */
function sameGame(one: Game, other: Game): boolean {
  if (!samePuzzle(one, other) || one.symbols !== other.symbols) return false;
  return same(one, other) || (hasProgress(one) && linkTo(one, "") === linkTo(other, ""));
}

/** Whether a game in the list is the one that is being opened, or that puzzle played further. */
function continues(known: Game, next: Game): boolean {
  if (sameGame(known, next)) return true;
  return hasClues(next) && !hasProgress(next) && hasProgress(known) && samePuzzle(known, next);
}

export function samePuzzle(one: Game, other: Game): boolean {
  return same(puzzleOf(one), puzzleOf(other));
}

/** Puts a game on the board. */
export function begin(next: Game, mode?: Mode) {
  const left = hasProgress(game.value) && !isSolved.value ? gameId.value : undefined;
  const known = [current.value, ...games.value].find((saved) => continues(saved.game, next));
  batch(() => {
    showDialog(undefined);
    tab.value = "play";
    if (known) switchTo(known.id);
    else addGame(next, mode);
    if (known && !sameGame(known.game, next)) {
      const run = () => addGame(next, mode);
      notify("You have played this puzzle before.", { label: "Start afresh", run });
    } else if (left && left !== gameId.value) {
      notify("Your last game is under Games.", { label: "Go back", run: () => switchTo(left) });
    }
  });
}
