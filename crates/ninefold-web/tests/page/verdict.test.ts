import { expect } from "@playwright/test";
import { solve } from "ninefold";
import { FORUM, GOLDEN_NUGGET, INKALA, INKALA_SOLUTION, withCell } from "../puzzles.js";
import { test } from "./player.js";

test("the empty grid has many solutions, and no hint", async ({ player }) => {
  await player.visit(".".repeat(81));
  await expect(player.verdict).toContainText("Empty grid");
  await expect(player.button("Hint")).toBeHidden();
  await player.press("5");
  await expect(player.verdict).toContainText("Several solutions 1 given · 1,000 ways or more");
});

test("an impossible grid has its clash marked", async ({ player }) => {
  await player.visit(withCell(INKALA, 8, "8"));
  await expect(player.verdict).toContainText("No solution");
  await expect(player.page.getByRole("gridcell", { name: "clashes" })).toHaveText(["8", "8", "8"]);
  await expect(player.page.getByText("r1c1 and r1c9 both hold 8 in row 1")).toBeVisible();
});

test("a typo that clashes with nothing is found and mended", async ({ player }) => {
  await player.visit(withCell(FORUM, 1, "9"));
  await expect(player.verdict).toContainText("No solution");
  await expect(player.cell(1, 2)).toHaveAccessibleName(/possible typo/);
  await player.press(`Change r1c2 to ${solve(FORUM)[1]}`);
  await expect(player.verdict).toContainText("One solution");
});

test("the cells in which two solutions differ are marked", async ({ player }) => {
  // These four cells hold two digits crosswise in two boxes, so the digits can be exchanged.
  const blanks = [2, 5, 11, 14];
  await player.visit(blanks.reduce((line, index) => withCell(line, index, "."), INKALA_SOLUTION));
  await expect(player.verdict).toContainText("2 ways");
  await expect(player.page.getByRole("gridcell", { name: "differs" })).toHaveText(
    blanks.map(() => "2 3"),
  );
  await player.press(/^Add \d in r\dc\d$/);
  await expect(player.verdict).toContainText("One solution");
});

test("the verdict on Inkala's puzzle is in the first frame after it is pasted", async ({
  player,
  page,
}) => {
  await player.visit();
  const firstFrame = await page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    await new Promise(requestAnimationFrame);
    return document.querySelector("[role=status]")?.textContent;
  }, INKALA);
  expect(firstFrame).toContain("One solution");
  await expect(player.verdict).toContainText("Extreme · 10.");
});

test("a hard rating leaves the page alive, and can be cancelled", async ({ player, page }) => {
  await player.visit(GOLDEN_NUGGET);
  await expect(player.verdict).toHaveText("One solution Rating…");
  await page.keyboard.press("5");
  await player.sees(withCell(GOLDEN_NUGGET, 0, "5"));

  const stopped = Promise.race(
    page.workers().map((worker) => new Promise((end) => worker.on("close", end))),
  );
  await player.press("Cancel");
  await stopped;
  await expect(player.verdict).toHaveText("One solution Rating cancelled");
  await player.paste(FORUM);
  await expect(player.verdict).toContainText(/· \d\.\d/);
});
