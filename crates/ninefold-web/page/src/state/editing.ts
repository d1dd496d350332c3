// What the keys of the pad do.

import { begin, samePuzzle } from "./beginning";
import { nameAt } from "./cells";
import { emptyGame, type Game, hasProgress, restarted, withEntry } from "./game";
import { current } from "./games";
import { asAnswers, isSpare, lateGivens, withGiven } from "./givens";
import { startOf } from "./history";
import { filledIn, marksAt, unmarked, withMark, withoutMark } from "./marks";
import { announcement, notice, notify } from "./notice";
import { eraseOutline, isOutlining } from "./outlining";
import { commit, digits, game, gameAsRead, grid, labels, mode, selected } from "./store";
import { spoken } from "./symbols";
import { blanked } from "./variant";

const selectedName = () => nameAt(selected.value, grid.value.side);

function announce(words: string) {
  announcement.value = `${selectedName()} ${words}`;
}

/** Says why a given stays. Answers become givens if they are pasted or typed along with them. */
function explainLock() {
  const text = `${selectedName()} is a given. Choose Givens to change it.`;
  const late = lateGivens(current.value);
  const offer = (indices: number[], why: string) =>
    notify(`${text} ${why}`, {
      label: indices.length > 1 ? "Make them answers" : "Make it an answer",
      run: () => commit(asAnswers(game.value, indices)),
    });
  const which = late.length > 1 ? `The last ${late.length} came` : "It came";
  if (late.includes(selected.value)) offer(late, `${which} after the puzzle was sound.`);
  else if (isSpare(game.value, selected.value)) offer([selected.value], "Or is it your own?");
  else notify(text);
}

/** Makes a change that takes much away, and tells the way back unless there is other news. */
function wipe(next: Game, text: string) {
  commit(next);
  if (!notice.value) notify(text);
}

function isLocked(): boolean {
  const locked = mode.value !== "givens" && Boolean(game.value.squares[selected.value]?.given);
  if (locked) explainLock();
  return locked;
}

export function write(digit: number, as = mode.value) {
  const [now, index, name] = [game.value, selected.value, spoken(labels.value[digit])];
  if (isLocked()) return;
  if (as === "givens") {
    commit(withGiven(now, index, digit));
    announce(`given ${name}`);
  } else if (as === "answers") {
    commit(withEntry(now, index, digit));
    announce(name);
  } else if (!digits.value[index]) {
    const isThere = marksAt(now, index)?.includes(digit);
    commit((isThere ? withoutMark : withMark)(now, index, digit));
    announce(`mark ${name} ${isThere ? "removed" : "added"}`);
  }
}

export function erase() {
  if (isOutlining.value) return eraseOutline();
  const [now, index] = [game.value, selected.value];
  if (isLocked()) return;
  if (now.squares[index]?.given) commit(withGiven(now, index, 0));
  else if (now.squares[index]?.entry) commit(withEntry(now, index, 0));
  else commit(unmarked(now, index));
  announce("erased");
}

export function fillMarks() {
  commit(filledIn(gameAsRead.value), gameAsRead.value);
  announcement.value = "Marks filled in";
}

export function clearMarks() {
  commit(unmarked(game.value));
  announcement.value = "Marks cleared";
}

/** A game that has been played stays in the list, since the next puzzle would bury it. */
export function clearGrid() {
  const { size, variant } = game.value;
  const kind = variant && blanked(variant);
  const empty = { ...emptyGame(size, grid.value.side), variant: kind };
  if (hasProgress(game.value) || (variant && !kind)) begin(empty);
  else wipe(empty, `Undo brings the ${variant ? "puzzle" : "givens"} back.`);
  selected.value = 0;
  announcement.value = "Grid cleared";
}

export function restart() {
  const start = current.value.practises && startOf(current.value);
  if (start && samePuzzle(start, game.value))
    wipe(start, "Back to where the technique applies. Undo brings your work back.");
  else wipe(restarted(game.value), "Back to the givens. Undo brings your work back.");
}
