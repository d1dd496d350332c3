// Installs what the build and the tests need, where it is missing.

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { npm, onPath, output, run } from "./commands.js";

export const TARGET = "wasm32-unknown-unknown";

/** conda-forge's standard libraries work only with its own compiler of the same version. */
const CONDA_RUST = "1.94.0";

export function setUpPackages() {
  const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
  if (!installed || installed.mtimeMs < statSync("package-lock.json").mtimeMs) {
    // `npm pack --dry-run` hands its flag down, and NODE_ENV may ask for no development packages.
    npm("ci", "--include=dev", "--no-dry-run", "--no-audit", "--no-fund");
  }
}

/**
 * The environment in which cargo can build for WebAssembly.
 * @returns {NodeJS.ProcessEnv}
 */
export function setUpRust() {
  if (
    onPath("rustc") &&
    existsSync(output("rustc", ["--print=target-libdir", "--target", TARGET]))
  ) {
    return {};
  }
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const prefix = join(cache, "ninefold", `rust-${CONDA_RUST}-wasm`);
  if (!existsSync(join(prefix, "lib", "rustlib", TARGET))) {
    if (spawnSync("rustup", ["target", "add", TARGET], { stdio: [0, 2, 2] }).status === 0)
      return {};
    if (!onPath("micromamba")) {
      throw new Error(`Rust cannot build for ${TARGET}: install rustup or micromamba.`);
    }
    console.error(`rustup could not add the target, so Rust comes from conda-forge: ${prefix}`);
    const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
    run("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  }
  return { PATH: join(prefix, "bin") + delimiter + process.env.PATH };
}

/**
 * The path of a browser, which root on Debian installs if it is missing.
 * @param {string[]} names What its program may be called. The first is also Debian's package.
 */
function browser(...names) {
  const find = () => names.map(onPath).find(Boolean);
  if (!find() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", ["update", "-qq"]);
    const install = ["install", "-y", "-qq", "--no-install-recommends", `${names[0]}`];
    run("apt-get", install, { DEBIAN_FRONTEND: "noninteractive" });
  }
  return find();
}

/** The variables that name the tests' browsers. Where one is empty, they use Playwright's own. */
export function setUpBrowsers() {
  const { env } = process;
  // The shell has no windows to set up, and so runs the tests in half the time.
  const chromiums = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const CHROMIUM = env.CHROMIUM || browser(...chromiums) || "";
  const FIREFOX = env.FIREFOX || browser("firefox-esr", "firefox") || "";
  if (!CHROMIUM) npm("exec", "--", "playwright", "install", "chromium");
  if (!FIREFOX) npm("exec", "--", "playwright", "install", "firefox");
  return { CHROMIUM, FIREFOX };
}
