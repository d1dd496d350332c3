import { expect } from "@playwright/test";
import { generate, solve } from "ninefold";
import { FORUM, FORUM_POST, INKALA, INKALA_SOLUTION, solves, withCell } from "../puzzles.js";
import { type Player, test } from "./player.js";

async function followHints(player: Player) {
  while ((await player.line()).includes(".")) {
    await player.page.keyboard.press("?");
    await player.button("Tell me more").waitFor();
    await player.page.keyboard.type("???");
  }
}

test("a stuck player pastes a post, errs, is shown it, and follows hints to the end", async ({
  player,
}) => {
  await player.visit();
  await player.paste(FORUM_POST);
  await expect(player.verdict).toContainText(/One solution \w+ · \d\.\d/);
  await player.sees(FORUM);

  // Nothing in sight clashes with this digit.
  const wrong = solve(FORUM)[1] === "2" ? "9" : "2";
  await player.cell(1, 2).click();
  await player.press(wrong, "Check my work");
  await expect(player.help).toContainText("Look again at r1c2.");
  await expect(player.cell(1, 2)).toHaveAccessibleName(`Row 1, column 2: ${wrong}, mistake`);

  await player.press("Hint");
  await expect(player.help).toContainText("There is a mistake in box 1.");
  await expect(player.cell(1, 2)).not.toHaveAccessibleName(/mistake/);
  await player.press("Tell me more", "Show the fix", "Put it right");
  await player.sees(FORUM);

  await player.press("Hint");
  await expect(player.help).toContainText("Look at");
  await expect(player.help).not.toContainText(/r\dc\d/);
  await player.press("Tell me more", "Show the move");
  await expect(player.help).toContainText(/r\dc\d/);
  await player.press("Play it");

  await followHints(player);
  await expect(player.verdict).toContainText("Solved");
  expect(solves(FORUM, await player.line())).toBe(true);
});

test("a chain is drawn with arrows, and hints end an expert puzzle with marks", async ({
  player,
  page,
}) => {
  const { puzzle, solution } = generate({ seed: 3, needs: "chain" });
  await player.visit(puzzle);
  await player.turnTo("Steps");
  await expect(page.getByText(/^Step 1 of \d+, from the givens/)).toBeVisible();
  await player.press("Go to the hardest");
  expect(await page.locator(".overlay .link").count()).toBeGreaterThan(2);
  await expect(page.getByRole("gridcell", { name: "is removed" }).first()).toBeVisible();

  await player.turnTo("Play");
  await player.press("Fill marks");
  await followHints(player);
  await player.sees(solution);
});

test("steps go forwards and back, and leave the game alone", async ({ player, page }) => {
  await player.visit(FORUM);
  await player.turnTo("Steps");
  await expect(page.getByText(/^Step 1 of \d+,/)).toBeVisible();
  await player.press("Next step");
  expect(await player.line()).not.toBe(FORUM);
  await player.press("Previous step");
  await player.sees(FORUM);
  await page.getByRole("slider").press("End");
  await player.sees(solve(FORUM));
  await player.turnTo("Play");
  await player.sees(FORUM);
});

test("a puzzle is typed in and played by keyboard alone", async ({ player, page }) => {
  await player.visit();
  await page.keyboard.type(INKALA);
  await expect(player.verdict).toContainText("One solution");

  while (!(await page.locator("[type=radio]:focus").count())) await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("radio", { name: "Answers" })).toBeChecked();
  while (!(await page.locator("[role=gridcell]:focus").count()))
    await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Control+Home");
  await page.keyboard.press("5");
  await expect(player.cell(1, 1)).toHaveAccessibleName(/given 8$/);

  for (const key of ["ArrowRight", "Shift+Digit1", "Space", "2", "4", "4", "Space"])
    await page.keyboard.press(key);
  await expect(player.cell(1, 2)).toHaveAccessibleName(/blank, marks 1 2$/);
  for (const key of ["ArrowRight", "2"]) await page.keyboard.press(key);
  await expect(player.cell(1, 2)).toHaveAccessibleName(/marks 1$/);
  await page.keyboard.press("Control+z");
  await expect(player.cell(1, 2)).toHaveAccessibleName(/marks 1 2$/);
  await page.keyboard.press("Control+y");
  await player.sees(withCell(INKALA, 2, "2"));
});

test("marks that leave out the answer can be ignored", async ({ player }) => {
  await player.visit(FORUM);
  await player.choose("Marks");
  await player.cell(1, 2).click();
  await player.press("3", "Hint", "Ignore my marks");
  await expect(player.help).toContainText("Look at");
});

test("solving at once can be undone", async ({ player }) => {
  await player.visit(INKALA);
  await player.press("Solve");
  await player.sees(INKALA_SOLUTION);
  await player.press("Undo");
  await player.sees(INKALA);
});

test("an engine's search is watched to its end, and the engines are compared", async ({
  player,
  page,
}) => {
  await player.visit(FORUM);
  await player.turnTo("Engines");
  await page.getByLabel("Engine", { exact: true }).selectOption("dlx");
  await page.getByLabel("Speed").selectOption("Flat out");
  await player.press("Watch");
  await expect(page.getByText("It has found a solution.")).toBeVisible();
  await player.sees(solve(FORUM));

  await player.press("Compare");
  const nodes = async (name: string) => {
    const row = page.getByRole("row").filter({ has: page.getByRole("rowheader", { name }) });
    return Number((await row.getByRole("cell").nth(1).innerText()).replaceAll(",", ""));
  };
  expect(await nodes("naive")).toBeGreaterThan(await nodes("dlx"));
});
