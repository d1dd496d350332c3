import { expect, test } from "@playwright/test";
import * as ninefold from "ninefold";
import { cellsOf, INKALA, INKALA_SOLUTION, withCell } from "../puzzles.js";

test("a typo has its repair", () => {
  const diagnosis = ninefold.check(withCell(INKALA, 78, "7"));
  const repairs = diagnosis.verdict === "unique" ? [] : diagnosis.repairs;
  expect(repairs).toContainEqual(expect.objectContaining({ row: 9, column: 7, should_be: 4 }));
});

test("a reply that repeats the puzzle is marked by its answer", () => {
  const reply = `${INKALA}\n<answer>${INKALA_SOLUTION}</answer>`;
  expect(ninefold.mark(INKALA, reply).outcome).toBe("correct");
});

test("a player's entries play no part in a form", () => {
  const givens = cellsOf(INKALA);
  const game = { givens, entries: cellsOf(withCell(INKALA, 1, "1")) };
  expect(ninefold.canonical(game)).toEqual(ninefold.canonical(givens));
  expect(ninefold.minimize(game)).toEqual(givens);
});

test("small grids have forms", () => {
  const { puzzles } = ninefold.generateBatch(100, { size: 4, full: true, seed: 1 });
  expect(new Set(ninefold.canonicalBatch(puzzles)).size).toBe(2);
});

test("a budget bounds checking, marking and minimizing", () => {
  expect(() => ninefold.check(INKALA, { budget: 3 })).toThrow("gave up");
  expect(() => ninefold.mark(INKALA, INKALA, { budget: 3 })).toThrow("gave up");
  expect(() => ninefold.minimize(INKALA, { budget: 3 })).toThrow("gave up");
});

test("a player's slip is marked, and not blamed on the puzzle", () => {
  const game = { givens: cellsOf(INKALA), entries: cellsOf(withCell(INKALA, 1, "2")) };
  expect(ninefold.mark(game, game.entries).wrong).toMatchObject([{ row: 1, column: 2 }]);
  const marks = game.givens.map((_, at) => (at === 1 ? [2] : []));
  expect(ninefold.mark({ givens: game.givens, marks }, INKALA_SOLUTION).outcome).toBe("correct");
});

test("an empty list of marks is an unmarked cell", () => {
  const givens = cellsOf(INKALA);
  expect(ninefold.solve({ givens, marks: givens.map(() => []) }).join("")).toBe(INKALA_SOLUTION);
});

test("a slip in an argument is named", () => {
  const [givens, anything] = [cellsOf(INKALA), JSON.parse];
  expect(() => ninefold.generate(anything('{"level":"hard"}'))).toThrow("takes difficulty");
  expect(() => ninefold.generate(anything('{"seed":"7"}'))).toThrow('not the text "7"');
  expect(() => ninefold.hint({ givens, entries: anything("{}") })).toThrow("entries must be");
});

test("a picture of an improper puzzle comes with a warning", () => {
  const [warn, warnings] = [console.warn, [] as string[]];
  console.warn = (text) => warnings.push(text);
  try {
    ninefold.svg(INKALA);
    ninefold.svg("11".padEnd(81, "."));
  } finally {
    console.warn = warn;
  }
  expect(warnings).toEqual([expect.stringContaining("r1c1 and r1c2")]);
});

test("a game is written as JSON and read back whole", () => {
  const givens = cellsOf(INKALA);
  const entries = givens.map((_, at) => (at === 1 ? 2 : 0));
  const game = { givens, entries, marks: givens.map((_, at) => (at === 2 ? [2, 4] : [])) };
  for (const text of [ninefold.write(game, { format: "json" }), JSON.stringify(game)]) {
    const [back] = ninefold.read(text);
    expect([back?.givens, back?.entries, back?.marks?.[2]]).toEqual([givens, entries, [2, 4]]);
  }
});
