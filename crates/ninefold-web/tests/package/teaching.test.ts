import { expect, test } from "@playwright/test";
import * as ninefold from "ninefold";
import { cellsOf, HARD } from "../puzzles.js";

const SINGLES = ["last-cell", "hidden-single", "naked-single"];

function beyondSingles(puzzle: string, options?: ninefold.ExplainOptions): string[] {
  const names = [...ninefold.explain(puzzle, options)].map((step) => step.technique);
  return names.filter((name) => !SINGLES.includes(name));
}

test("an explanation follows its ladder, and what the learner knows", () => {
  const { puzzle } = ninefold.generate({ seed: 1, needs: "w-wing" });
  expect(beyondSingles(puzzle)).toContain("w-wing");
  expect(beyondSingles(puzzle, { without: ["w-wing"] })).not.toContain("w-wing");
  expect(new Set(beyondSingles(puzzle, { only: [] }))).toEqual(new Set(["trial"]));
  const ratings = [...ninefold.explain(puzzle, { ladder: "explainer" })].map((it) => it.rating);
  expect(Math.max(...ratings)).toBe(ninefold.rate(puzzle).er);

  const long = ninefold.generate({ seed: 1, needs: "aic" }).puzzle;
  const advanced = (shortest: boolean) =>
    [...ninefold.explain(long, { shortest })].filter((step) => step.rating > 4).length;
  expect(advanced(true)).toBeLessThanOrEqual(advanced(false));
});

test("a position for practice has its technique as the hint, and among its sound steps", () => {
  const { position, solution } = ninefold.generate({
    seed: 2,
    needs: "skyscraper",
    practice: true,
  });
  expect(ninefold.hint(position).steps[0]?.technique).toBe("skyscraper");
  const steps = ninefold.steps(position);
  expect(steps).toEqual(
    expect.arrayContaining(ninefold.steps(position, { technique: "skyscraper" })),
  );
  expect(steps.find((step) => step.technique === "skyscraper")?.eureka).toMatch(/r\dc\d/);
  for (const { row, column, digit } of steps.flatMap((step) => step.removals)) {
    expect(cellsOf(solution)[9 * row + column - 10]).not.toBe(digit);
  }
});

test("every lesson has an example of its technique, and a rare one has exercises too", () => {
  const lessons = ninefold.lessons();
  expect(lessons.length).toBeGreaterThan(60);
  for (const { technique } of lessons) {
    expect(ninefold.example(technique).step.technique).toBe(technique);
  }
  const exercise = ninefold.exercise("tridagon", { seed: 1 });
  expect(exercise).not.toEqual(ninefold.example("tridagon").position);
  expect(ninefold.steps(exercise, { technique: "tridagon" })).not.toEqual([]);
});

test("bad options for teaching are named", () => {
  expect(() => ninefold.hint(HARD, { ladder: "rope" as "teaching" })).toThrow("rope");
  expect(() => ninefold.explain(HARD, { only: ["x-wnig"] })).toThrow("x-wnig");
  expect(() => ninefold.explain(HARD, { ladder: "explainer", shortest: true })).toThrow("is fixed");
  expect(() => ninefold.steps(HARD, { technique: "nishio" })).toThrow("has no nishio");
  expect(() => ninefold.example("nishio")).toThrow("has no nishio");
  expect(() => ninefold.generate({ needs: "x-wing", only: ["pointing"] })).toThrow("impossible");
});

test("a hint for practice gives its technique although there is a simpler way", () => {
  const puzzle = ninefold.generate({ seed: 1, difficulty: "easy" }).puzzle;
  const first = (technique?: string) => ninefold.hint(puzzle, { technique }).steps[0];
  expect(first()?.technique).not.toBe("pointing");
  expect(first("pointing")).toEqual(ninefold.steps(puzzle, { technique: "pointing" })[0]);
  expect(first("pointing")?.technique).toBe("pointing");
  expect(first("tridagon")).toEqual(first());
});
