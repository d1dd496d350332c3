// Keeps the game and the settings in the browser.

import { batch, effect } from "@preact/signals";
import { candidates } from "ninefold/manual";
import { type Game, positionOf, puzzleOf } from "./game";
import { notify } from "./notice";
import { alphabet, game, type Mode, mode, type Theme, theme } from "./store";
import { ALPHABETS, type Alphabet } from "./symbols";

const KEY = "ninefold";

/** Goes up whenever `Saved` changes in a way that an older page would misread. */
const VERSION = 1;

interface Saved {
  version: number;
  game: Game;
  mode: Mode;
  alphabet: Alphabet;
  theme: Theme;
}

/** Throws unless the text is a whole, sound record of this version. */
function parse(text: string): Saved {
  const saved: Saved = JSON.parse(text);
  const { givens, entries, marks, symbols } = saved.game;
  const { length } = candidates(positionOf(saved.game), { symbols });
  candidates(puzzleOf(saved.game));
  const isSound =
    saved.version === VERSION &&
    [givens, entries, marks].every((cells) => cells.length === length) &&
    ["givens", "answers", "marks"].includes(saved.mode) &&
    Object.hasOwn(ALPHABETS, saved.alphabet);
  if (!isSound) throw new Error("not a game of this version");
  return saved;
}

function adopt(text: string | null) {
  if (text === null) return;
  try {
    const saved = parse(text);
    batch(() => {
      game.value = saved.game;
      mode.value = saved.mode;
      alphabet.value = saved.alphabet;
      theme.value = saved.theme;
    });
  } catch {
    notify("The saved game is damaged or from another version, so the page starts empty.");
  }
}

/** Loads what was saved, and saves each later change. */
export function restore() {
  try {
    adopt(localStorage.getItem(KEY));
  } catch {
    // Storage is turned off. The first change says so.
  }
  let [isChange, hasWarned] = [false, false];
  effect(() => {
    const saved: Saved = {
      version: VERSION,
      game: game.value,
      mode: mode.value,
      alphabet: alphabet.value,
      theme: theme.value,
    };
    document.documentElement.dataset.theme = saved.theme;
    try {
      // Merely opening the page must not overwrite a game that it could not read.
      if (isChange) localStorage.setItem(KEY, JSON.stringify(saved));
    } catch {
      if (!hasWarned) notify("This browser will not store the game, so a reload will lose it.");
      hasWarned = true;
    }
    isChange = true;
  });
}
