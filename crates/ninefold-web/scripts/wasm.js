// Compiles the crate, and writes to wasm/ the package's modules, their glue, and the page's.

import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { output, run } from "./commands.js";
import { setUpRust, TARGET } from "./setup.js";

const FLAGS = [
  "-Ctarget-feature=+simd128",
  // A module that does not ask for variants is linked without their code.
  "--cfg=variants_on_request",
  // Against the default of 225, the first load is 7 KB smaller, and the hardest ratings 4% slower.
  "-Cllvm-args=-inline-threshold=75",
  // This keeps the builder's home folder out of the module's messages.
  `--remap-path-prefix=${homedir()}=~`,
];

/** The solver and the techniques are built for speed; what merely feeds them, for size. */
const PROFILE = [
  "profile.release.lto='fat'",
  "profile.release.codegen-units=1",
  "profile.release.panic='abort'",
  "profile.release.debug=false",
  "profile.release.incremental=false",
  "profile.release.opt-level='s'",
  "profile.release.package.ninefold.opt-level=2",
  "profile.release.package.ninefold-scan.opt-level=2",
  "profile.release.package.ninefold-print.opt-level='z'",
  "profile.dev.opt-level=0",
  "profile.dev.package.lzma-rust2.opt-level=2",
  `target.${TARGET}.rustflags=${JSON.stringify(FLAGS)}`,
];

/** The package's modules, each with its file. */
const PACKAGE_MODULES = { ninefold: "ninefold_web.wasm", scanner: "examples/scanner.wasm" };

/**
 * The page's modules, each with the package's module whose glue it uses, and the exports that are
 * cut out since it is never asked for them. One with no file is cut out of the package's own.
 * @type {Record<string, { like: keyof typeof PACKAGE_MODULES, file?: string, unused: RegExp }>}
 */
const PAGE_MODULES = {
  first: { like: "ninefold", file: "examples/page_first.wasm", unused: /^solutions$/ },
  help: {
    like: "ninefold",
    file: "examples/page_help.wasm",
    unused: /^(solutions|canonical|minimize|shuffle|exactCandidates)$/,
  },
  printing: { like: "ninefold", unused: /^(?!__|memory$|pdf$)/ },
  scanner: { like: "scanner", unused: /^scanFile$/ },
};

/**
 * The glue starts a module only once, and `unload` lets the page put a fuller one in its place.
 * Until one is started, a call says so.
 */
const UNLOAD = `
export function unload() {
    wasmModule = undefined;
    wasm = new Proxy({}, {
        get() { throw new NinefoldError("invalid-input", "await init before the first call"); },
    });
}
unload();
`;

const INLINE_TYPE = "declare const base64: string;\nexport default base64;\n";

/** @param {string} name One of the package's modules. */
function exportsOf(name) {
  const module = new WebAssembly.Module(readFileSync(`wasm/${name}_bg.wasm`));
  return WebAssembly.Module.exports(module).map((it) => it.name);
}

const LAST_WRITTEN = "wasm/package.json";

/**
 * Whether wasm/ is newer than all that it is made from.
 * @param {string} built The folder of the compiled modules.
 */
function isFresh(built) {
  const own = Object.values(PAGE_MODULES).flatMap(({ file }) => file ?? []);
  const modules = [...Object.values(PACKAGE_MODULES), ...own].map((file) => join(built, file));
  const tools = ["scripts/wasm.js", "../ninefold-bindgen/src/main.rs", "../../Cargo.lock"];
  const written = statSync(LAST_WRITTEN, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return [...modules, ...tools].every((file) => statSync(file).mtimeMs < written);
}

export function buildWasm() {
  const env = { ...setUpRust(), CARGO_INCREMENTAL: "0" };
  const workspace = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  // A folder of its own, so that this profile never evicts the native build.
  const folder = join(workspace.target_directory, "web");
  const settings = ["--target-dir", folder, ...PROFILE.flatMap((line) => ["--config", line])];
  // Flags meant for the host would replace the one that turns SIMD on.
  const forWasm = { ...env, RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
  const targets = ["-p", "ninefold-web", "--lib", "--examples"];
  run("cargo", ["build", ...targets, "--release", "--target", TARGET, ...settings], forWasm);

  const tool = ["run", "-q", "-p", "ninefold-bindgen", "--features", "tool", ...settings, "--"];
  const bindgen = (/** @type {string[]} */ ...args) => run("cargo", [...tool, ...args], env);
  const built = join(folder, TARGET, "release");
  if (isFresh(built)) return;
  rmSync("wasm", { recursive: true, force: true });
  for (const [name, file] of Object.entries(PACKAGE_MODULES)) {
    bindgen("glue", join(built, file), name, "wasm");
    const base64 = readFileSync(`wasm/${name}_bg.wasm`, "base64");
    writeFileSync(`wasm/${name}.inline.js`, `export default "${base64}";\n`);
    writeFileSync(`wasm/${name}.inline.d.ts`, INLINE_TYPE);
  }
  const glue = readFileSync("wasm/ninefold.js", "utf8");
  const startsOnce = glue.replaceAll("if (wasm !== undefined)", "if (wasmModule !== undefined)");
  writeFileSync("wasm/ninefold.js", startsOnce + UNLOAD);
  appendFileSync("wasm/ninefold.d.ts", "export function unload(): void;\n");

  mkdirSync("wasm/page");
  for (const [name, { like, file = PACKAGE_MODULES[like], unused }] of Object.entries(
    PAGE_MODULES,
  )) {
    const packed = join(folder, `${name}.xz`);
    const cut = exportsOf(like).filter((it) => unused.test(it));
    bindgen("pack", join(built, file), like, packed, ...cut);
    writeFileSync(`wasm/page/${name}.txt`, readFileSync(packed, "base64"));
  }
  // This lets a bundler leave out the scanner's glue where it is not used.
  writeFileSync(LAST_WRITTEN, '{ "type": "module", "sideEffects": false }\n');
}
