// A puzzle, and how it is written.

import type { FPuzzles, GivenRules, Rules } from "../variants.js";

/** A side from 4 to 25, such as `6`, or a box as rows by columns, such as `"3x2"`. */
export type Size = number | `${number}` | `${number}x${number}`;

/** How a puzzle is written. What is left out is worked out from the puzzle. */
export interface Notation {
  size?: Size | undefined;
  /** Characters (`"WORD"`), ranges (`"A-P"`, `"0-F"`) or `"numbers"`. */
  symbols?: string | undefined;
  /** The rules of a variant. They add to any that the puzzle has of its own. */
  rules?: GivenRules | undefined;
}

/** The options of a call that searches. */
export interface Bounded extends Notation {
  /** The nodes after which to give up on a puzzle. It ends at the same place on every machine. */
  budget?: number | undefined;
}

/** A value for each cell, with 0 for a blank. */
export type Cells = readonly number[] | Uint8Array;

/** A list of rows, with 0 for a blank. */
export type Rows = readonly (readonly number[])[];

/** A puzzle as a player has it. */
export interface Position extends Notation {
  givens: Cells;
  /** Pencil marks that are clues: the digits that the setter allows, or `null` for any. */
  allowed?: readonly (readonly number[] | null)[] | undefined;
  /** The player's own digits. */
  entries?: Cells | undefined;
  /** All the digits that the player leaves open in each cell. `[]` or `null` is an unmarked cell. */
  marks?: readonly (readonly number[] | null)[] | undefined;
  /** Why it may not be the puzzle that was meant: unread rules, or doubts about a picture. */
  caveat?: string | undefined;
}

/** A position that the library has made. */
export interface Played extends Position {
  rules?: Rules | undefined;
  /** The rules in the words of the setter, if there is a caveat. */
  ruleset?: string | undefined;
}

/** Text in any format that the command line reads, cells, rows, a position, or f-puzzles. */
export type Puzzle = string | Cells | Rows | Position | FPuzzles;

/** A grid in the form of the puzzle that it answers. Text is answered with one line. */
export type Answer<P extends Puzzle> = P extends string
  ? string
  : P extends Uint8Array
    ? Uint8Array
    : P extends Rows
      ? number[][]
      : number[];
