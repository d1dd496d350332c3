// The ways in which a puzzle arrives: as text, a file or a link, or from the generator.

import { batch, effect, signal } from "@preact/signals";
import { type Level, type Notation, type Read, read, type Size, write } from "ninefold/manual";
import { Runner } from "../work/runner";
import { emptyGame, type Game, hasProgress, puzzleOf } from "./game";
import { notify } from "./notice";
import { commit, game, mode, selected, tab, undo } from "./store";
import { ALPHABETS } from "./symbols";
import { isSolved, quickVerdict } from "./verdict";

/** The puzzles that are taken from a collection. */
const MAX_PUZZLES = 1000;

/** Shorter text is read at once, so that its verdict shows in the next frame. */
const SHORT_TEXT = 10_000;

/** Enough for those puzzles in the wordiest format. */
const MAX_BYTES = 16 * 2 ** 20;

export const opener = new Runner();

/** The last text or file that held several puzzles. */
export const collection = signal<{ puzzles: Read[]; place: number; words: string } | undefined>();

function gameOf({ size, symbols, givens, entries, marks }: Read): Game {
  const empty = emptyGame(size);
  const isUsual = ALPHABETS.digits.startsWith(symbols ?? "");
  const bare = { ...empty, symbols: isUsual ? undefined : symbols, givens };
  if (!marks) return { ...bare, entries: entries ?? empty.entries };
  // A grid of nothing but marks shows its filled cells as cells with one mark.
  const lone = marks.map((own) => (own.length === 1 ? (own[0] ?? 0) : 0));
  const set = givens.some(Boolean) ? givens : lone;
  const isBare = (index: number) => set[index] || marks[index]?.length === Math.sqrt(marks.length);
  const own = marks.map((digits, index) => (isBare(index) ? null : digits));
  const needsMarks = set === lone && quickVerdict({ size, givens: set }) !== "unique";
  const limits = needsMarks ? own : undefined;
  return { ...bare, givens: set, entries: entries ?? empty.entries, marks: own, limits };
}

function bringBack() {
  undo();
  mode.value = "answers";
}

/** Puts another puzzle on the board. A sound one is ready to play, and any other to mend. */
export function begin(next: Game) {
  const hadProgress = hasProgress(game.value) && !isSolved.value;
  const isPlayable = next.givens.some(Boolean) || next.limits !== undefined;
  batch(() => {
    commit(next);
    const isSound = isPlayable && (quickVerdict(puzzleOf(next)) ?? "unique") === "unique";
    mode.value = isSound ? "answers" : "givens";
    selected.value = Math.max(0, next.givens.indexOf(0));
    tab.value = "play";
  });
  if (hadProgress) notify("This replaced your game.", { label: "Bring it back", run: bringBack });
}

/** Plays one of the puzzles of a text or a file. */
export function browse(puzzles: Read[], place = 0) {
  begin(gameOf(puzzles[place] as Read));
  if (puzzles.length === 1) return;
  const total = puzzles.length === MAX_PUZZLES ? `the first ${MAX_PUZZLES}` : puzzles.length;
  const words = `This is puzzle ${place + 1} of ${total}.`;
  collection.value = { puzzles, place, words };
  notify(words, { label: "Next", run: () => browse(puzzles, (place + 1) % puzzles.length) });
}

export interface Outcome {
  done?: () => void;
  fail?: (message: string) => void;
}

/** Opens text or a file in any format that the library reads. */
export async function open(input: string | Blob, { done, fail = notify }: Outcome = {}) {
  const refuse = (cause: string) => fail(`No puzzle could be read: ${cause}.`);
  const accept = (puzzles: Read[]) => {
    browse(puzzles);
    done?.();
  };
  try {
    opener.cancel();
    if (typeof input === "string" && input.length < SHORT_TEXT) {
      accept(read(input, { limit: MAX_PUZZLES }));
    } else {
      const bytes = await new Blob([input]).slice(0, MAX_BYTES).arrayBuffer();
      opener.start("read", [new Uint8Array(bytes), MAX_PUZZLES], accept, refuse);
    }
  } catch (error) {
    refuse((error as Error).message);
  }
}

export function generate(size: Size, difficulty: Level, { done, fail = notify }: Outcome = {}) {
  const accept = (puzzles: Read[]) => {
    browse(puzzles);
    done?.();
  };
  const options = { size, difficulty, symmetry: "rotate180" } as const;
  opener.start("generate", [options], accept, (cause) => fail(`No puzzle was made (${cause}).`));
}

/** The address of this page, carrying the puzzle. */
export function linkTo(shared: Game): string {
  const query = new URLSearchParams({ puzzle: write(puzzleOf(shared)) });
  if (shared.size !== "9") query.set("size", String(shared.size));
  // A large grid with few givens could be read in more than one set of symbols.
  if (shared.givens.length > 81) query.set("symbols", "1-9A-P");
  return new URL(`?${query}`, location.href).href;
}

/** Opens the puzzle in the address, unless it is the one being played. */
export function openLink() {
  const query = new URLSearchParams(location.search);
  const text = query.get("puzzle");
  if (text === null) return;
  const notation = { size: query.get("size"), symbols: query.get("symbols") } as Notation;
  let link: string | undefined;
  try {
    const linked = gameOf(read(text, { ...notation, limit: 1 })[0] as Read);
    link = linkTo(linked);
    if (link !== linkTo(game.value)) begin(linked);
  } catch (error) {
    notify(`The link holds no puzzle: ${(error as Error).message}.`);
  }
  // Once the board holds another puzzle, a reload must not bring this one back.
  effect(() => {
    if (location.search && linkTo(game.value) !== link) {
      history.replaceState(null, "", location.pathname);
    }
  });
}
