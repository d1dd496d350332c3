// What the page passes on comes back the same.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { generate, pdf, read, solve, write } from "ninefold";
import { FORUM, HARD, withCell } from "../puzzles.js";
import { KILLER } from "../variants.js";
import { type Player, receive, test } from "./player.js";
import old from "./version-1.json" with { type: "json" };

const SHAPES = " ●▲■◆★✚▼♥✿";

function inSymbols(line: string, symbols: string): string {
  return line.replace(/\d/g, (digit) => symbols.charAt(Number(digit)));
}

test("a link survives a chat app at any size @main", async ({ player }) => {
  for (const size of [9, "3x2", 16] as const) {
    const { puzzle } = generate({ seed: 2, size, difficulty: "easy" });
    await player.follow(`?puzzle=${puzzle}&size=${size}`);
    await receive(player, await player.shared("Link"));
    await player.sees(puzzle);
    await expect(player.verdict).toContainText("One solution Easy");
  }
});

test("a link and the text keep the puzzle's symbols", async ({ player }) => {
  for (const symbols of [SHAPES, " ABCDEFGHI", " WORDSMITH", " _*~()!'-+"]) {
    const line = inSymbols(HARD, symbols);
    await player.follow(`?puzzle=${HARD}&show=${encodeURIComponent(symbols.trim())}`);
    const text = await player.shared("Text");
    await receive(player, await player.shared("Link"));
    await player.sees(line);
    if (symbols.includes("+")) continue;
    await player.startWith();
    await player.visit();
    await player.paste(text);
    await player.sees(line);
  }
});

test("a link carries a game in progress, also when it is pasted", async ({ player, page }) => {
  await player.visit(HARD);
  await player.press("Fill marks");
  await player.write(5, 2, "1");
  await player.choose("Marks");
  await player.write(5, 5, "Erase", "2", "4");
  expect(await player.shared("Link")).not.toContain("answers");
  const link = await player.shared("Link", "My game so far");
  await receive(player, link);
  await player.hears(5, 5, "blank, marks 2 4");
  await player.write(5, 2, "7", "Hint");
  await expect(player.help).toContainText("Look at");
  await expect(player.cell(4, 2)).toHaveText("1 4 5");
  await player.reload();
  await player.sees(withCell(HARD, 37, "7"));

  await player.paste(`Look at ${link}.`);
  await player.sees(withCell(HARD, 37, "1"));
  await player.press("Share", "Copy link");
  await player.button("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("?puzzle=009");

  await player.follow(link.slice(0, -20));
  await expect(player.notices).toContainText("cut short");
});

test("the links and text of version 1 still open, even with their last dots cut off", async ({
  player,
}) => {
  for (const { query, cells } of Object.values(old.links)) {
    for (const link of [query, query.replace(/\.+$/, "")]) {
      await player.follow(link);
      await player.sees(cells);
      await expect(player.verdict).toContainText("One solution");
    }
  }
  const begun = "123456789".padEnd(81, ".");
  await player.follow(`?puzzle=${begun}`);
  await player.sees(begun);
  await player.paste(old.shapes);
  await player.sees(inSymbols(HARD, SHAPES));
});

test("a puzzle's own symbols can be chosen again", async ({ player }) => {
  await player.follow("?puzzle=W..D.D..O.D....W&symbols=WORD");
  await player.press("Settings");
  await player.choose("Letters");
  await player.sees("A..D.D..B.D....A");
  await player.reload();
  await player.press("Settings");
  await player.choose("Its own");
  await player.sees("W..D.D..O.D....W");
});

async function printed(player: Player): Promise<Buffer> {
  await player.press("Print");
  await player.choose("A4");
  await player.choose("On a second page");
  const download = player.page.waitForEvent("download");
  await player.press("Download PDF");
  return readFileSync(await (await download).path());
}

const BOOK = { paper: "a4", perPage: 1, solutions: true } as const;

test("a puzzle prints in shapes", async ({ player }) => {
  await player.visit(HARD);
  await player.press("3", "Settings");
  await player.choose("Shapes");
  await player.press("Close");
  const expected = pdf([inSymbols(HARD, SHAPES)], { ...BOOK, symbols: SHAPES.trim() });
  expect((await printed(player)).equals(expected)).toBe(true);
  await expect(player.notices).toBeEmpty();
});

test("a puzzle of marks is shared and printed with them, with or without givens", async ({
  player,
}) => {
  const [{ allowed = [] } = {}] = read(old.links.marks.query.replace("?puzzle=", ""));
  for (const first of [[3, 4], [3]]) {
    const marks = allowed.with(0, first);
    const givens = marks.map((own) => (own.length === 1 ? (own[0] ?? 0) : 0));
    await player.visit(write({ givens: givens.map(() => 0), allowed: marks }));
    const text = await player.shared("Text");
    await receive(player, await player.shared("Link"));
    const book = await printed(player);
    expect(
      book.equals(
        pdf([{ givens, allowed: marks.map((own, at) => (givens[at] ? null : own)) }], BOOK),
      ),
    ).toBe(true);
    expect(book.length).toBeGreaterThan(pdf([solve(FORUM)], BOOK).length);

    await player.startWith();
    await player.visit();
    await player.paste(text);
    await player.press("Solve");
    await player.sees(solve(FORUM));
  }
});

test("a link leads back to the game that it came from, and says when it is cut", async ({
  player,
}) => {
  await player.visit(HARD);
  await player.press("Fill marks", "3");
  const [link, bare] = [await player.shared("Link", "My game so far"), await player.shared("Link")];
  for (const again of [link, `${link}).`, `${bare}).`]) {
    await player.follow(again);
    await expect(player.notices).not.toContainText("no puzzle");
    await player.press("Games");
    await expect(player.rows).toHaveCount(1);
  }
  await player.follow(bare.slice(0, -3));
  await expect(player.notices).toContainText("it has 78 cells, so it may have been cut short");
});

test("the text of a game so far has its answers, apart from its givens", async ({ player }) => {
  await player.visit(HARD);
  await player.write(1, 1, "3");
  const [game, ...more] = read(await player.shared("Text", "My game so far"));
  expect([game?.givens[0], game?.entries?.[0], more]).toEqual([0, 3, []]);

  await player.paste(write(KILLER, { format: "link" }));
  await player.sees(".".repeat(81));
  await player.write(1, 1, "3");
  const { rules, givens = [] } = read(write(KILLER))[0] ?? {};
  const begun = write({ rules, givens, entries: givens.with(0, 3) }, { format: "link" });
  expect(await player.shared("Text", "My game so far")).toBe(begun);
});
