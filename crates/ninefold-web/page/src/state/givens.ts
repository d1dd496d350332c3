// Changes to the puzzle itself, in a game that may be under way.

import { type Game, puzzleOf, withEntry, withSquares } from "./game";
import { type History, undone } from "./history";
import { refilled } from "./marks";
import { quickVerdict } from "./verdict";

/** Sets a given, or takes it away for 0. */
export function withGiven(game: Game, index: number, digit: number, isGuess?: true): Game {
  const old = game.squares[index]?.given;
  const next = withSquares(game, (square, at) =>
    at === index ? { given: digit || undefined, isGuess, allowed: square.allowed } : square,
  );
  // Whatever was ruled out with the old given may be right without it.
  return old && old !== digit ? refilled(next) : next;
}

/** The cells whose givens were added to a sound puzzle, and so may be meant as answers. */
export function lateGivens(history: History): number[] {
  const givens = history.game.squares.map((square) => square.given);
  let late: number[] = [];
  for (let earlier = history; earlier.past.length > 0; ) {
    earlier = undone(earlier);
    const { squares } = earlier.game;
    const changed = [...givens.keys()].filter((at) => squares[at]?.given !== givens[at]);
    const areMore = changed.length > late.length && changed.every((at) => !squares[at]?.given);
    if (areMore && quickVerdict(puzzleOf(earlier.game)) === "unique") late = changed;
  }
  return late;
}

/** Whether a puzzle can do without a given, as it can without an answer that was pasted as one. */
export function isSpare(game: Game, index: number): boolean {
  return (quickVerdict(puzzleOf(withGiven(game, index, 0))) ?? "multiple") !== "multiple";
}

/** Turns the givens of some cells into answers. */
export function asAnswers(game: Game, indices: readonly number[]): Game {
  const turn = (next: Game, index: number) => {
    const given = next.squares[index]?.given;
    return given ? withEntry(withGiven(next, index, 0), index, given) : next;
  };
  return indices.reduce(turn, game);
}
