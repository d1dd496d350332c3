// Slips in entering a puzzle, and the ways back from them.

import { expect } from "@playwright/test";
import { candidates } from "ninefold";
import { HARD, withCell } from "../puzzles.js";
import { test } from "./player.js";

/** It has two repairs: the true 8 in r4c1, and a 2 in r6c7. */
const TYPO = withCell(HARD, 27, "5");

const marksIn = (puzzle: string, index: number) =>
  `blank, marks ${candidates(puzzle)[index]?.join(" ")}`;

test("changing or removing a given restores the marks that it kept out", async ({ player }) => {
  await player.visit(TYPO);
  await player.press("Fill marks");
  await player.hears(2, 1, "blank, marks 2 3 8");
  await player.choose("Answers");
  await player.write(1, 1, "3");
  await player.press("Change r4c1 to 8");
  await player.hears(2, 1, "blank, marks 2 5");
  await player.write(1, 1, "Erase");
  await player.hears(1, 1, marksIn(HARD, 0));
  await expect(player.button("Clear marks")).toBeVisible();

  await player.choose("Givens");
  await player.write(2, 8, "Erase");
  await player.hears(2, 2, marksIn(withCell(HARD, 16, "."), 10));
});

test("help and sharing say that they rest on a guess, until it is confirmed", async ({
  player,
  page,
}) => {
  const caveat = "This rests on the guess in r6c7.";
  await player.visit(TYPO);
  await player.press("Change r6c7 to 2", "Start playing");
  await player.write(2, 1, "5");
  for (const question of ["Check my work", "Hint"]) {
    await player.press(question);
    await expect(player.help).toContainText(`${caveat} If your source differs there`);
    await player.press("Dismiss");
  }
  await player.press("Share");
  await expect(page.getByRole("dialog")).toContainText(caveat);
  await player.press("Close");

  const link = await player.shared("Link");
  await player.startWith();
  await player.follow(link);
  await player.hears(6, 7, "given 2, a guess");
  await player.press("My source agrees", "Check my work");
  await expect(player.help).toContainText("No mistakes");
  await expect(player.help).not.toContainText("guess");
});

test("answers that were typed as givens can be made answers", async ({ player, page }) => {
  await player.visit(withCell(HARD, 2, "."));
  await player.write(1, 3, "9");
  await expect(player.button("Start playing")).toBeVisible();
  await expect(page.getByRole("timer")).toBeHidden();
  await player.write(1, 1, "3");
  await player.write(1, 2, "4");
  await player.choose("Answers");
  await player.write(1, 3, "Erase");
  await expect(player.notices).toContainText("r1c3 is a given. Choose Givens to change it.");
  await expect(player.button("Make them answers")).toBeHidden();
  await player.cell(1, 1).click();
  await player.type("Delete");
  await player.press("Make them answers", "Check my work");
  await expect(player.help).toContainText("Look again at r1c2.");
  await expect(page.getByRole("timer")).toBeVisible();
  await player.write(1, 1, "Erase");
  await player.sees(withCell(HARD, 1, "4"));
});

test("typing givens goes on where it stopped, after a reload or in a new tab", async ({
  player,
}) => {
  await player.visit();
  await player.type(..."..9.....6..");
  await player.reload();
  await player.type("1");
  const other = await player.newTab();
  await other.type(..."....4");
  await other.sees(HARD.slice(0, 17).padEnd(81, "."));
});

test("a small phone shows the buttons of repairs whole", async ({ player, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await player.visit(TYPO);
  for (const name of ["Change r4c1 to 8", "Change r6c7 to 2"]) {
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
  }
});

test("a restart, and a deletion in another tab, tell the way back", async ({ player }) => {
  await player.visit(HARD);
  await player.press("3", "Restart");
  await expect(player.notices).toContainText("Undo brings your work back.");
  await player.press("Undo");
  const other = await player.newTab();
  await other.press("Games", "Delete");
  await expect(player.notices).toContainText("deleted in another tab");
  await player.press("Restore it");
  await player.sees(withCell(HARD, 0, "3"));
});

test("a wrong answer that was pasted among the givens can be made an answer", async ({
  player,
  page,
}) => {
  await player.visit(
    "9278..6.4.836.792..56....7....328...2...6...33..475....19....6.6327.914.7....6..9",
  );
  await expect(page.getByText("erase the wrong one under Givens")).toBeVisible();
  await player.choose("Answers");
  await player.write(1, 4, "Erase", "Make it an answer");
  await expect(player.verdict).toContainText("One solution");
  await player.press("Check my work");
  await expect(player.help).toContainText("Look again at r1c4.");
});
