// Watching one engine search, and comparing them all.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Search } from "ninefold/manual";
import { Runner } from "../work/runner";
import { indexOf } from "./game";
import { game, grid, puzzle, tab } from "./store";

/** The nodes that are recorded for watching. */
export const MAX_FRAMES = 10_000;

const TICKS_PER_SECOND = 30;

export const engine = signal("mrv");
export const film = signal<Search | undefined>();
/** The number of frames that have been shown. */
export const shown = signal(0);
export const isPlaying = signal(false);
/** Nodes per second. */
export const speed = signal(15);
export const camera = new Runner();

export const comparison = signal<(Search & { name: string })[]>([]);
export const comparer = new Runner();

/** The digits on the board, and which of them are guesses. */
export const still = computed(() => {
  const digits = [...game.value.givens];
  const guesses = new Set<number>();
  const { side } = grid.value;
  for (const { cleared, placed, guess } of film.value?.frames.slice(0, shown.value) ?? []) {
    for (const change of [...cleared.map((cell) => ({ ...cell, digit: 0 })), ...placed]) {
      digits[indexOf(change, side)] = change.digit;
      guesses.delete(indexOf(change, side));
    }
    if (guess) guesses.add(indexOf(guess, side));
  }
  return { digits, guesses };
});

export function putFilmAway() {
  camera.cancel();
  batch(() => {
    film.value = undefined;
    isPlaying.value = false;
    shown.value = 0;
  });
}

export function playOrPause() {
  if (film.value) {
    if (shown.value === film.value.frames.length) shown.value = 0;
    isPlaying.value = !isPlaying.value;
    return;
  }
  camera.start("film", [puzzle.value, engine.value, MAX_FRAMES], (search) => {
    film.value = search;
    isPlaying.value = tab.value === "engines";
  });
}

export function compare() {
  comparison.value = [];
  comparer.start("compare", [puzzle.value], (row) => {
    comparison.value = [...comparison.value, row];
  });
}

effect(() => {
  if (!isPlaying.value || !film.value) return;
  const { length } = film.value.frames;
  const stride = Math.ceil(speed.value / TICKS_PER_SECOND);
  const tick = () => {
    shown.value = Math.min(length, shown.value + stride);
    isPlaying.value = shown.value < length;
  };
  const timer = setInterval(tick, (1000 * stride) / speed.value);
  return () => clearInterval(timer);
});

effect(() => {
  if (tab.value !== "engines") return;
  const stopWatching = puzzle.subscribe(() => {
    putFilmAway();
    comparer.cancel();
    comparison.value = [];
  });
  return () => {
    stopWatching();
    comparer.cancel();
    isPlaying.value = false;
  };
});
