// The package as a user gets it: packed, and installed in a folder outside the checkout.

import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import * as esbuild from "esbuild";
import { photo } from "../pictures.js";
import { INKALA, INKALA_SOLUTION } from "../puzzles.js";
import { type Site, serve } from "../server.js";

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

test("the manual entry point scans once it has been given the scanner", async ({ browser }) => {
  writeFileSync(join(folder, "photo.jpg"), await photo(browser, INKALA));
  const program = `import { readFileSync } from "node:fs";
    import { initScanner, scan } from "ninefold/manual";
    const read = () => console.log(scan(readFileSync("photo.jpg")).puzzle);
    try { read(); } catch (error) { console.log(error.message); }
    await initScanner(readFileSync(new URL(import.meta.resolve("ninefold/scanner.wasm"))));
    read();`;
  expect(node("--input-type=module", "--eval", program)).toBe(
    `await initScanner before the first scan\n${INKALA}`,
  );
});

test("the manual entry point says that it has to be started", () => {
  const program = `import { generate } from "ninefold/manual";
    try { generate(); } catch (error) { console.log(error.code, error.message); }`;
  expect(node("--input-type=module", "--eval", program)).toBe(
    "invalid-input await init before the first call",
  );
});

test("a seed gives the same puzzles as the command line", () => {
  // Cargo may have to build the command first.
  test.setTimeout(900_000);
  const built = process.env.NINEFOLD_COMMAND;
  const program = built ?? "cargo";
  const before = built ? [] : ["run", "-q", "-p", "ninefold-cli", "--"];
  const requests = [
    { seed: 7 },
    { seed: 8, start: 5_000_000_000, difficulty: "hard", symmetry: "rotate180" },
    { seed: 9, size: 6 },
    { seed: 10, size: 12, difficulty: "easy" },
    { seed: 11, variant: "killer,diagonal" },
  ];
  for (const request of requests) {
    const flags = Object.entries(request).map(([name, value]) => `--${name}=${value}`);
    const command = [...before, "generate", "-n5", ...flags];
    const expected = execFileSync(program, command, { cwd: CRATE, encoding: "utf8" }).trim();
    const call = `ninefold.generateBatch(5, ${JSON.stringify(request)})`;
    expect(script(`console.log(${call}.puzzles.join("\\n"))`)).toBe(expected);
  }
});

for (const [compiler, module, file] of [
  ["typescript", "nodenext", "typed.ts"],
  ["typescript", "commonjs", "typed.cts"],
  ["typescript5", "commonjs", "typed.ts"],
  ["typescript5", "node16", "typed.cts"],
] as const) {
  test(`its types follow the form of the puzzle: ${compiler}, ${module}`, () => {
    const program = `import { generate, scan, solve } from "ninefold";
      import { init } from "ninefold/manual";
      export const line: string = solve(generate().puzzle);
      export const rows: number[][] = solve([[1]]);
      export const cells = (pixels: ImageData): number[] => solve(scan(pixels).position);
      // @ts-expect-error
      generate({ difficulty: "fiendish" });
      // @ts-expect-error
      init();`;
    writeFileSync(join(folder, file), program);
    const tsc = join(CRATE, "node_modules", compiler, "bin/tsc");
    expect(
      node(tsc, "--noEmit", "--strict", "--skipDefaultLibCheck", "--module", module, file),
    ).toBe("");
  });
}

test.describe("with no configuration, it works in a browser through", () => {
  const page = (script: string) => `<!doctype html><script ${script}></script>`;

  test.beforeAll(() => {
    const program = `import { solve } from "ninefold"; document.title = solve("${INKALA}");`;
    writeFileSync(join(folder, "main.js"), program);
    writeFileSync(join(folder, "index.html"), page('type="module" src="./main.js"'));
  });

  async function opens(tab: Page, { address, close }: Pick<Site, "address" | "close">) {
    await tab.goto(address);
    await expect(tab).toHaveTitle(INKALA_SOLUTION).finally(close);
  }

  /** A program that never scans must not carry the scanner. */
  function lacksScanner(scripts: string) {
    const scanner = readFileSync(join(CRATE, "wasm/scanner_bg.wasm")).subarray(0, 3000);
    const texts = readdirSync(scripts).map((name) => readFileSync(join(scripts, name), "utf8"));
    expect(texts.some((text) => text.includes(scanner.toString("base64")))).toBe(false);
  }

  for (const name of ["vite", "vite7", "vite6"]) {
    test(`${name}, in development and when built`, async ({ page: tab }) => {
      const vite: typeof import("vite") = await import(name);
      const settings = { root: folder, base: "./", configFile: false, logLevel: "error" } as const;
      const server = await vite.createServer({
        ...settings,
        server: { host: "127.0.0.1", port: 0 },
      });
      const { resolvedUrls } = await server.listen();
      await opens(tab, { address: resolvedUrls?.local[0] ?? "", close: () => server.close() });

      await vite.build(settings);
      lacksScanner(join(folder, "dist/assets"));
      await opens(tab, await serve(join(folder, "dist")));
    });
  }

  test("esbuild", async ({ page: tab }) => {
    const outdir = join(folder, "bundled");
    mkdirSync(outdir);
    writeFileSync(join(outdir, "index.html"), page('src="main.js"'));
    await esbuild.build({ entryPoints: [join(folder, "main.js")], bundle: true, outdir });
    lacksScanner(outdir);
    await opens(tab, await serve(outdir));
  });

  test("esbuild, when it scans", async ({ page: tab, browser }) => {
    const [outdir, file] = [join(folder, "scanning"), await photo(browser, INKALA)];
    const contents = `import { scan, solve } from "ninefold";
      document.title = solve(scan(new Uint8Array([${[...file]}])).puzzle);`;
    mkdirSync(outdir);
    writeFileSync(join(outdir, "index.html"), page('src="stdin.js"'));
    await esbuild.build({ stdin: { contents, resolveDir: folder }, bundle: true, outdir });
    await opens(tab, await serve(outdir));
  });
});
