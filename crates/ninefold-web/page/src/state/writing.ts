// A puzzle as the text that shares it.

import { type Position, write } from "ninefold/manual";
import { readText, SYMBOLS_NOTE } from "../work/reading";
import { unusual } from "./symbols";

/** A puzzle as text. Givens among marks go as lone marks, so that they narrow no others. */
export function written(puzzle: Position, format: "line" | "grid"): string {
  const { givens, allowed } = puzzle;
  if (!allowed) return write(puzzle, { format });
  const marks = allowed.map((own, at) => (givens[at] ? [givens[at]] : own));
  const bare = { ...puzzle, givens: marks.map(() => 0), allowed: marks };
  return write(bare, { format: format === "grid" ? "marks" : format });
}

/** A variant as a link that other apps open, or else as a line, which can carry any rule. */
function variantText(puzzle: Position): string {
  const plain = { ...puzzle, symbols: undefined };
  try {
    return write(plain, { format: "link" });
  } catch {
    return write(plain);
  }
}

/** A drawn grid. A line names its symbols if they could not be told from the grid alone. */
function drawn(puzzle: Position): string {
  const drawing = written(puzzle, "grid");
  const [back] = readText(drawing, 1);
  const isClear =
    back && !(back instanceof Error) && unusual(back.symbols) === unusual(puzzle.symbols);
  return isClear ? drawing : `${SYMBOLS_NOTE}${puzzle.symbols}\n${drawing}`;
}

/** A puzzle with any answers. Those follow in a second grid, so that they are not read as givens. */
export function textOf(puzzle: Position, entries: number[]): string {
  const isBegun = entries.some(Boolean);
  if (puzzle.rules) return variantText(isBegun ? { ...puzzle, entries } : puzzle);
  if (!isBegun) return drawn(puzzle);
  const givens = entries.map((entry, at) => entry || (puzzle.givens[at] ?? 0));
  return `${drawn(puzzle)}\n\n[State]\n${written({ ...puzzle, givens, allowed: undefined }, "grid")}`;
}
