// The pages of a PDF.

import type { Notation } from "./puzzles.js";

export type PerPage = 1 | 2 | 4 | 6 | 8 | 9 | 12 | 15 | 16 | 20 | 24;

export interface PdfOptions extends Notation {
  title?: string | undefined;
  /** A name such as "a4", "a5" or "letter", or a size such as "6x9in" or "148x210mm". */
  paper?: string | undefined;
  /** The blank edge of every side, such as "12mm". */
  margin?: string | undefined;
  /** What the edge at the spine has beyond the margin. By default it suits the number of pages. */
  gutter?: string | undefined;
  perPage?: PerPage | undefined;
  solutionsPerPage?: PerPage | undefined;
  /** The number of the first puzzle, if it is not 1. */
  firstNumber?: number | undefined;
  /** Whether all type is 16 pt or more. */
  largePrint?: boolean | undefined;
  /** Printed words to replace, as in `{ puzzle: "Rätsel {number}" }`. */
  words?: Record<string, string> | undefined;
  /** Whether the lines of variants are in colour. */
  colour?: boolean | undefined;
  /** Whether the solutions follow the puzzles. */
  solutions?: boolean | undefined;
}
