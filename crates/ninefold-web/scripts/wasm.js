// Compiles the crate, and writes the module and its glue to wasm/.

import { homedir } from "node:os";
import { join } from "node:path";
import { output, run } from "./commands.js";
import { setUpRust, TARGET } from "./setup.js";

/** The second keeps the builder's home folder out of the module's messages. */
const FLAGS = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${homedir()}=~`];

/** The solver and the techniques are built for speed; what merely feeds them, for size. */
const PROFILE = [
  "profile.release.lto='fat'",
  "profile.release.codegen-units=1",
  "profile.release.panic='abort'",
  "profile.release.debug=false",
  "profile.release.incremental=false",
  "profile.release.opt-level='s'",
  "profile.release.package.ninefold.opt-level=3",
  "profile.release.package.ninefold-print.opt-level='z'",
  "profile.dev.opt-level=0",
  "profile.dev.package.lzma-rust2.opt-level=2",
  `target.${TARGET}.rustflags=${JSON.stringify(FLAGS)}`,
];

/** The exports that are left out of the page's copy of the module, to keep it small. */
const NOT_FOR_PAGE = [
  "solveBatch",
  "countBatch",
  "rateBatch",
  "canonicalBatch",
  "canonical",
  "minimize",
  "shuffle",
  "solutions",
  "svg",
];

export function buildWasm() {
  const env = { ...setUpRust(), CARGO_INCREMENTAL: "0" };
  const workspace = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  // A folder of its own, so that this profile never evicts the native build.
  const folder = join(workspace.target_directory, "web");
  const settings = ["--target-dir", folder, ...PROFILE.flatMap((line) => ["--config", line])];
  // Flags meant for the host would replace the one that turns SIMD on.
  const forWasm = { ...env, RUSTFLAGS: undefined, CARGO_ENCODED_RUSTFLAGS: undefined };
  run(
    "cargo",
    ["build", "-p", "ninefold-web", "--release", "--target", TARGET, ...settings],
    forWasm,
  );
  const module = join(folder, TARGET, "release", "ninefold_web.wasm");
  const tool = ["-p", "ninefold-bindgen", "--features", "tool"];
  run("cargo", ["run", ...tool, ...settings, "--", module, "wasm", ...NOT_FOR_PAGE], env);
}
