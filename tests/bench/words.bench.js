// Times words and their factors at two sizes, natively and in wasm. Linear work takes ten times as
// long at the larger. The factors are also counted with sets of substrings, as a baseline.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { load } from "../../dist/lib/api.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SIZES = [1e6, 1e7];
const LONGEST = 30;
const bricks = await load();

const native = (word, options) => {
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const run = { encoding: "utf8", maxBuffer: 2 ** 28 };
  return JSON.parse(execFileSync("target/release/bricks", ["word", word, "--json", ...flags], run));
};

/** The best time in milliseconds, and the result. */
async function time(run, rounds = ROUNDS) {
  let [best, result] = [Infinity];
  while (rounds-- > 0) {
    const started = performance.now();
    result = await run();
    best = Math.min(best, performance.now() - started);
  }
  return [best, result];
}

const shown = (milliseconds) => `${milliseconds.toFixed(0).padStart(6)} ms`;

/** Prints both engines at both sizes, and gives wasm's time and answer at the smaller. */
async function compare(word, optionsFor) {
  const runs = [];
  for (const [name, engine] of Object.entries({ native, wasm: bricks.word })) {
    const pair = [];
    for (const size of SIZES) pair.push(await time(() => engine(word, optionsFor(size))));
    const [[small], [large]] = pair;
    const ratio = `${(large / small).toFixed(1).padStart(6)}×`;
    console.log(`  ${word.padEnd(28)}${name.padEnd(7)}${shown(small)}${shown(large)}${ratio}`);
    runs.push(pair);
  }
  const [first, second] = runs.map((pair) => JSON.stringify(pair[1][1]));
  if (first !== second) throw new Error(`The engines differ on ${word}`);
  return runs[1][0];
}

console.log(`${cpus()[0].model}, Node ${process.version}; the best of ${ROUNDS} rounds`);
console.log("\n10^6 and 10^7 letters");
for (const word of ["fibonacci", "a->ab,b->b", "sturmian(sqrt(2)-1, 1/3)", "arnoux-rauzy(aabc)"])
  await compare(word, (length) => ({ length }));

console.log(`\nthe factors of each length to ${LONGEST}, in 10^6 and 10^7 letters`);
for (const word of ["tribonacci", "thue-morse"]) {
  const [fast, { factors }] = await compare(word, (prefix) => ({ factors: LONGEST, prefix }));
  const { word: letters } = await bricks.word(word, SIZES[0]);
  const count = (_, length) => {
    const seen = new Set();
    for (let end = length; end <= letters.length; end++) seen.add(letters.slice(end - length, end));
    return seen.size;
  };
  const [slow, counts] = await time(() => factors.complexity.map(count), 1);
  if (String(counts) !== String(factors.complexity)) throw new Error(`The counts differ: ${word}`);
  const gain = `${(slow / fast).toFixed(0)}× the time of wasm`;
  console.log(`  ${"sets of substrings".padEnd(35)}${shown(slow)}   ${gain}`);
}
