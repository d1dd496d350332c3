// Times the package on puzzles that it generates: each feature on one puzzle, on a usual input,
// and on ten times that. Arguments keep only the features whose names contain one of them.

import assert from "node:assert/strict";
import * as ninefold from "ninefold";

const SECONDS = 0.15;

const { puzzles, solutions } = ninefold.generateBatch(100_000, { seed: 2027 });
const cells = Uint8Array.from(Buffer.from(puzzles.join("")), (byte) => (byte > 48 ? byte - 48 : 0));

/**
 * A feature that takes one puzzle at a time.
 * @param {(puzzle: string, index: number) => unknown} call
 * @returns {(list: string[]) => unknown}
 */
const singly = (call) => (list) => list.map(call);

/** @type {[name: string, usual: number, call: (list: string[]) => unknown][]} */
const FEATURES = [
  ["solve", 10_000, singly((puzzle, at) => assert.equal(ninefold.solve(puzzle), solutions[at]))],
  ["solveBatch of text", 10_000, (list) => ninefold.solveBatch(list)],
  [
    "solveBatch of cells",
    10_000,
    (list) => ninefold.solveBatch(cells.subarray(0, 81 * list.length)),
  ],
  ["countBatch", 10_000, (list) => ninefold.countBatch(list)],
  ["generate", 200, singly((_, start) => ninefold.generate({ seed: 2027, start }))],
  ["generateBatch", 1000, (list) => ninefold.generateBatch(list.length, { seed: 2027 })],
  ["rate", 200, singly((puzzle) => ninefold.rate(puzzle))],
  ["rateBatch", 200, (list) => ninefold.rateBatch(list)],
  ["hint", 1000, singly((puzzle) => ninefold.hint(puzzle))],
  ["explain", 100, singly((puzzle) => [...ninefold.explain(puzzle)].length)],
  ["check", 200, singly((puzzle) => ninefold.check(puzzle))],
  ["minimize", 200, singly((_, at) => ninefold.minimize(solutions[at] ?? ""))],
  ["canonicalBatch", 1000, (list) => ninefold.canonicalBatch(list)],
  ["shuffle", 10_000, singly((puzzle, index) => ninefold.shuffle(puzzle, { seed: 1, index }))],
  ["read", 10_000, (list) => ninefold.read(list.join("\n"))],
  ["pdf", 100, (list) => ninefold.pdf(list, { solutions: true })],
];

/**
 * The least time of several runs, in microseconds for each puzzle.
 * @param {(list: string[]) => unknown} call
 * @param {string[]} list
 */
function time(call, list) {
  let least = Infinity;
  for (const end = performance.now() + 1000 * SECONDS; performance.now() < end; ) {
    const start = performance.now();
    call(list);
    least = Math.min(least, performance.now() - start);
  }
  return Number(((1000 * least) / list.length).toPrecision(3));
}

assert.deepEqual(ninefold.solveBatch(puzzles).solutions, solutions);

const wanted = process.argv.slice(2);
console.log("| Feature | usual input | µs for one | µs each, usual | µs each, ten times |");
console.log("|---|--:|--:|--:|--:|");
for (const [name, usual, call] of FEATURES) {
  if (wanted.length > 0 && !wanted.some((word) => name.includes(word))) continue;
  const times = [1, usual, 10 * usual].map((count) => time(call, puzzles.slice(0, count)));
  console.log(`| ${[name, usual, ...times].join(" | ")} |`);
}
console.log(`\nPeak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MiB`);
