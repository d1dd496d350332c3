// Times each feature on one puzzle, a usual input and ten times that. The rows and the puzzles are
// those of `ninefold-bench --features`. It needs Linux.
//
//     npm run bench -- PICTURE [FEATURE]...

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import * as ninefold from "ninefold";

const SECONDS = 0.3;
const MOST_SINGLES = 2000;
const seed = 2027;
/** @type {ninefold.GenerateOptions} */
const KILLER = { seed, variant: "killer", difficulty: "medium" };

const [path = "", ...names] = process.argv.slice(2);
const pictureFile = resolve(process.env.INIT_CWD ?? ".", path);
const picture = readFileSync(pictureFile);

/**
 * @typedef {{ puzzles: string[], solutions: string[], cells: Uint8Array, text: string }} Sample
 * @typedef {(puzzle: string, solution: string, index: number) => unknown} Single
 */

/**
 * @param {Iterable<ninefold.Step>} steps
 * @param {string} solution
 */
function areSound(steps, solution) {
  const holds = (/** @type {{ row: number, column: number, digit: number }} */ it) =>
    solution[9 * it.row + it.column - 10] === String(it.digit);
  return [...steps].every((step) => step.placements.every(holds) && !step.removals.some(holds));
}

/**
 * Each call says whether its answers were right.
 * @type {Record<string, [usual: number, single: Single, batch?: (sample: Sample) => unknown]>}
 */
const FEATURES = {
  solve: [
    100_000,
    (puzzle, solution) => ninefold.solve(puzzle) === solution,
    (it) => ninefold.solveBatch(it.cells).counts.every((count) => count === 1),
  ],
  count: [
    100_000,
    (puzzle) => ninefold.count(puzzle) === 1,
    (it) => ninefold.countBatch(it.cells).every((count) => count === 1),
  ],
  check: [2000, (puzzle) => ninefold.check(puzzle).verdict === "unique"],
  mark: [10_000, (puzzle, solution) => ninefold.mark(puzzle, solution).outcome === "correct"],
  candidates: [
    1000,
    (puzzle, solution) => `${ninefold.candidates(puzzle, { exact: true })[0]}` === solution[0],
  ],
  rate: [
    1000,
    (puzzle) => ninefold.rate(puzzle).er,
    (it) => !ninefold.rateBatch(it.cells).includes(null),
  ],
  hint: [1000, (puzzle, solution) => areSound(ninefold.hint(puzzle).steps, solution)],
  explain: [200, (puzzle, solution) => areSound(ninefold.explain(puzzle), solution)],
  steps: [10, (puzzle, solution) => areSound(ninefold.steps(puzzle), solution)],
  generate: [
    2000,
    (puzzle, _, start) => ninefold.generate({ seed, start }).puzzle === puzzle,
    (it) =>
      ninefold.generateBatch(it.puzzles.length, { seed }).puzzles.at(-1) === it.puzzles.at(-1),
  ],
  minimize: [2000, (_, solution) => ninefold.minimize(solution).includes(".")],
  shuffle: [10_000, (_, full, index) => !ninefold.shuffle(full, { seed: 1, index }).includes(".")],
  canonical: [
    10_000,
    (puzzle) => ninefold.canonical(puzzle)[0] === ".",
    (it) => ninefold.canonicalBatch(it.cells)[0] === 0,
  ],
  read: [
    10_000,
    (puzzle) => ninefold.read(puzzle).length === 1,
    (it) => ninefold.read(it.text).length === it.puzzles.length,
  ],
  write: [10_000, (puzzle) => ninefold.write(puzzle) === puzzle],
  print: [
    200,
    (puzzle) => ninefold.svg(puzzle).startsWith("<svg"),
    (it) => ninefold.pdf(it.puzzles).length,
  ],
  scan: [3, () => ninefold.scan(picture).sure],
  "killer solve": [
    100,
    (puzzle, solution) => ninefold.solve(puzzle) === solution,
    (it) => ninefold.solveBatch(it.puzzles).solutions.at(-1) === it.solutions.at(-1),
  ],
  "killer explain": [20, (puzzle, solution) => areSound(ninefold.explain(puzzle), solution)],
  "killer generate": [
    100,
    (puzzle, _, start) => ninefold.generate({ ...KILLER, start }).puzzle === puzzle,
    (it) => ninefold.generateBatch(it.puzzles.length, KILLER).puzzles.at(-1) === it.puzzles.at(-1),
  ],
};

/**
 * @param {number} count
 * @param {ninefold.GenerateOptions} options
 * @returns {Sample}
 */
function sample(count, options) {
  // One run holds only so many puzzles.
  const runs = Array.from({ length: Math.ceil(count / 100_000) }, (_, run) =>
    ninefold.generateBatch(Math.min(count, 100_000), { ...options, start: 100_000 * run }),
  );
  const puzzles = runs.flatMap((run) => run.puzzles);
  const cells = new Uint8Array(Buffer.from(puzzles.join(""))).map((it) => Math.max(it - 48, 0));
  return {
    puzzles,
    solutions: runs.flatMap((run) => run.solutions),
    cells,
    text: puzzles.join("\n"),
  };
}

/**
 * The least time of three or more runs, in microseconds for each puzzle.
 * @param {() => unknown} work
 * @param {number} count
 */
function micros(work, count) {
  let least = Infinity;
  const end = performance.now() + 1000 * SECONDS;
  for (let runs = 0; runs < 3 || performance.now() < end; runs++) {
    const start = performance.now();
    assert(work(), "an answer is wrong");
    least = Math.min(least, performance.now() - start);
  }
  return ((1000 * least) / count).toFixed(3);
}

const peakKilobytes = () =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]);

/** @param {string} name */
function printRow(name) {
  const [count, single, batch] = FEATURES[name] ?? assert.fail(`there is no feature ${name}`);
  const options = name.startsWith("killer") ? KILLER : { seed };
  const [usual, large] = [sample(count, options), sample(10 * count, options)];
  const singly = (/** @type {Sample} */ it, length = it.puzzles.length) =>
    it.puzzles.slice(0, length).every((puzzle, at) => single(puzzle, it.solutions[at] ?? "", at));
  const [whole, singles] = [batch ?? singly, Math.min(count, MOST_SINGLES)];

  writeFileSync("/proc/self/clear_refs", "5"); // This resets the peak.
  const before = peakKilobytes();
  whole(large);
  const added = Math.round((peakKilobytes() - before) / 1000);
  const times = [
    micros(() => singly(usual, singles), singles),
    micros(() => whole(usual), count),
    micros(() => whole(large), 10 * count),
  ];
  console.log(`| ${[name, count, ...times, added].join(" | ")} |`);
}

if (names.length === 1) {
  names.forEach(printRow);
} else {
  console.log("| Feature | Usual | µs for one | µs each, usual | µs each, ten times | MB added |");
  console.log("|---|--:|--:|--:|--:|--:|");
  // A module's memory never shrinks, so each feature gets a process of its own.
  for (const name of names.length > 0 ? names : Object.keys(FEATURES)) {
    execFileSync(process.execPath, [`${process.argv[1]}`, pictureFile, name], { stdio: "inherit" });
  }
}
