// What the keys of the pad and of the keyboard do.

import { computed } from "@preact/signals";
import { candidates } from "ninefold/manual";
import { cellAt, cellName, emptyGame, restarted, withEntry, withGiven, withMark } from "./game";
import { announcement } from "./notice";
import { commit, digits, game, grid, labels, mode, position, selected } from "./store";
import { spoken } from "./symbols";

function announce(words: string) {
  announcement.value = `${cellName(cellAt(selected.value, grid.value.side))} ${words}`;
}

function isLocked(): boolean {
  const locked = mode.value !== "givens" && game.value.givens[selected.value] !== 0;
  if (locked) announce("is a given. Choose Givens to change it.");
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
    const present = !now.marks[index]?.includes(digit);
    commit(withMark(now, index, digit, present));
    announce(`mark ${name} ${present ? "added" : "removed"}`);
  }
}

export function erase() {
  const [now, index] = [game.value, selected.value];
  if (isLocked()) return;
  if (now.givens[index]) commit(withGiven(now, index, 0));
  else if (now.entries[index]) commit(withEntry(now, index, 0));
  else commit({ ...now, marks: now.marks.with(index, null) });
  announce("erased");
}

/** Whether every blank has marks, so that there is nothing to fill in. */
export const isMarked = computed(
  () =>
    digits.value.includes(0) && digits.value.every((digit, at) => digit || game.value.marks[at]),
);

/** Pencils in every digit that fits, but for those that the player has already rubbed out. */
export function fillMarks() {
  const fitting = candidates(position.value);
  const marks = fitting.map((own, index) => (digits.value[index] || !own.length ? null : own));
  commit({ ...game.value, marks });
  announcement.value = "Marks filled in";
}

export function clearMarks() {
  commit({ ...game.value, marks: game.value.marks.map(() => null) });
  announcement.value = "Marks cleared";
}

export function clearGrid() {
  commit(emptyGame(game.value.size));
  selected.value = 0;
  announcement.value = "Grid cleared";
}

export function restart() {
  commit(restarted(game.value));
  announcement.value = "Back to the givens";
}
