// The record under which a game is stored.

import { candidates } from "ninefold/manual";
import { hasVariants } from "../work/modules";
import { type Game, puzzleOf, type Square, sideOf } from "./game";
import type { Change, History } from "./history";
import type { Variant } from "./variant";

/** The oldest page that reads a record rightly. One of version 2 would miss a variant's rules. */
const versionOf = (game: Game) => (game.variant ? 3 : 2);

/** What a digit key or a touch enters. */
export const MODES = ["givens", "cages", "regions", "answers", "marks"] as const;
export type Mode = (typeof MODES)[number];

export interface Saved extends History {
  version: number;
  id: string;
  mode: Mode;
  /** When it was last opened or changed, in milliseconds since 1970. */
  usedAt: number;
  /** The player has chosen other symbols than those that the puzzle came in. */
  hidesSymbols?: true;
  /** The technique that the game was made to practise. */
  practises?: string;
  isDeleted?: true;
}

export function newRecord(game: Game, mode: Mode): Saved {
  const id = crypto.getRandomValues(new BigUint64Array(1)).join();
  return { version: versionOf(game), id, game, past: [], future: [], mode, usedAt: Date.now() };
}

function isSound({ version, id, game, past, future, mode, usedAt }: Saved): boolean {
  // The library throws if the parts do not fit. A variant is asked about again when it can say.
  if (!game.variant || hasVariants.peek()) candidates(puzzleOf(game), { symbols: game.symbols });
  const isCell = (index: number) => Number.isInteger(index) && index in game.squares;
  const isVariant = ({ clues, regions = [] }: Variant) =>
    clues.every(({ rule }) => typeof rule === "string") &&
    [...clues.map(({ cells }) => cells), ...regions].every((cells) => cells.every(isCell));
  const isDigit = (digit: number) => Number.isInteger(digit) && digit > 0 && digit <= sideOf(game);
  const isSquare = ({ given = 1, entry = 1, allowed = [], marks = [], despite = [] }: Square) =>
    [given, entry, ...allowed, ...marks, ...despite].every(isDigit);
  const fits = ([place, content]: Change) =>
    place === "variant" ? !!game.variant && isVariant(content) : isCell(place) && isSquare(content);
  return (
    version === versionOf(game) &&
    Number.isInteger(sideOf(game)) &&
    (!game.variant || isVariant(game.variant)) &&
    typeof id === "string" &&
    typeof (game.doubt ?? "") === "string" &&
    MODES.includes(mode) &&
    new Date(usedAt).getTime() === usedAt &&
    [...game.squares.entries(), ...past.flat(), ...future.flat()].every(fits)
  );
}

/** The record in a text, unless it is damaged or of another version. */
export function parse(text: string): Saved | undefined {
  try {
    const saved: Saved = JSON.parse(text);
    return isSound(saved) ? saved : undefined;
  } catch {
    return undefined;
  }
}
