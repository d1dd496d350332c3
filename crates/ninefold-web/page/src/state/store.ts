// The game, its history, and the choices that the player has made.

import { batch, computed, signal } from "@preact/signals";
import { digitsOf, type Game, layoutOf, positionOf, puzzleOf } from "./game";
import { announcement, notice } from "./notice";
import { type Alphabet, labelsOf, symbolsOf } from "./symbols";

/** What a digit key writes. */
export type Mode = "givens" | "answers" | "marks";
export type Tab = "play" | "steps" | "engines";
export type Theme = "system" | "light" | "dark";

const MAX_UNDO = 1000;

const blanks = new Array<number>(81).fill(0);

export const game = signal<Game>({
  size: "9",
  givens: blanks,
  entries: blanks,
  marks: blanks.map(() => null),
});
export const past = signal<Game[]>([]);
export const future = signal<Game[]>([]);

export const mode = signal<Mode>("givens");
export const tab = signal<Tab>("play");
export const selected = signal(0);
export const alphabet = signal<Alphabet>("digits");
export const theme = signal<Theme>("system");

export const grid = computed(() => layoutOf(game.value.size));
export const digits = computed(() => digitsOf(game.value));
export const symbols = computed(() => symbolsOf(game.value, alphabet.value));
export const labels = computed(() => labelsOf(symbols.value, grid.value.side));

// Going through text means that those who watch the puzzle do not hear of the player's moves.
const puzzleText = computed(() => JSON.stringify(puzzleOf(game.value)));
export const puzzle = computed(() => ({
  ...(JSON.parse(puzzleText.value) as ReturnType<typeof puzzleOf>),
  symbols: symbols.value,
}));
export const position = computed(() => ({ ...positionOf(game.value), symbols: symbols.value }));

function show(next: Game) {
  if (next.size !== game.value.size) selected.value = 0;
  notice.value = undefined;
  game.value = next;
}

/** Makes a change that can be undone. */
export function commit(next: Game) {
  if (JSON.stringify(next) === JSON.stringify(game.value)) return;
  batch(() => {
    past.value = [...past.value.slice(1 - MAX_UNDO), game.value];
    future.value = [];
    show(next);
  });
}

function travel(from: typeof past, to: typeof past, words: string) {
  const next = from.value.at(-1);
  if (!next) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, game.value];
    show(next);
    announcement.value = words;
  });
}

export const undo = () => travel(past, future, "Undone");
export const redo = () => travel(future, past, "Redone");
