// No game is ever lost.

import { expect } from "@playwright/test";
import { FORUM, HARD, HARD_SOLUTION, INKALA, withCell } from "../puzzles.js";
import { test } from "./player.js";
// The records, links and text that version 1 of the page wrote as it was played.
import old from "./version-1.json" with { type: "json" };

const BEGUN = withCell(HARD, 0, "3");

test("two tabs stay in step, and neither undoes the other's work @main", async ({ player }) => {
  await player.visit(HARD);
  const other = await player.newTab();
  await other.write(1, 1, "3");
  await player.page.bringToFront();
  await player.sees(BEGUN);
  await player.write(5, 2, "7");
  await player.choose("Marks");
  await other.page.bringToFront();
  await other.reload();
  await other.sees(withCell(BEGUN, 37, "7"));
  await other.press("Undo");
  await other.sees(BEGUN);
  await player.sees(BEGUN);
});

test("a tab that has missed the news still keeps the other's moves", async ({ player, page }) => {
  await page.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
    window.setInterval = (() => 0) as never;
  });
  await player.visit(HARD);
  await (await player.newTab()).write(1, 1, "3");
  await player.sees(HARD);
  await player.write(5, 2, "7");
  await player.sees(withCell(BEGUN, 37, "7"));
});

test("a link adds a game, here or in another tab, and each tab keeps its own @main", async ({
  player,
}) => {
  await player.visit(HARD);
  await player.press("3");
  const other = await player.newTab(FORUM);
  await other.page.close();
  await player.reload();
  await player.sees(BEGUN);

  await player.visit(INKALA);
  await player.reload();
  await player.sees(INKALA);
  await player.press("Games");
  await expect(player.rows).toHaveCount(3);
  await player.press(/^9×9 · Hard 1 of 57 filled in/);
  await player.sees(BEGUN);
  await player.reload();
  await player.sees(BEGUN);
});

test("a link to a puzzle in progress goes on with it, or starts afresh", async ({ player }) => {
  await player.visit(HARD);
  await player.press("3");
  await player.visit(FORUM);
  await player.visit(HARD);
  await player.sees(BEGUN);
  await player.press("Start afresh");
  await player.sees(HARD);
  await player.press("Games");
  await expect(player.rows).toHaveCount(3);
});

test("Solve, Restart and Undo can be taken back after a reload @main", async ({ player }) => {
  await player.visit(HARD);
  await player.press("3", "Solve");
  await player.sees(HARD_SOLUTION);
  await player.press("Restart");
  await player.reload();
  await player.press("Undo");
  await player.sees(HARD_SOLUTION);
  await player.press("Undo");
  await player.sees(BEGUN);
  await player.reload();
  await player.press("Redo");
  await player.sees(HARD_SOLUTION);
});

test("a stray key after a long run of Undo does not end the undone moves", async ({ player }) => {
  await player.visit(HARD);
  await player.type(..."12456789123", ...Array(11).fill("Control+z"), "5");
  await player.press("Go there");
  await player.sees(BEGUN);
  await player.press("Undo");
  await player.sees(withCell(HARD, 0, "2"));
});

test("Enter my own and Clear grid leave the game in the list, and Undo stops at the new one", async ({
  player,
  page,
}) => {
  await player.visit(HARD);
  await player.press("3", "New", "Enter my own", "5", "Undo");
  await expect(player.button("Undo")).toBeDisabled();
  await player.type("Control+z", "Control+z");
  await player.sees(".".repeat(81));
  await player.press("Games", /^9×9 · Hard/);
  await player.sees(BEGUN);
  await expect(page.getByRole("radio", { name: "Answers" })).toBeChecked();
  await player.choose("Givens");
  await player.press("Clear grid", "5", "Games", /^9×9 · Hard/);
  await player.sees(BEGUN);
});

test("a deleted game comes back with its history, until it is erased @main", async ({ player }) => {
  await player.visit(HARD);
  await player.press("3", "Games", "Delete");
  await player.sees(".".repeat(81));
  await player.follow("");
  await player.press("Games", "Restore", /^9×9/);
  await player.sees(BEGUN);
  await player.press("Undo");
  await player.sees(HARD);
  await player.press("Games", "Delete", "Erase 1 deleted game", "Erase for good");
  await expect(player.rows).toHaveCount(0);
});

test("each game has a playing time, which stops while it is put away or solved", async ({
  player,
  page,
}) => {
  const time = page.getByRole("timer");
  const visit = async (puzzle: string) => {
    await player.visit(puzzle);
    await time.waitFor();
  };
  await page.clock.install({ time: 0 });
  await visit(HARD);
  await page.clock.runFor(120_000);
  await expect(time).toHaveText(/^2:\d\d$/);
  await visit(FORUM);
  await page.clock.runFor(60_000);
  await expect(time).toHaveText(/^1:\d\d$/);
  await visit(HARD);
  await player.press("Solve");
  await player.sees(HARD_SOLUTION);
  await page.clock.runFor(60_000);
  await expect(time).toHaveText(/^2:\d\d$/);
});

test("the record of version 1 is taken over whole @main", async ({ player, page }) => {
  await player.startWith({ ninefold: old.records.noted });
  await player.visit(FORUM);
  await player.press("Games");
  await expect(player.rows).toHaveCount(2);
  await player.press(/^9×9 · Hard 2 of 57/);
  await player.reload();
  const cells = withCell(withCell(HARD, 0, "5"), 37, "7");
  await player.sees(cells.replace(/\d/g, (digit) => " ABCDEFGHI".charAt(Number(digit))));
  await player.hears(1, 1, "E");
  await player.hears(5, 1, "blank, marks G");
  await player.hears(5, 5, "blank, marks B D");
  await expect(page.getByRole("radio", { name: "Marks" })).toBeChecked();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("version 1's own symbols and puzzles of marks come over, but not its blame", async ({
  player,
}) => {
  await player.startWith({ ninefold: old.records.lettered });
  await player.visit();
  await player.sees("AB.D.D..B.D....A");

  await player.startWith({ ninefold: old.records.marks });
  await player.visit();
  await player.hears(1, 1, "3");
  await player.press("Restart", "Solve");
  await expect(player.verdict).toContainText("Solved");

  // Here it had rubbed out a true mark, beside an answer that was then changed.
  await player.startWith({ ninefold: old.records.rubbed });
  await player.visit();
  await player.press("Hint");
  await expect(player.help).toContainText("Look at");
});

test("a record that cannot be read is reported, and outlasts later games", async ({
  player,
  page,
}) => {
  await player.visit(INKALA);
  const stored = await page.evaluate(() => Object.entries<string>(localStorage));
  const text = stored.find(([key]) => key.includes("game"))?.[1] ?? "";
  const damaged = {
    ninefold: old.records.noted.replace("[0,0,9", "[0,0,90"),
    "ninefold:game:1": "{",
    "ninefold:game:2": "null",
    "ninefold:game:3": text.replace('"version":2', '"version":4'),
    "ninefold:game:4": text.replace('"past":[]', '"past":[[[81,{}]]]'),
    "ninefold:game:5": text.replace('{"given":8}', '{"marks":"8"}'),
  };
  await player.startWith(damaged);
  await player.visit();
  await expect(player.notices).toContainText("another version");
  await player.paste(HARD);
  await player.press("3", "Games");
  await expect(page.getByRole("dialog")).toContainText("cannot read 6 stored records");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(damaged);
});

test("while the storage is full the warning stays, and then all is saved", async ({
  player,
  page,
}) => {
  await player.visit();
  await page.evaluate(() => {
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("other", (localStorage.other ?? "") + "x".repeat(length));
      } catch {}
    }
  });
  await player.paste(HARD);
  await player.press("3", "Hint", "New", "Close");
  await expect(player.notices).toContainText("Not saved");
  await player.sees(BEGUN);

  await page.evaluate(() => localStorage.removeItem("other"));
  await player.write(5, 2, "7");
  await expect(player.notices).toBeEmpty();
  await player.reload();
  await player.sees(withCell(BEGUN, 37, "7"));
});

test("with the storage turned off, the games last as long as the tab", async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await player.visit(HARD);
  await player.press("3");
  await player.paste(FORUM);
  await player.press("Go back");
  await player.sees(BEGUN);
  await expect(player.notices).toContainText("Not saved");
});
