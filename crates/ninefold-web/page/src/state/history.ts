// Undo and redo. A move lists only the cells that it changes, so a long history is small, and a
// move can be made on a game that another tab has played on meanwhile.

import type { Game, Square } from "./game";
import type { Variant } from "./variant";

/** A cell with what is to be put there, or else new rules. */
export type Change = readonly [index: number, square: Square] | readonly ["variant", Variant];
export type Move = readonly Change[];

export interface History {
  game: Game;
  /** The moves that lead back, and those that lead forward again. The nearest is last. */
  past: readonly Move[];
  future: readonly Move[];
}

const MAX_UNDO = 5000;

const FIELDS = ["given", "isGuess", "allowed", "entry", "marks", "isComplete", "despite"];

export function moveBetween(from: Game, to: Game): Move {
  const text = (square: Square | undefined) => JSON.stringify(square, FIELDS);
  const cells = [...to.squares.entries()].filter(([at, it]) => text(it) !== text(from.squares[at]));
  const hasNewRules = JSON.stringify(to.variant) !== JSON.stringify(from.variant);
  return to.variant && hasNewRules ? [...cells, ["variant", to.variant]] : cells;
}

/** The game after a move, and the move that takes it back. */
function made(game: Game, move: Move): [Game, Move] {
  const next = { ...game, squares: [...game.squares] };
  for (const [place, content] of move) {
    if (place === "variant") next.variant = content;
    else next.squares[place] = content;
  }
  const back = ([place]: Change): Change =>
    place === "variant"
      ? [place, game.variant ?? { clues: [] }]
      : [place, game.squares[place] ?? {}];
  return [next, move.map(back)];
}

export function played(history: History, move: Move): History {
  const [game, back] = made(history.game, move);
  return { game, past: [...history.past, back].slice(-MAX_UNDO), future: [] };
}

export function undone({ game, past, future }: History): History {
  const move = past.at(-1);
  if (!move) return { game, past, future };
  const [before, forward] = made(game, move);
  return { game: before, past: past.slice(0, -1), future: [...future, forward] };
}

/** The game before its first move. */
export function startOf(history: History): Game {
  return history.past.reduceRight((game, move) => made(game, move)[0], history.game);
}

export function redone({ game, past, future }: History): History {
  const mirrored = undone({ game, past: future, future: past });
  return { game: mirrored.game, past: mirrored.future, future: mirrored.past };
}
