import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { candidates, generate, rate, solve, write } from "ninefold";
import { FORUM, FORUM_POST, INKALA, withCell } from "../puzzles.js";
import { test } from "./player.js";

const MARKUP = `<img src=x onerror="document.title='run'"><b id="planted">1</b></textarea>`;

test("a shared link opens the same puzzle for someone else, at any size", async ({
  player,
  page,
}) => {
  for (const size of [9, "3x2", 16] as const) {
    const { puzzle } = generate({ seed: 2, size, difficulty: "easy" });
    await player.visit();
    await player.paste(write(puzzle, { size, format: "grid" }));
    await player.press("Share", "Copy link");
    await player.button("Copied").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toContain(`?puzzle=${puzzle}`);
    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    await player.sees(puzzle);
    await expect(player.verdict).toContainText("One solution Easy");
  }
});

test("a reload keeps the position, and does not bring back the link's puzzle", async ({
  player,
  page,
}) => {
  await player.visit(INKALA);
  await player.press("1", "Fill marks");
  await page.reload();
  await player.sees(withCell(INKALA, 1, "1"));
  await expect(player.cell(1, 2)).toHaveAccessibleName("Row 1, column 2: 1");
  await expect(player.cell(1, 3)).toHaveAccessibleName(/marks 2 4 5 6 9$/);
  expect(await page.evaluate(() => JSON.parse(localStorage.ninefold).version)).toBe(1);

  await player.paste(FORUM);
  await player.sees(FORUM);
  await page.reload();
  await player.sees(FORUM);
});

test("a game that a link replaced can be brought back", async ({ player }) => {
  await player.visit(INKALA);
  await player.press("1");
  await player.visit(FORUM);
  await player.press("Bring it back");
  await player.sees(withCell(INKALA, 1, "1"));
});

test("a saved game that cannot be read is reported and left alone", async ({ player, page }) => {
  await player.visit(INKALA);
  const saved: string = await page.evaluate(() => localStorage.ninefold);
  for (const damaged of [
    "{",
    "null",
    saved.replace('"version":1', '"version":2'),
    saved.replace("[8,", "[80,"),
  ]) {
    await page.evaluate((text) => localStorage.setItem("ninefold", text), damaged);
    await player.visit();
    await expect(page.getByRole("alert")).toContainText("another version");
    expect(await page.evaluate(() => localStorage.ninefold)).toBe(damaged);
  }
});

test("after one visit, everything works with the host gone", async ({ player, page, context }) => {
  await player.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  player.site.close();
  await context.setOffline(true);
  await player.visit(FORUM);
  await player.press("Hint");
  await expect(player.help).toContainText("Look at");
});

test("markup in pasted text or the link stays text", async ({ player, page }) => {
  for (const text of [
    MARKUP,
    `${MARKUP}\n${FORUM_POST}`,
    `{"puzzle": ${JSON.stringify(MARKUP)}}`,
  ]) {
    await player.visit(text);
    await player.paste(text);
    await player.press("Share", "Close");
    await expect(page.locator("#planted, img[onerror]")).toHaveCount(0);
  }
  await page.goto(`${player.site.address}?puzzle=${INKALA}&size=${encodeURIComponent("<b>9</b>")}`);
  await expect(page.getByRole("alert")).toContainText("<b>9</b>");
  await expect(page).toHaveTitle(/^Ninefold/);
});

test("text without a puzzle is refused, and the game stays", async ({ player, page }) => {
  await player.visit(FORUM);
  await player.paste(INKALA.slice(1));
  await expect(page.getByRole("alert")).toContainText(/No puzzle could be read: .*80/);
  await player.sees(FORUM);
});

test("a dropped UTF-16 collection is gone through", async ({ player, page }) => {
  await player.visit();
  const bytes = [...Buffer.from(`\ufeff${INKALA}\r\n${FORUM}\r\n`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((content) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(content)], "two.txt"));
    return data;
  }, bytes);
  await page.getByRole("grid").dispatchEvent("drop", { dataTransfer });
  await player.sees(INKALA);
  await player.press("Next");
  await player.sees(FORUM);
  await player.press("Open", "Previous puzzle", "Close");
  await player.sees(INKALA);
});

test("a grid of pencil marks opens with its marks", async ({ player, page }) => {
  await player.visit();
  await player.press("Open");
  await page.getByRole("textbox").fill(write(INKALA, { format: "marks" }));
  await player.press("Load");
  await player.sees(INKALA);
  await expect(player.cell(1, 2)).toHaveAccessibleName(/marks 1 2 4 6$/);
});

test("a puzzle made of marks alone survives a link and a reload", async ({ player, page }) => {
  const marks = candidates(FORUM).map((own) =>
    own.length === 1 ? [...own, ((own[0] ?? 0) % 9) + 1] : own,
  );
  const text = write({ givens: marks.map(() => 0), marks });
  await player.visit();
  await player.paste(text);
  await expect(player.verdict).toContainText("One solution");
  await player.press("Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await player.press("Solve");
  await player.sees(solve(FORUM));
  await page.reload();
  await player.sees(solve(FORUM));
});

test("a new puzzle has the chosen size and level, and prints in shapes", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.press("New");
  await player.choose("6");
  await player.choose("Easy");
  await player.press("Make a puzzle");
  await expect(player.verdict).toContainText("One solution Easy");
  expect(rate(await player.line(), { size: 6 }).level).toBe("easy");

  await player.press("Settings");
  await player.choose("Shapes");
  await player.press("Close", "Print");
  expect(await player.line()).toMatch(/^[.●▲■◆★✚]{36}$/);
  const download = page.waitForEvent("download");
  await player.press("Download PDF");
  expect(readFileSync(await (await download).path(), "latin1")).toMatch(/^%PDF/);
  await expect(page.getByRole("alert")).toBeEmpty();
});
