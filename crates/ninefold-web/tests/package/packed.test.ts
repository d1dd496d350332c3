// The package as a user gets it: packed, and installed in a folder outside the checkout.

import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { INKALA, INKALA_SOLUTION } from "../puzzles.js";
import { serve } from "../server.js";

const CRATE = join(import.meta.dirname, "../..");

let folder: string;

function node(...args: string[]): string {
  return execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" }).trim();
}

function script(code: string): string {
  return node("--input-type=module", "--eval", `import * as ninefold from "ninefold"; ${code}`);
}

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  const shell = (line: string) => execSync(line, { cwd: folder, encoding: "utf8" }).trim();
  const packed = shell(`npm pack --silent --ignore-scripts "${CRATE}"`);
  shell(`npm install --silent --offline --no-audit --no-fund ./${packed}`);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("it solves through import and through require", () => {
  expect(script(`console.log(ninefold.solve("${INKALA}"))`)).toBe(INKALA_SOLUTION);
  const required = `require("ninefold").solve("${INKALA}")`;
  expect(node("--no-warnings", "--input-type=commonjs", "--print", required)).toBe(INKALA_SOLUTION);
});

test("a seed gives the same puzzles as the command line", () => {
  // Cargo may have to build the command first.
  test.setTimeout(900_000);
  const requests = [
    { seed: 7 },
    { seed: 8, start: 5_000_000_000, difficulty: "hard", symmetry: "rotate180" },
    { seed: 9, size: 6 },
    { seed: 10, size: 12, difficulty: "easy" },
  ];
  for (const request of requests) {
    const flags = Object.entries(request).map(([name, value]) => `--${name}=${value}`);
    const command = ["run", "-q", "-p", "ninefold-cli", "--", "generate", "-n5", ...flags];
    const expected = execFileSync("cargo", command, { cwd: CRATE, encoding: "utf8" }).trim();
    const call = `ninefold.generateBatch(5, ${JSON.stringify(request)})`;
    expect(script(`console.log(${call}.puzzles.join("\\n"))`)).toBe(expected);
  }
});

test("its types follow the form of the puzzle", () => {
  const program = `import { generate, solve } from "ninefold";
    export const line: string = solve(generate().puzzle);
    export const rows: number[][] = solve([[1]]);
    // @ts-expect-error
    generate({ difficulty: "fiendish" });`;
  writeFileSync(join(folder, "typed.ts"), program);
  const tsc = join(CRATE, "node_modules/typescript/bin/tsc");
  expect(node(tsc, "--noEmit", "--strict", "--module", "nodenext", "typed.ts")).toBe("");
});

test("it works in a browser, through a bundler with no configuration", async ({ page }) => {
  const html = `<script type="module">
    import { solve } from "ninefold";
    document.title = solve("${INKALA}");
  </script>`;
  writeFileSync(join(folder, "index.html"), html);
  await build({ root: folder, base: "./", configFile: false, logLevel: "error" });
  const site = await serve(join(folder, "dist"));
  await page.goto(site.address);
  await expect(page).toHaveTitle(INKALA_SOLUTION).finally(site.close);
});
