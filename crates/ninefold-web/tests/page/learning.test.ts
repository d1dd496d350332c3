import { expect } from "@playwright/test";
import { example, explain, generate, steps } from "ninefold";
import { cellsOf, HARD } from "../puzzles.js";
import { test } from "./player.js";

test("a learner reads a lesson, practises it, and finds that game again @main", async ({
  player,
  page,
}) => {
  await player.visit(HARD);
  await player.press("New", "Practise a technique", /^4\.8 Finned X-wing/);
  const lesson = page.getByRole("dialog", { name: "Finned X-wing" });
  const { step } = example("finned-x-wing");
  await expect(lesson).toContainText(step.text);
  await expect(lesson.locator(".overlay .part-base")).toHaveCount(2);
  await expect(lesson.locator(".overlay .part-cover")).toHaveCount(2);
  await expect(lesson.locator(".cell .removed")).toHaveCount(step.removals.length);

  await player.press("Practise it");
  await expect(player.help).toContainText("Practice: Finned X-wing");
  const line = await player.line();
  await player.press("Hint", "Tell me more");
  await expect(player.help).toContainText("Use: Finned X-wing");
  await player.press("Show the move");
  await expect(page.getByRole("gridcell", { name: "is marked fin" }).first()).toBeVisible();
  await expect(page.getByRole("gridcell", { name: "is marked base" }).first()).toBeVisible();

  await player.reload();
  await player.press("Practise again");
  await expect.poll(() => player.line()).not.toBe(line);
  await player.press("Games");
  await expect(player.rows).toHaveCount(3);
  await player.rows.filter({ hasText: "Practice: Finned X-wing" }).last().click();
  await player.sees(line);
});

test("colours, sets and groups are drawn, and a chain comes in Eureka", async ({
  player,
  page,
}) => {
  await player.visit(HARD);
  await player.press("New", "Practise a technique");
  const dialog = page.getByRole("dialog");
  for (const [title, technique, drawn, key] of [
    ["Simple colouring", "simple-colouring", ".cell .part-colour.square", "colour B"],
    ["ALS-XZ", "als-xz", ".cell.part-set", "set B"],
    ["Grouped chain", "grouped-aic", ".band", "group"],
  ] as const) {
    await player.press(new RegExp(`^[\\d.]+ ${title}`));
    await expect(dialog.locator(drawn).first()).toBeAttached();
    await expect(dialog.locator(".legend")).toContainText(key);
    const { eureka, text } = example(technique).step;
    await expect(dialog).toContainText(eureka ?? text);
    await player.press("All techniques");
  }
});

test("all steps at a place of the solution are listed, and each can be drawn", async ({
  player,
  page,
}) => {
  const { puzzle } = generate({ seed: 1, needs: "w-wing" });
  const { before } = [...explain(puzzle)].find((it) => it.technique === "w-wing") ?? {};
  const all = steps({
    givens: cellsOf(puzzle),
    entries: before?.digits,
    marks: before?.candidates,
  });
  const chains = all.filter((step) => step.technique === "aic");
  await player.visit(puzzle);
  await player.turnTo("Steps");
  await page.getByText(/^Step 1 of \d+,/).waitFor();
  await player.press("Go to the hardest", "All steps here");
  const list = page.getByRole("region", { name: "All steps here" });
  await expect(list).toContainText(`${all.length} steps can be taken here`);

  await player.press(/^Alternating inference chain/);
  const rows = list.locator("button[aria-current]");
  await expect(rows).toHaveCount(chains.length);
  await rows.last().click();
  await expect(list).toContainText(chains.at(-1)?.eureka ?? "a chain");
  await expect(page.locator(".cell .removed")).toHaveCount(chains.at(-1)?.removals.length ?? 0);

  await player.press("Back to the solution", "Learn it");
  await expect(page.getByRole("dialog", { name: "W-wing" })).toBeVisible();
});

test("a hint leads to the technique that is practised, and no further once it is played", async ({
  player,
}) => {
  await player.visit();
  await player.press("New", "Practise a technique", /^[\d.]+ Law of leftovers/, "Practise it");
  await expect(player.help).toContainText("Find it");
  await player.press("Hint", "Tell me more");
  await expect(player.help).toContainText("Use: Law of leftovers.");
  await player.press("Show the move", "Play it");
  await expect(player.help).toContainText("That is the move.");
  await player.press("Hint", "Tell me more");
  await expect(player.help).toContainText("Use:");
  await expect(player.help).not.toContainText("Use: Law of leftovers.");
});

test("a move made by hand is noticed, and Restart returns to the technique", async ({ player }) => {
  await player.visit();
  await player.press("New", "Practise a technique", /^[\d.]+ Blocked filling/, "Practise it");
  await expect(player.help).toContainText("Find it");
  const { step } = example("blocked-filling");
  const line = await player.line();
  await player.choose("Marks");
  for (const { row, column, digit } of step.removals) await player.write(row, column, `${digit}`);
  await player.reload();
  await expect(player.help).toContainText("That is the move.");
  await player.press("Solve");
  await expect(player.verdict).toContainText("Solved");
  await player.press("Restart");
  await player.sees(line);
  await expect(player.help).toContainText("Find it");
  await expect(player.button("Clear marks")).toBeVisible();
});
