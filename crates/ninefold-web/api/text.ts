import * as wasm from "../wasm/ninefold.js";
import { invalid, type NinefoldError } from "./error.js";
import { digitLists, list, optionalText, source, whole } from "./input.js";
import type {
  Bounded,
  Clash,
  Layout,
  Notation,
  PdfOptions,
  Played,
  Puzzle,
  Size,
} from "./types.js";
import type { Breach, GivenRules } from "./variants.js";

/** A position as it was read. `symbols` is left out for the usual 1 to 9 and A to P. */
export interface Read extends Played {
  size: Size;
  givens: number[];
  allowed?: number[][];
  entries?: number[];
  /** What the player's marks and the setter's both leave. */
  marks?: number[][];
}

/** The twin of `Extras` in `src/text.rs`. */
type Extras = Omit<Read, "givens" | "allowed" | "marks"> & {
  cells: number;
  variant?: Pick<Read, "rules" | "caveat" | "ruleset">;
  allowed?: number[];
  marks?: number[];
};

/** UTF-8, or UTF-16 by its byte-order mark. The host's decoder keeps one out of the module. */
function decoded(input: string | Uint8Array): string {
  if (typeof input === "string") return input;
  if (!(input instanceof Uint8Array)) throw invalid("only a string or a Uint8Array can be read");
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  const start = input.subarray(0, 2).join();
  if (start === "31,139") throw invalid("this is compressed with gzip: unpack it first");
  return new TextDecoder(marks[start] ?? "utf-8").decode(input);
}

/** The puzzles in some text or in the bytes of a file, up to `limit`. A damaged one throws. */
export function read(input: string | Uint8Array, options?: Notation & { limit?: number }): Read[] {
  return readEach(input, options).map((record) => {
    if (record instanceof Error) throw record;
    return record;
  });
}

/** Like {@link read}, but a damaged record gives its error in its place, and hides no other. */
export function readEach(
  input: string | Uint8Array,
  options?: Notation & { limit?: number },
): (Read | NinefoldError)[] {
  const limit = whole("limit", options?.limit ?? Infinity, 1);
  const [allGivens, extras] = wasm.read(source(decoded(input), options), limit);
  let start = 0;
  return (JSON.parse(extras) as (Extras | string)[]).map((record) => {
    if (typeof record === "string") return invalid(record);
    const { cells, size, symbols, allowed, entries, marks, variant } = record;
    const puzzle: Read = { size, givens: list(allGivens, start, cells) };
    start += cells;
    if (variant) Object.assign(puzzle, variant);
    if (symbols) puzzle.symbols = symbols;
    if (allowed) puzzle.allowed = digitLists(allowed);
    if (entries) puzzle.entries = entries;
    if (marks) puzzle.marks = digitLists(marks);
    return puzzle;
  });
}

/** A puzzle as text, with no last line break. A format that cannot carry its rules throws. */
export function write(
  puzzle: Puzzle,
  options?: Notation & {
    format?: "line" | "grid" | "marks" | "csv" | "json" | "fpuzzles" | "link";
  },
): string {
  return wasm.write(source(puzzle, options), String(options?.format ?? "line")).trimEnd();
}

/**
 * The digits that each cell may still hold, going by the cells that it sees. With `exact`, those
 * that it holds in some solution. A filled cell has its own digit.
 */
export function candidates(puzzle: Puzzle, options?: Bounded & { exact?: boolean }): number[][] {
  const find = options?.exact ? wasm.exactCandidates : wasm.candidates;
  return digitLists(find(source(puzzle, options)));
}

/** Every pair of equal digits in a house, among givens and entries. */
export function clashes(puzzle: Puzzle, notation?: Notation): Clash[] {
  return JSON.parse(wasm.clashes(source(puzzle, notation)));
}

/** Every constraint that the givens and entries break as they stand. It does not search. */
export function breaches(puzzle: Puzzle, notation?: Notation): Breach[] {
  return JSON.parse(wasm.breaches(source(puzzle, notation)));
}

/** The houses and lines of a size, and the clues of any rules. */
export function layout(size: Size = 9, rules?: GivenRules): Layout {
  return Object.assign({}, ...JSON.parse(wasm.layout(source([], { size, rules }))));
}

/** The names that have a value, each followed by its text with accents joined to their letters. */
function byTurns(named: object): string[] {
  return Object.entries(named).flatMap(([name, value]) => {
    const text = optionalText(value);
    return text === undefined ? [] : [name, text.normalize()];
  });
}

/** The bytes of a PDF book of these puzzles. */
export function pdf(puzzles: readonly Puzzle[], options: PdfOptions = {}): Uint8Array<ArrayBuffer> {
  if (!Array.isArray(puzzles)) throw invalid("a book takes a list of puzzles");
  const named = {
    title: options.title,
    paper: options.paper,
    margin: options.margin,
    gutter: options.gutter,
    per_page: options.perPage,
    solutions_per_page: options.solutionsPerPage,
    first_number: options.firstNumber,
    colour: options.colour,
    large_print: Boolean(options.largePrint),
    solutions: Boolean(options.solutions),
  };
  const sources = puzzles.map((puzzle) => source(puzzle, options));
  return wasm.pdf(sources, byTurns(named), byTurns(options.words ?? {})) as Uint8Array<ArrayBuffer>;
}

/** The text of an SVG picture of a puzzle. */
export function svg(
  puzzle: Puzzle,
  options?: Notation & { title?: string; solved?: boolean; colour?: boolean },
): string {
  const { title, solved = false, colour = false } = options ?? {};
  return wasm.svg(source(puzzle, options), optionalText(title), solved, colour);
}
