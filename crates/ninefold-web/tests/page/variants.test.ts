// Variants on a phone: opening, entering, hints, and keeping their rules wherever they go.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { pdf, solve, write } from "ninefold";
import { HARD } from "../puzzles.js";
import * as sample from "../variants.js";
import { CAGES, KILLER, KILLER_ISS, KILLER_SOLUTION } from "../variants.js";
import { audit, followHints, type Player, receive, test } from "./player.js";

test.use({ viewport: { width: 390, height: 720 } });

const card = (player: Player, name: string) =>
  player.page.getByRole("region", { name, exact: true });

async function startEntering(player: Player, kind: string) {
  await player.press("New");
  await player.page.getByRole("combobox", { name: "Kind" }).selectOption(kind);
  await player.press("Enter my own");
}

/** A finger, which draws through cells that touch, and is lifted to reach any others. */
async function fingerOf({ page }: Player) {
  const screen = await page.context().newCDPSession(page);
  const { x = 0, y = 0, width = 0 } = (await page.getByRole("grid").boundingBox()) ?? {};
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...cells: number[]) => {
    const middle = (place: number) => ((place + 0.5) * width) / 9;
    const point = (at: number) => ({ x: x + middle(at % 9), y: y + middle(Math.floor(at / 9)) });
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints: cells.map(point) });
  };
  const touches = (one = -20, other = -40) =>
    Math.hypot((one % 9) - (other % 9), Math.floor(one / 9) - Math.floor(other / 9)) === 1;
  return async (cells: number[]) => {
    for (const [place, cell] of cells.entries()) {
      await send(touches(cells[place - 1], cell) ? "touchMove" : "touchStart", cell);
      if (!touches(cell, cells[place + 1])) await send("touchEnd");
    }
  };
}

test("a pasted killer is drawn, checked, and solved from the hints alone", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.paste(write(KILLER, { format: "link" }));
  await expect(player.verdict).toHaveText(/^One solution \w+ · \D+/);
  await expect(card(player, "Rules")).toContainText("cage");
  await expect(page.locator(".overlay text")).toHaveCount(CAGES.length);

  await player.write(1, 1, "5");
  await player.write(1, 2, "2");
  await player.hears(1, 2, "2, breaks a rule, in the cage of 6 at r1c1");
  await expect(card(player, "Broken rules")).toContainText("cage of 6");
  await audit(page);
  await player.press("Check my work");
  await expect(player.help).toContainText("Look again at r1c2.");

  await player.press("Restart");
  await followHints(player);
  await player.sees(KILLER_SOLUTION);
  await expect(player.verdict).toContainText("Solved");
});

test("a variant keeps its rules through a link, the text, a reload and the printer @main", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.press("Open");
  const buffer = Buffer.from(`${JSON.stringify(sample.SEVEN)}\n${JSON.stringify(KILLER)}\n`);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.jsonl", mimeType: "text/plain", buffer });
  await player.press(/^1 7×7 jigsaw, .* · [A-Z]/);
  await player.write(1, 1, "6");
  expect(solve(await player.shared("Text"))).toBe(sample.SEVEN_SOLUTION);
  const link = await player.shared("Link", "My game so far");
  expect(link).not.toContain("puzzle=");

  await receive(player, link);
  await player.reload();
  await player.sees("6".padEnd(49, "."));
  await player.press("Solve");
  await player.sees(sample.SEVEN_SOLUTION);

  await player.startWith();
  await player.follow(link.slice(0, link.indexOf("&givens")));
  await expect(player.notices).toContainText("cut short");
  await expect(card(player, "Rules")).toBeHidden();
});

test("a variant is printed with its clues, and not shown without them", async ({
  player,
  page,
}) => {
  await player.visit(KILLER_ISS);
  await expect(player.verdict).toContainText("One solution");
  await player.press("Print");
  await player.choose("A4");
  const download = page.waitForEvent("download");
  await player.press("Download PDF");
  const printed = readFileSync(await (await download).path());
  expect(printed.equals(pdf([KILLER_ISS], { paper: "a4", perPage: 1 }))).toBe(true);

  await page.addInitScript(() => {
    const real = fetch;
    const isCut = (address: unknown) => `${address}`.includes("help") && document.title !== "back";
    window.fetch = (address) => (isCut(address) ? Promise.reject(new Error()) : real(address));
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("need a connection");
  await expect(page.getByRole("grid")).toBeHidden();
  await page.evaluate(() => Object.assign(document, { title: "back" }).title);
  await player.press("Try again");
  await expect(player.verdict).toContainText("One solution");
});

test("a classic game opens beside a saved variant without loading what that needs", async ({
  player,
  page,
}) => {
  await player.visit(KILLER_ISS);
  await player.visit(HARD);
  const asked = () => performance.getEntriesByType("resource").map(({ name }) => name);
  expect((await page.evaluate(asked)).join()).not.toContain("help");
  await player.press("Games", /^9×9 killer · [A-Z]/);
  await player.hears(1, 1, "blank, in the cage of 6 at r1c1");
});

test("New makes a variant, and drawings that may be rules are named", async ({ player, page }) => {
  await player.visit();
  await player.press("New");
  await page.getByRole("combobox", { name: "Kind" }).selectOption("Thermo");
  await player.choose("6");
  await player.press("Make a puzzle");
  await expect(player.verdict).toContainText("One solution Medium");
  await expect(card(player, "Rules")).toContainText("thermometer");

  const ruleset = "<b>Lines</b> are prime.";
  await player.paste(JSON.stringify({ ...KILLER, ruleset, line: [{ lines: [["R1C1", "R2C1"]] }] }));
  await expect(player.verdict).toContainText("unread");
  await receive(player, await player.shared("Link"));
  await expect(card(player, "Rules")).toContainText(ruleset);
});

test("the lesson on a technique of killers is drawn and practised with its cages", async ({
  player,
  page,
}) => {
  await player.visit();
  await player.press("New", "Practise a technique", /^[\d.]+ Innie or outie /);
  await expect(page.getByRole("dialog").locator(".overlay text").first()).toBeVisible();
  await player.press("Practise it");
  await expect(card(player, "Rules")).toContainText("cage");
  await expect(player.verdict).toContainText("One solution");
});

test.describe("from a newspaper, by touch,", () => {
  test.use({ hasTouch: true });

  test("a killer is entered, and its slips are caught", async ({ player, page }) => {
    await player.visit();
    await startEntering(player, "Killer");
    const [draw, guide] = [await fingerOf(player), card(player, "Entering")];
    await draw([0, 1]);
    await player.button("2").tap();
    await expect(guide).toContainText("says 2, but 2 cells add up to 3 to 17");
    await player.button("0").tap();
    await player.hears(1, 2, "blank, possible typo, picked, in the cage of 20 at r1c1");
    await audit(page);
    await player.press("Undo");
    await expect(guide).toContainText("0 cages, 81 cells to go");
    await player.press("Erase");

    await draw([0, 1]);
    await page.keyboard.type("17");
    await draw([3, 4, 5]);
    await player.press("Undo");
    await expect(guide).toContainText("1 cage, 79 cells to go");
    await expect(guide).toContainText("Drag across the cells");
    await player.press("Undo");

    for (const [place, { cells, sum }] of CAGES.entries()) {
      await draw(cells);
      await page.keyboard.type(String(place === 0 ? sum + 1 : sum));
    }
    await player.reload();
    await expect(guide).toContainText(/add up to \d+6, and should make/);
    await draw([1]);
    await player.button("6").tap();
    await player.press("Start playing", "Solve");
    await player.sees(KILLER_SOLUTION);
  });

  test("a jigsaw is entered, and no region has the wrong size", async ({ player, page }) => {
    await player.visit();
    await startEntering(player, "Jigsaw");
    const [draw, guide] = [await fingerOf(player), card(player, "Entering")];
    await draw([1, 2, 3, 4, 13, 12, 11, 10, 9, 18]);
    await expect(guide).toContainText("10 cells are picked, and a region has 9");
    await draw([18]);
    await expect(guide).toContainText("shut in one cell at r1c1");
    await player.press("Share");
    await expect(page.getByRole("dialog")).toContainText("Draw the rest");
    await player.press("Close", "Games");
    await expect(player.rows.first()).toContainText("9×9 jigsaw · Regions missing");
    await player.press("Close", "Undo");

    for (const cells of sample.REGIONS.slice(0, -1)) await draw(cells);
    await player.press("Enter the givens");
    await player.cell(1, 1).tap();
    await page.keyboard.type(sample.JIGSAW);
    await player.press("Start playing", "Solve");
    await player.sees(sample.JIGSAW_SOLUTION);
  });

  test("a diagonal puzzle is entered, and its diagonals are houses", async ({ player }) => {
    await player.visit();
    await startEntering(player, "Diagonal");
    await player.write(1, 1, "4");
    await player.write(9, 9, "4");
    await player.hears(1, 1, "given 4, possible typo, clashes, breaks a rule");
    await expect(player.verdict).toContainText("No solution");
  });
});
