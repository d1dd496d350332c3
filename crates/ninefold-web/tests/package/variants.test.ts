import { expect, test } from "@playwright/test";
import * as ninefold from "ninefold";
import { cellsOf, INKALA, INKALA_SOLUTION } from "../puzzles.js";
import * as sample from "../variants.js";
import { KILLER, KILLER_ISS, KILLER_SOLUTION } from "../variants.js";

const EMPTY = ".".repeat(16);

/** Every full 4x4 grid, of which a test can pick out those that keep a rule. */
const SMALL = ninefold.solutions(EMPTY).map(cellsOf);

const cages = sample.CAGES.map(
  ({ cells, sum }) => ({ rule: "cage", cells: cells.map(sample.nameOf), value: sum }) as const,
);
const position = { givens: new Array<number>(81).fill(0), rules: cages };

test("a killer is the same puzzle in every form", () => {
  const texts = (["line", "csv", "json", "fpuzzles", "link"] as const).map((format) =>
    ninefold.write(KILLER, { format }),
  );
  for (const text of [JSON.stringify(KILLER), KILLER_ISS, ...texts]) {
    expect(ninefold.solve(text)).toBe(KILLER_SOLUTION);
  }
  for (const puzzle of [KILLER, position, ...ninefold.read(KILLER_ISS)]) {
    expect(ninefold.solve(puzzle)).toEqual(cellsOf(KILLER_SOLUTION));
  }
  expect(ninefold.solve(".".repeat(81), { rules: cages })).toBe(KILLER_SOLUTION);
});

test("regions take the place of boxes, also where no boxes fit", () => {
  const regions = sample.REGIONS.map((cells) => cells.map(sample.nameOf));
  expect(ninefold.solve(sample.JIGSAW, { rules: { regions } })).toBe(sample.JIGSAW_SOLUTION);
  const [seven] = ninefold.read(JSON.stringify(sample.SEVEN));
  expect(ninefold.solve(seven ?? "")).toEqual(cellsOf(sample.SEVEN_SOLUTION));
  const { clues, houses, statements } = ninefold.layout(7, seven?.rules);
  expect(houses.filter(({ kind }) => kind === "region")).toHaveLength(7);
  expect(clues?.margins.top).toBeGreaterThan(0);
  expect(statements?.map(({ rule }) => rule)).toEqual([null, "whispers", "sandwich"]);
});

test("a setter's own rule leaves the grids that keep it", () => {
  expect(SMALL).toHaveLength(288);
  const cells = ["r1c1", { row: 2, column: 3 }];
  const allows = (first: number, second: number) => first * second < 4 || first === 4;
  const table = [1, 2, 3, 4].map((first) => [1, 2, 3, 4].map((second) => allows(first, second)));
  const tuples = [1, 3].map((first) => [first, 2]);
  const cases: [ninefold.GivenConstraints[number], typeof allows][] = [
    [{ rule: "pair", cells, allows }, allows],
    [{ rule: "pair", cells, allows: table }, allows],
    [{ rule: "sum", cells, numbers: [2, -1], value: 3 }, (a, b) => 2 * a - b === 3],
    [{ rule: "tuples", cells, numbers: tuples }, (a, b) => a % 2 === 1 && b === 2],
  ];
  for (const [rule, keeps] of cases) {
    const kept = SMALL.filter((grid) => keeps(grid[0] ?? 0, grid[6] ?? 0));
    expect(ninefold.count(EMPTY, { rules: [rule] })).toBe(kept.length);
    const exact = ninefold.candidates(EMPTY, { rules: [rule], exact: true });
    expect(exact[6]).toEqual([...new Set(kept.map((grid) => grid[6]))].sort());
  }
});

test("batches keep each puzzle's rules, and those that all share", () => {
  const differ = (grid: number[], places: number[]) => new Set(places.map((at) => grid[at])).size;
  const diagonal = SMALL.filter((it) => differ(it, [0, 5, 10, 15]) + differ(it, [3, 6, 9, 12]) > 7);
  for (const batch of [[EMPTY], new Uint8Array(16)]) {
    expect(ninefold.countBatch(batch, { size: 4, rules: "diagonal" })).toEqual([diagonal.length]);
  }
  const mixed = [INKALA, KILLER_ISS, INKALA];
  const solutions = [INKALA_SOLUTION, KILLER_SOLUTION, INKALA_SOLUTION];
  expect(ninefold.solveBatch(mixed).solutions).toEqual(solutions);
  expect(ninefold.rateBatch([KILLER_ISS])).toEqual([ninefold.rate(KILLER)]);
});

test("a broken rule is named with its cells", () => {
  const entries = position.givens.with(0, 5).with(1, 2);
  const cells = [1, 2].map((column) => ({ row: 1, column }));
  expect(ninefold.breaches({ ...position, entries })).toMatchObject([{ rule: "cage", cells }]);
  const diagnosis = ninefold.check({ ...position, givens: entries });
  expect(diagnosis).toMatchObject({ verdict: "none", breaches: [{ cells }] });
  expect(() => ninefold.solve({ ...position, givens: entries })).toThrow("cage of 6");
  expect(ninefold.mark(KILLER, KILLER_SOLUTION).outcome).toBe("correct");
  expect(ninefold.mark(KILLER, cellsOf(INKALA_SOLUTION)).outcome).toBe("wrong");
});

test("a variant has a level and sound steps, and no number", () => {
  expect(ninefold.rate(KILLER)).toMatchObject({ er: null, level: ninefold.level(KILLER) });
  expect(ninefold.hint(KILLER).kind).toBe("step");
  const placed = [...ninefold.explain(KILLER)].flatMap((step) => step.placements);
  placed.sort((a, b) => a.row - b.row || a.column - b.column);
  expect(placed.map(({ digit }) => digit).join("")).toBe(KILLER_SOLUTION);
});

test("generated and minimized variants keep their rules", () => {
  const { puzzles, solutions } = ninefold.generateBatch(2, { variant: ["killer"], seed: 1 });
  expect(ninefold.solveBatch(puzzles).solutions).toEqual(solutions);
  expect(ninefold.read(puzzles[0] ?? "")[0]?.rules?.constraints[0]?.rule).toBe("cage");

  const { puzzle, solution } = ninefold.generate({ variant: "kropki", size: 6, seed: 1 });
  const [{ rules } = {}] = ninefold.read(puzzle);
  const least = ninefold.minimize({ givens: cellsOf(solution), rules: rules ?? "" });
  expect(least.givens).toContain(0);
  expect(ninefold.solve(least)).toEqual(cellsOf(solution));
  expect(ninefold.solve(ninefold.minimize(puzzle))).toBe(solution);
  expect(ninefold.solve(ninefold.minimize(sample.SEVEN))).toEqual(cellsOf(sample.SEVEN_SOLUTION));
});

test("pictures show the clues", () => {
  const bare = ".".repeat(81);
  expect(ninefold.svg(KILLER)).toContain("dasharray");
  expect(ninefold.svg(bare)).not.toContain("dasharray");
  expect(ninefold.pdf([KILLER]).length).toBeGreaterThan(ninefold.pdf([bare]).length);
});

test("what cannot honour a rule refuses it", () => {
  const calls = [
    () => ninefold.shuffle(KILLER),
    () => ninefold.canonical(KILLER),
    () => ninefold.canonicalBatch([KILLER_ISS]),
    () => ninefold.search(KILLER, "mrv"),
    () => ninefold.write(KILLER, { format: "grid" }),
  ];
  for (const call of calls) expect(call).toThrow(/cage|killer/);
  expect(() => ninefold.hint(KILLER, { ladder: "explainer" })).toThrow(/Explainer/i);
  expect(() => ninefold.solve({ ...KILLER, foglamp: [1] })).toThrow("foglamp");
  expect(() => ninefold.solve(INKALA, { rules: "antibishop" })).toThrow("antibishop");
  const vague = { rule: "cage", cells: ["r1c1"], value: Number.NaN } as const;
  expect(() => ninefold.solve(INKALA, { rules: [vague] })).toThrow("NaN");
  const stray = { givens: cellsOf(INKALA), constraints: cages };
  expect(() => ninefold.solve(stray)).toThrow("belong in rules");
});

test("drawings that may be rules are named in the verdict", () => {
  const drawn = { ...KILLER, killercage: [], line: [{ lines: [["R1C1", "R1C2"]] }] };
  expect(ninefold.check(drawn).caveat).toMatch(/drawing/);
  for (const puzzle of [drawn, ...ninefold.read(JSON.stringify(drawn))]) {
    expect(() => ninefold.solve(puzzle)).toThrow(/drawing/);
    expect(ninefold.mark(puzzle, INKALA).caveat).toMatch(/drawing/);
  }
});

test("a count, which has no room for a caveat, warns of it once", () => {
  const { warn } = console;
  const warnings: string[] = [];
  console.warn = (text) => warnings.push(text);
  try {
    const doubted = { givens: cellsOf(INKALA), caveat: "r1c1 is smudged" };
    expect([ninefold.count(doubted), ninefold.count(doubted)]).toEqual([1, 1]);
    ninefold.countBatch([INKALA, JSON.stringify({ ...KILLER, ruleset: "Grey cells are prime." })]);
  } finally {
    console.warn = warn;
  }
  expect(warnings).toEqual(["ninefold: r1c1 is smudged", expect.stringContaining("not applied")]);
});

test("prose that may be rules stays with a puzzle that is read or written", () => {
  const told = { ...KILLER, ruleset: "Purple cells are prime." };
  const link = ninefold.write(told, { format: "link" });
  expect(ninefold.check(link).caveat).toEqual(expect.any(String));
  const checked = ninefold.read(link).map((puzzle) => ninefold.check(puzzle).caveat);
  expect(checked).toEqual([ninefold.check(link).caveat]);
});

test("marks in a killer with no givens are the player's", () => {
  const { puzzle, solution } = ninefold.generate({ seed: 1, variant: "killer" });
  const [killer] = ninefold.read(puzzle);
  expect(killer?.givens.some(Boolean)).toBe(false);
  const marks = cellsOf(solution).map((digit, at) => (at === 0 ? [(digit % 9) + 1] : null));
  const game = { givens: [], ...killer, marks };
  expect(ninefold.hint(game).mistakes).toMatchObject([{ row: 1, column: 1 }]);
});
