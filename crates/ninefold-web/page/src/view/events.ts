// The keyboard, the clipboard and dropped files, which work wherever the focus is.

import { erase, write } from "../state/editing";
import { advanceHint, dismissHelp } from "../state/help";
import { open } from "../state/opening";
import { digits, grid, labels, mode, redo, selected, tab, undo } from "../state/store";
import { ALPHABETS } from "../state/symbols";
import { isProper, isSolved } from "../state/verdict";
import { dialog, outcome } from "./dialogs";

function within(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

function select(index: number) {
  selected.value = Math.max(0, Math.min(index, grid.value.side ** 2 - 1));
  document.querySelectorAll<HTMLElement>("[role=gridcell]")[selected.value]?.focus();
}

/** The cell that a key moves to. Left and right go on to the next row, as in text. */
function destination({ key, ctrlKey }: KeyboardEvent): number | undefined {
  const [at, side] = [selected.value, grid.value.side];
  const area = side * side;
  const moves: Record<string, number> = {
    ArrowLeft: at + area - 1,
    ArrowRight: at + 1,
    ArrowUp: at + area - side,
    ArrowDown: at + side,
    Home: ctrlKey ? 0 : at - (at % side),
    End: ctrlKey ? area - 1 : at - (at % side) + side - 1,
  };
  return moves[key] === undefined ? undefined : moves[key] % area;
}

/** The digit that a key stands for, or 0: by its symbol, or else by the usual symbols. */
function digitOf(key: string): number {
  const exact = labels.value.indexOf(key);
  const own =
    exact > 0 ? exact : labels.value.findIndex((it) => it.toLowerCase() === key.toLowerCase());
  const usual = key.length === 1 ? ALPHABETS.digits.indexOf(key.toUpperCase()) + 1 : 0;
  return own > 0 ? own : usual <= grid.value.side ? usual : 0;
}

/** A puzzle is typed in like text: each key fills a cell and moves on. */
function typeGiven(key: string, digit: number): boolean {
  if (key === "Backspace") {
    if (!digits.value[selected.value]) select(selected.value - 1);
    erase();
    return true;
  }
  if (digit) write(digit);
  else if (["0", ".", " "].includes(key)) erase();
  else return false;
  select(selected.value + 1);
  return true;
}

/** Acts on a key meant for the game, and says whether it was one. */
function play(event: KeyboardEvent, isOnBoard: boolean): boolean {
  const { key } = event;
  // Shift turns a digit key into some other sign, and on some keyboards it is the other way round.
  const digit = digitOf(key) || digitOf(event.code.match(/^Digit(\d)$/)?.[1] ?? "");
  if (key === " " && !isOnBoard) return false;
  if (mode.value === "givens" && typeGiven(key, digit)) return true;
  if (digit) write(digit, event.shiftKey && !/\d/.test(key) ? "marks" : mode.value);
  else if (["Backspace", "Delete", "0", "."].includes(key)) erase();
  else if (key === " ") mode.value = mode.value === "marks" ? "answers" : "marks";
  else if (key === "?" && isProper.value && !isSolved.value) advanceHint();
  else if (key === "Escape") dismissHelp();
  else return false;
  return true;
}

function onKey(event: KeyboardEvent) {
  if (event.altKey || within(event, "dialog, select")) return;
  const isOnBoard = event.target === document.body || within(event, "[role=grid]");
  // After a click on the pad, the arrows should still move about the board.
  const target = isOnBoard || within(event, ".pad button") ? destination(event) : undefined;
  const letter = event.key.toLowerCase();
  if (target !== undefined) select(target);
  else if (tab.value !== "play") return;
  else if (event.ctrlKey || event.metaKey) {
    if (letter === "z") (event.shiftKey ? redo : undo)();
    else if (letter === "y") redo();
    else return;
  } else if (!play(event, isOnBoard)) return;
  event.preventDefault();
}

function receive(event: Event, data: DataTransfer | null) {
  // A spreadsheet offers its cells both as text and as a picture.
  const text = data?.getData("text/plain");
  const file = event.type === "drop" || !text ? data?.files[0] : undefined;
  if (!file && within(event, "textarea")) return;
  event.preventDefault();
  open(file ?? text ?? "", dialog.value && outcome);
}

export function listenToDocument() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
