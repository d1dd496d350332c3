// A game and the changes to it. Games are never altered, so the history can share their parts.

import type { Size } from "ninefold/manual";
import { type Candidate, type Cell, type Layout, layout, type Position } from "ninefold/manual";

export type Marks = readonly (readonly number[] | null)[];

export interface Game {
  size: Size;
  /** The symbols that the puzzle came in, if they are not the usual ones. */
  symbols?: string | undefined;
  givens: readonly number[];
  entries: readonly number[];
  marks: Marks;
  /** Pencil marks that are part of the puzzle, because its givens alone are not enough. */
  limits?: Marks | undefined;
}

const layouts = new Map<Size, Layout>();

export function layoutOf(size: Size): Layout {
  if (!layouts.has(size)) layouts.set(size, layout(size));
  return layouts.get(size) as Layout;
}

export function indexOf({ row, column }: Cell, side: number): number {
  return (row - 1) * side + column - 1;
}

export function cellAt(index: number, side: number): Cell {
  return { row: Math.floor(index / side) + 1, column: (index % side) + 1 };
}

export function cellName({ row, column }: Cell): string {
  return `r${row}c${column}`;
}

/** The cells of the houses that a cell is in. */
export function neighbours(size: Size, index: number): Set<number> {
  const houses = layoutOf(size).houses.filter((house) => house.indices.includes(index));
  return new Set(houses.flatMap((house) => house.indices));
}

export function emptyGame(size: Size): Game {
  const blanks = new Array<number>(layoutOf(size).side ** 2).fill(0);
  return { size, givens: blanks, entries: blanks, marks: blanks.map(() => null) };
}

export function restarted(game: Game): Game {
  const { entries, marks } = emptyGame(game.size);
  return { ...game, entries, marks: game.limits ?? marks };
}

/** Whether the player has added anything to the puzzle. */
export function hasProgress({ entries, marks, limits }: Game): boolean {
  return (
    entries.some(Boolean) || marks.some((own, index) => `${own}` !== `${limits?.[index] ?? null}`)
  );
}

export function digitsOf(game: Game): number[] {
  return game.givens.map((given, index) => given || (game.entries[index] ?? 0));
}

/** The puzzle as it was set. */
export function puzzleOf({ size, givens, limits }: Game): Position {
  return { size, givens, marks: limits };
}

/** The puzzle with all that the player has added. */
export function positionOf({ size, givens, entries, marks, limits }: Game): Position {
  return {
    size,
    givens,
    entries,
    marks: marks.map((own, index) => own ?? limits?.[index] ?? null),
  };
}

function without(marks: Marks[number] | undefined, digit: number): number[] | null {
  const rest = marks?.filter((mark) => mark !== digit);
  return rest?.length ? rest : null;
}

export function withGiven(game: Game, index: number, digit: number): Game {
  const [givens, entries] = [game.givens.with(index, digit), game.entries.with(index, 0)];
  return { ...game, givens, entries, marks: game.marks.with(index, null) };
}

/** Writes a digit, or a blank for 0, and rubs that digit out of the marks around it. */
export function withEntry(game: Game, index: number, digit: number): Game {
  const around = neighbours(game.size, index);
  // The cell keeps its own marks, which show again if the digit is erased.
  const marks = game.marks.map((own, at) =>
    around.has(at) && at !== index ? without(own, digit) : own,
  );
  return { ...game, entries: game.entries.with(index, digit), marks };
}

export function withMark(game: Game, index: number, digit: number, present: boolean): Game {
  const others = without(game.marks[index], digit);
  const own = present ? [...(others ?? []), digit].sort((a, b) => a - b) : others;
  return { ...game, marks: game.marks.with(index, own) };
}

export function withoutMarks(marks: Marks, removals: readonly Candidate[]): Marks {
  const rest = [...marks];
  for (const removal of removals) {
    const index = indexOf(removal, Math.sqrt(marks.length));
    rest[index] = without(rest[index], removal.digit);
  }
  return rest;
}
