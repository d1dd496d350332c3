// Checks arguments and puts them in the form that the module reads. JavaScript would otherwise
// turn a 265, a 1.5 or a "x" into some byte without a word.

import * as wasm from "../wasm/ninefold.js";
import { invalid } from "./error.js";
import { json, rulesText } from "./rules.js";
import type { Answer, Bounded, Position, Puzzle, Rows, Seed } from "./types.js";
import type { FPuzzles } from "./variants.js";

const MAX_SIDE = 25;
const SEEDS = 2n ** 64n;

/** The twin of `Source` in `src/input.rs`. */
export interface Source {
  text: string | undefined;
  cells: Uint8Array | undefined;
  allowed?: Uint32Array | undefined;
  entries?: Uint8Array | undefined;
  marks?: Uint32Array | undefined;
  size: string | undefined;
  symbols: string | undefined;
  budget?: number | undefined;
  /** The text of each set of rules that is added, with a NUL between them. */
  rules?: string;
  caveat?: string | undefined;
  /** Whether text is to be answered with cells, since the caller gave an object. */
  isObject?: true;
}

export function optionalText(value: unknown): string | undefined {
  return value === undefined || value === null ? undefined : String(value);
}

function shown(value: unknown): string {
  return typeof value === "string" ? `the text "${value}"` : String(value);
}

/** A whole number from `least` to `most`. `Infinity` stands for `most`. */
export function whole(name: string, value: number, least = 0, most = 2 ** 31): number {
  if (value === Infinity) return most;
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw invalid(`${name} must be a whole number from ${least} to ${most}, not ${shown(value)}`);
}

export function limitOf(value: number, name = "limit"): number {
  return whole(name, value, 1, Number.MAX_SAFE_INTEGER);
}

export function seedOf(name: string, value: Seed): bigint {
  const isInteger = typeof value === "bigint" || Number.isSafeInteger(value);
  if (isInteger && value >= 0 && value < SEEDS) return BigInt(value);
  const range = "a safe integer or a bigint from 0 to 2 ** 64 - 1";
  throw invalid(`${name} must be ${range}, not ${shown(value)}`);
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function isRows(puzzle: Puzzle): puzzle is Rows {
  return Array.isArray(puzzle) && isList(puzzle[0]);
}

function checked(value: unknown, least: number, index: number): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= MAX_SIDE) {
    return value as number;
  }
  throw invalid(`the cell at index ${index} holds ${shown(value)}, which is not a digit`);
}

function bytes(name: string, cells: unknown): Uint8Array {
  if (cells instanceof Uint8Array) return cells;
  if (!isList(cells)) throw invalid(`${name} must be a list of cells, not ${shown(cells)}`);
  const values = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) {
    values[index] = checked(cells[index] ?? 0, 0, index);
  }
  return values;
}

function joined(rows: Rows): unknown[] {
  const cells: unknown[] = [];
  for (const [index, row] of rows.entries()) {
    if (row?.length !== rows.length) {
      throw invalid(`row ${index + 1} has ${row?.length ?? 0} cells, not ${rows.length}`);
    }
    for (const value of row) cells.push(value);
  }
  return cells;
}

function masks(marks: NonNullable<Position["marks"]>): Uint32Array {
  return Uint32Array.from(marks, (digits, index) => {
    if (!digits) return ~0;
    if (!isList(digits)) throw invalid(`the marks at index ${index} are not a list of digits`);
    return digits.reduce((mask, digit) => mask | (1 << (checked(digit, 1, index) - 1)), 0);
  });
}

export function isFPuzzles(puzzle: Puzzle): puzzle is FPuzzles {
  return typeof puzzle === "object" && !!puzzle && "grid" in puzzle && !("givens" in puzzle);
}

export function source(puzzle: Puzzle, options?: Bounded): Source {
  const bare = withoutRules(puzzle, options);
  const own = isFPuzzles(puzzle) ? undefined : (puzzle as Position).rules;
  if (!own && !options?.rules) return bare;
  const side = () => sideOf(bare);
  const rules = [own, options?.rules].flatMap((it) => (it ? rulesText(it, side) : []));
  return { ...bare, rules: rules.join("\0") };
}

function sideOf(bare: Source): number {
  const side = bare.size?.split("x").reduce((product, it) => product * Number(it), 1);
  return Math.min(side || Math.sqrt((bare.cells ?? wasm.candidates(bare)).length), MAX_SIDE);
}

function withoutRules(puzzle: Puzzle, options?: Bounded): Source {
  const size = optionalText(options?.size);
  const symbols = optionalText(options?.symbols);
  const budget = options?.budget === undefined ? undefined : limitOf(options.budget, "budget");
  if (typeof puzzle === "string") return { text: puzzle, cells: undefined, size, symbols, budget };
  if (isList(puzzle)) {
    const cells = bytes("a puzzle", isRows(puzzle) ? joined(puzzle) : puzzle);
    return { text: undefined, cells, size, symbols, budget };
  }
  if (isFPuzzles(puzzle)) {
    return { text: json(puzzle), cells: undefined, size, symbols, budget, isObject: true };
  }
  // A clue among other fields would be passed over, and some other puzzle solved.
  const stray = ["constraints", "regions"].find((key) => key in Object(puzzle));
  if (stray) throw invalid(`${stray} belong in rules, as in { givens, rules: { ${stray} } }`);
  if (!puzzle?.givens) throw invalid("a puzzle is text, a list of cells or rows, or { givens }");
  return {
    text: undefined,
    cells: bytes("givens", puzzle.givens),
    allowed: puzzle.allowed ? masks(puzzle.allowed) : undefined,
    entries: puzzle.entries ? bytes("entries", puzzle.entries) : undefined,
    // A cell whose last mark was erased is unmarked.
    marks: puzzle.marks ? masks(puzzle.marks).map((mask) => mask || ~0) : undefined,
    size: size ?? optionalText(puzzle.size),
    symbols: symbols ?? optionalText(puzzle.symbols),
    caveat: optionalText(puzzle.caveat),
    budget,
  };
}

/** A grid from the module, in the form of the puzzle that it answers. */
export function answer<P extends Puzzle>(puzzle: P, grid: string | Uint8Array): Answer<P> {
  if (typeof grid === "string" || puzzle instanceof Uint8Array) return grid as Answer<P>;
  const cells = list(grid);
  if (!isRows(puzzle)) return cells as Answer<P>;
  const side = puzzle.length;
  return puzzle.map((_, row) => cells.slice(row * side, (row + 1) * side)) as Answer<P>;
}

/** Several times as fast as `Array.from`, which would take longer than solving an easy puzzle. */
export function list(values: Uint8Array, start = 0, length = values.length): number[] {
  const numbers = new Array<number>(length);
  for (let index = 0; index < length; index++) numbers[index] = values[start + index] as number;
  return numbers;
}

/** The digits of each cell, from its bitmask. */
export function digitLists(masks: Iterable<number>): number[][] {
  const lists: number[][] = [];
  for (const mask of masks) {
    const digits: number[] = [];
    for (let rest = mask; rest !== 0; rest &= rest - 1) digits.push(32 - Math.clz32(rest & -rest));
    lists.push(digits);
  }
  return lists;
}
