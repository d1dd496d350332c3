// Someone at the page, who finds things by their roles and names.

import { join } from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Site, serve } from "../server.js";

export const DIST = join(import.meta.dirname, "../../dist");

export class Player {
  readonly page: Page;
  readonly site: Site;
  readonly verdict: Locator;
  readonly help: Locator;

  constructor(page: Page, site: Site) {
    this.page = page;
    this.site = site;
    this.verdict = page.getByRole("status");
    this.help = page.getByRole("region", { name: "Help" });
  }

  async visit(puzzle?: string) {
    await this.page.goto(
      this.site.address + (puzzle ? `?puzzle=${encodeURIComponent(puzzle)}` : ""),
    );
    await this.verdict.waitFor();
  }

  /** Pastes through the real clipboard. */
  async paste(text: string) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  async choose(name: string) {
    await this.page.getByRole("radio", { name, exact: true }).check();
  }

  async turnTo(name: string) {
    await this.page.getByRole("tab", { name }).click();
  }

  cell(row: number, column: number): Locator {
    return this.page.getByRole("gridcell", { name: `Row ${row}, column ${column}:` });
  }

  /** The digits on the board, with a dot for a blank. */
  line(): Promise<string> {
    const digit = (cell: Element) => cell.querySelector(".digit:not(.placed)")?.textContent ?? ".";
    return this.page.evaluate(
      `[...document.querySelectorAll("[role=gridcell]")].map(${digit}).join("")`,
    );
  }

  async sees(line: string) {
    await expect.poll(() => this.line()).toBe(line);
  }
}

/** Every test also fails on an error in the page, or a request that leaves its folder. */
export const test = base.extend<{ player: Player }>({
  permissions: ["clipboard-read", "clipboard-write"],
  player: async ({ page, context }, use) => {
    const site = await serve(DIST);
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (sent) => sent.url().startsWith(site.address) || faults.push(sent.url()));
    await use(new Player(page, site));
    site.close();
    expect(faults).toEqual([]);
  },
});
