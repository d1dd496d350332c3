import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { generate } from "ninefold";
import { FORUM, withCell } from "../puzzles.js";
import { DIST, test } from "./player.js";

async function audit(page: Page) {
  const { violations } = await page.evaluate<axe.AxeResults>(`${axe.source}; axe.run()`);
  const places = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect(places.slice(0, 5)).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 1280],
] as const) {
  test(`every view is accessible and fits, ${colorScheme} at ${width} pixels`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await player.visit();
    await audit(page);

    await player.paste(withCell(FORUM, 1, "3"));
    await page.getByText("What is wrong").waitFor();
    await audit(page);

    await player.paste(generate({ seed: 3, needs: "chain" }).puzzle);
    await player.press("Fill marks", "Hint", "Tell me more", "Show the move");
    await audit(page);

    await player.turnTo("Steps");
    await page.getByText(/^Step 1 of \d+,/).waitFor();
    await player.press("Go to the hardest");
    await audit(page);

    await player.turnTo("Engines");
    await player.press("Watch", "Compare");
    await page.getByRole("rowheader", { name: "sat" }).waitFor();
    await audit(page);

    await player.turnTo("Play");
    for (const name of ["New", "Open", "Share", "Print", "Settings"]) {
      await player.press(name);
      await audit(page);
      await page.keyboard.press("Escape");
      await expect(player.button(name)).toBeFocused();
    }
  });
}

test("the whole page is under 400 KB compressed", () => {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter((it) =>
    it.isFile(),
  );
  const sizes = files.map(
    (file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length,
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(400_000);
});
