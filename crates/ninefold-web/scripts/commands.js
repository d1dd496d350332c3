// Finding and running other programs.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * Runs a program with its output shown, and throws if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = {}) {
  // Standard output is left to npm, which prints the name of a packed file there.
  execFileSync(program, args, { stdio: [0, 2, 2], env: { ...process.env, ...env } });
}

/**
 * Runs npm: the one that started this script, if any, since Windows has it only as a batch file.
 * @param {string[]} args
 */
export function npm(...args) {
  const script = process.env.npm_execpath;
  if (script) run(process.execPath, [script, ...args]);
  else run("npm", args);
}

/**
 * What a program prints.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  return execFileSync(program, args, { encoding: "utf8" }).trim();
}

/**
 * The full path of a program on PATH.
 * @param {string} name
 */
export function onPath(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, file)).find(existsSync);
}
