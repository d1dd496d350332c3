// The game on the board, what follows from it, and the moves on it.

import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { hasVariants } from "../work/modules";
import { digitOf, type Game, layoutOf, positionOf, puzzleOf } from "./game";
import { current, put, switchTo, update } from "./games";
import { type History, moveBetween, played, redone, undone } from "./history";
import { trusted } from "./marks";
import { announcement, notice, notify } from "./notice";
import { type Mode, newRecord } from "./saved";
import { alphabet, ownMarks } from "./settings";
import { askToKeep } from "./storage";
import { labelsOf, symbolsOf } from "./symbols";

export type Tab = "play" | "steps" | "engines";

/** So many undone moves are work, which one stray key must not end. */
const LONG_FUTURE = 10;

/** The moves after which a game is worth the question that some browsers put to the player. */
const WORTH_KEEPING = 40;

/** A value whose watchers hear of it only when its content changes. */
function byContent<T>(compute: () => T): ReadonlySignal<T> {
  const text = computed(() => JSON.stringify(compute()));
  return computed(() => JSON.parse(text.value));
}

export const gameId = computed(() => current.value.id);
export const game = byContent(() => current.value.game);
export const tab = signal<Tab>("play");
export const selected = signal(0);

const currentMode = computed(() => current.value.mode);
export const mode = {
  get value(): Mode {
    return currentMode.value;
  },
  set value(chosen) {
    update(gameId.value, () => ({ mode: chosen }));
  },
};

/** Whether the puzzle itself is being entered, and not played. */
export const isSetting = computed(() => mode.value !== "answers" && mode.value !== "marks");

/** Whether the game is a variant, and the module that knows variants is still to come. */
export const isWaiting = computed(() => !!game.value.variant && !hasVariants.value);

export const grid = computed(() => layoutOf(game.value));
export const digits = computed(() => game.value.squares.map(digitOf));
export const symbols = computed(() => symbolsOf(current.value, alphabet.value));
export const labels = computed(() => labelsOf(symbols.value, grid.value.side));

/** The game, with the player's marks as complete if the settings say so. */
export const gameAsRead = computed(() =>
  ownMarks.value === "complete" ? trusted(game.value) : game.value,
);
export const puzzle = byContent(() => ({ ...puzzleOf(game.value), symbols: symbols.value }));
export const position = byContent(() => ({
  ...positionOf(gameAsRead.value),
  symbols: symbols.value,
}));

/** After the given that was typed last, while givens are being typed, or else the first blank. */
function startingCell(): number {
  const { mode, past, game } = current.peek();
  const last = mode === "givens" ? past.at(-1) : undefined;
  const typed = last?.length === 1 ? last[0]?.[0] : undefined;
  if (typeof typed !== "number") return Math.max(0, digits.peek().indexOf(0));
  return Math.min(typed + 1, game.squares.length - 1);
}

// Each game is met on its Play tab.
effect(() => {
  if (!gameId.value) return;
  tab.value = "play";
  selected.value = startingCell();
});

function advance(change: (history: History) => History) {
  update(gameId.value, (saved) => ({ ...change(saved), usedAt: Date.now() }));
}

/** Keeps the moves that have been undone as a game of their own, before a new one ends them. */
function keepFuture() {
  const { future, mode } = current.value;
  const end = future.reduce<History>(redone, current.value);
  const kept = { ...newRecord(end.game, mode), past: end.past };
  put(kept);
  const run = () => switchTo(kept.id);
  notify(`The ${future.length} undone moves are kept under Games.`, { label: "Go there", run });
}

/** Makes a change that can be undone: all that tells `next` from `base`. */
export function commit(next: Game, base = game.value) {
  const move = moveBetween(base, next);
  if (move.length === 0) return;
  batch(() => {
    notice.value = undefined;
    if (current.value.future.length >= LONG_FUTURE) keepFuture();
    advance((history) => played(history, move));
  });
  if (current.value.past.length >= WORTH_KEEPING) askToKeep();
}

export const canUndo = computed(() => current.value.past.length > 0);
export const canRedo = computed(() => current.value.future.length > 0);

export function undo() {
  if (!canUndo.value) return;
  notice.value = undefined;
  advance(undone);
  announcement.value = "Undone";
}

export function redo() {
  if (!canRedo.value) return;
  notice.value = undefined;
  advance(redone);
  announcement.value = "Redone";
}
