// Links that carry a puzzle, and perhaps a game in progress. Chat apps cut off a link's last dots,
// and Markdown makes emphasis of its stars, so the values are all letters, figures and escapes.

import { candidates, type Notation, type Read, read, type Size } from "ninefold/manual";
import { isLeftOut } from "../work/modules";
import { readText } from "../work/reading";
import { type Digits, emptyGame, type Game, puzzleOf, sideOf } from "./game";
import { gameOf, marksOf } from "./marks";
import { packed, packedClues, unpacked, unpackedClues, widthOf } from "./packing";
import { gameFrom } from "./reading";
import { unusual } from "./symbols";
import type { Variant } from "./variant";
import { quickVerdict } from "./verdict";
import { written } from "./writing";

/** A cell's marks are a number: bit 0 for complete, and bit `n` for the digit `n`. */
const marksWidth = (side: number) => widthOf(side + 1);

function maskOf(digits: Digits | null | undefined, isComplete?: true): number {
  return digits?.reduce((mask, digit) => mask | (1 << digit), isComplete ? 1 : 0) ?? 0;
}

function digitsIn(mask: number, side: number): number[] | null {
  const all = Array.from({ length: side }, (_, index) => index + 1);
  return mask > 1 ? all.filter((digit) => mask & (1 << digit)) : null;
}

function escaped(text: string): string {
  const code = (sign: string) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(text).replace(/[^%a-z\d]/gi, code);
}

function plainFields(game: Game) {
  const [cells = ""] = written(puzzleOf(game), "line").split(" ");
  return {
    puzzle: cells.replaceAll(".", "0"),
    size: game.size === "9" ? undefined : String(game.size),
    // A large grid with few givens could be read in more than one set of symbols.
    symbols: sideOf(game) > 9 ? "1-9A-P" : undefined,
  };
}

/**
 * A variant has no `puzzle`, which an earlier page would open without the rules. Its givens come
 * after all of the rules, so that a link that is cut short opens nothing.
 */
function variantFields(game: Game, { clues, regions, boxes, caveat, ruleset }: Variant) {
  const labels = game.squares.map(
    (_, at) => 1 + (regions ?? []).findIndex((it) => it.includes(at)),
  );
  const allowed = game.squares.map((square) => maskOf(square.allowed));
  const givens = game.squares.map((square) => square.given ?? 0);
  return {
    variant: String(game.size),
    boxes: boxes === false ? "0" : undefined,
    regions: packed(labels, 1),
    clues: packedClues(clues),
    allowed: packed(allowed, marksWidth(sideOf(game))),
    caveat,
    ruleset,
    givens: packed(givens, 1) ?? givens.join(""),
  };
}

/** The address of this page with a game, which is to be shown in `symbols`. */
export function linkTo(game: Game, symbols: string): string {
  const marks = marksOf(game);
  const own = game.squares.map((it, at) => (it.marks ? maskOf(marks[at], it.isComplete) : 0));
  const entries = game.squares.map((square) => square.entry ?? 0);
  const guesses = game.squares.map((square) => (square.isGuess ? 1 : 0));
  const fields = {
    ...(game.variant ? variantFields(game, game.variant) : plainFields(game)),
    show: unusual(symbols),
    doubt: game.doubt,
    guesses: packed(guesses, 1),
    answers: packed(entries, 1),
    marks: packed(own, marksWidth(sideOf(game))),
  };
  const query = Object.entries(fields).flatMap(([key, it]) => (it ? `${key}=${escaped(it)}` : []));
  return new URL(`?${query.join("&")}`, location.href).href;
}

/** The fields of a link, without the bracket or full stop of a sentence that ends in it. */
export function queryOf(text: string): URLSearchParams {
  const search = text.replace(/^([^()]*)\)[).,;:!?]*$/, "$1");
  // The dots are blanks if the cells need them to make a square.
  const cells = search.match(/^\??puzzle=([^&]+)$/)?.[1];
  if (cells && Number.isInteger(Math.sqrt(cells.length))) return new URLSearchParams(search);
  return new URLSearchParams(search.replace(/^([^.]*)\.+$/, "$1"));
}

/** The link in a text that holds no other puzzle. */
export function linkIn(text: string): URLSearchParams | undefined {
  const [link, search] = text.match(/\?((?:puzzle|variant)=[\w.%&=+,-]*[\w.%&=+-])/) ?? [];
  const isAlone = link && readText(text.replace(link, ""), 1).every((it) => it instanceof Error);
  return search && isAlone ? queryOf(search) : undefined;
}

/** Links used to end in dots. One that has lost them is mended, if that gives a proper puzzle. */
function mended(cells: string): Read | undefined {
  const length = [9 ** 2, 9 ** 3].find(
    (whole) => whole > cells.length && whole < cells.length + 19,
  );
  if (!length || !/^[1-9.]+$/.test(cells)) return undefined;
  const [puzzle] = read(cells.padEnd(length, "."));
  return puzzle && quickVerdict(puzzle) === "unique" ? puzzle : undefined;
}

function variantIn(query: URLSearchParams): Game {
  const size = query.get("variant") as Size;
  const side = `${size}`.split("x").reduce((product, it) => product * Number(it), 1);
  if (!(side >= 1 && side <= 25)) throw new Error("its size is damaged");
  const [area, text] = [side ** 2, (key: string) => query.get(key) ?? undefined];
  const givens = unpacked(query.get("givens") ?? "", 1, area);
  const allowed = unpacked(query.get("allowed"), marksWidth(side), area);
  const labels = unpacked(query.get("regions"), 1, area);
  const region = (_: unknown, place: number) =>
    [...labels.keys()].filter((index) => labels[index] === place + 1);
  const variant = {
    clues: unpackedClues(text("clues") ?? ""),
    regions: query.has("regions") ? Array.from({ length: side }, region) : undefined,
    boxes: query.has("boxes") ? (false as const) : undefined,
    caveat: text("caveat"),
    ruleset: text("ruleset"),
  };
  const squares = givens.map((given, at) =>
    given ? { given } : { allowed: digitsIn(allowed[at] ?? 0, side) ?? undefined },
  );
  const game = { ...emptyGame(size, side), squares, variant };
  // The library throws if the rules do not fit the grid.
  candidates(puzzleOf(game));
  return game;
}

/** The puzzle in a link. Throws if there is none. */
export function puzzleIn(query: URLSearchParams): Game {
  if (query.has("variant")) return variantIn(query);
  const cells = query.get("puzzle") ?? "";
  const [size, symbols, rules] = ["size", "symbols", "rules"].map((key) => query.get(key));
  const options = { size, symbols, rules, limit: 1 } as Notation;
  try {
    return gameFrom(((!size && !rules && mended(cells)) || read(cells, options)[0]) as Read);
  } catch (error) {
    const isCut = /^[\dA-P.]+$/.test(cells) && !Number.isInteger(Math.sqrt(cells.length));
    if (!isCut || isLeftOut(error)) throw error;
    throw new Error(`it has ${cells.length} cells, so it may have been cut short`);
  }
}

/** The puzzle with the link's symbols, guesses, answers and marks. Throws if they do not fit it. */
export function gameIn(query: URLSearchParams, puzzle: Game): Game {
  if (!["show", "doubt", "guesses", "answers", "marks"].some((key) => query.has(key)))
    return puzzle;
  const [side, area] = [sideOf(puzzle), puzzle.squares.length];
  const masks = unpacked(query.get("marks"), marksWidth(side), area);
  const position = {
    ...puzzleOf(puzzle),
    symbols: query.get("show") ?? puzzle.symbols,
    entries: unpacked(query.get("answers"), 1, area),
    marks: masks.map((mask) => digitsIn(mask, side)),
  };
  const game = gameOf(position, (index) => (masks[index] ?? 0) % 2 === 1);
  const guesses = unpacked(query.get("guesses"), 1, area);
  const squares = game.squares.map((square, index) =>
    guesses[index] ? { ...square, isGuess: true as const } : square,
  );
  return { ...game, squares, variant: puzzle.variant, doubt: query.get("doubt") ?? undefined };
}
