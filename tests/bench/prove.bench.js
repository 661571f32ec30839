// Times `prove` on whole classes of families, natively and on one thread, and counts what it settles.
// The baseline is `sweep` on the first thousand members of the same families, which proves no theorem.

import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { randomFrom } from "../support.js";

/** The JSON of each command, and the processor seconds of them all. */
function run(commands) {
  const lines = commands.map((words) => `target/release/bricks --json '${words.join("' '")}'`);
  const input = `TIMEFORMAT="%U %S"; time { ${lines.join("\n")}\n}`;
  const { stdout, stderr } = spawnSync("bash", { input, encoding: "utf8", maxBuffer: 2 ** 30 });
  const [user, system] = stderr.trim().split("\n").at(-1).split(" ").map(Number);
  const results = stdout.trim().split("\n");
  return [results.map((line) => JSON.parse(line)), user + system];
}

/** Every increasing list of `count` moves up to `largest`. */
function fixedMoves(count, largest) {
  if (count === 0) return [[]];
  const lasts = Array.from({ length: largest }, (_, index) => index + 1);
  return lasts.flatMap((last) => fixedMoves(count - 1, last - 1).map((moves) => [...moves, last]));
}

console.log(cpus()[0].model);
for (const [count, largest] of [
  [2, 20],
  [3, 12],
]) {
  const sets = fixedMoves(count, largest);
  const [theorems, seconds] = run(sets.map((moves) => ["prove", `{${moves},c}`]));
  const ranges = sets.map((moves) => `{${moves},c} for c=${largest + 1}..${largest + 1000}`);
  const [, swept] = run(ranges.map((family) => ["sweep", family, "--summary", "--threads=1"]));
  const left = theorems.filter(({ status }) => status !== "proved").map(({ family }) => family);
  console.log(
    `${count} fixed moves up to ${largest}: ${sets.length - left.length} of ${sets.length} proved in ` +
      `${seconds.toFixed(1)} s, ${(seconds / swept).toFixed(1)} times a sweep of 1,000 members each`,
  );
  if (left.length > 0) console.log(`  not complete: ${left.join(" ")}`);
  if (count === 2 && left.length > 0) process.exitCode = 1;
}

/** Three or four moves such as 8s+2, with distinct coefficients up to 12 and constants up to 2. */
function growingFamily(random) {
  const [count, coefficients] = [3 + random(2), new Set()];
  while (coefficients.size < count) coefficients.add(1 + random(12));
  const sorted = [...coefficients].sort((x, y) => x - y);
  return `{${sorted.map((coefficient) => `${coefficient}s+${random(3)}`)}}`;
}

const random = randomFrom(1);
const growing = Array.from({ length: 200 }, () => ["prove", growingFamily(random)]);
const [theorems, seconds] = run(growing);
const left = theorems.filter(({ status }) => status !== "proved").map(({ family }) => family);
console.log(`Moves that all grow: ${200 - left.length} of 200 proved in ${seconds.toFixed(1)} s`);
console.log(`  not complete: ${left.join(" ")}`);
for (const family of ["{s,4s,12s+1,16s+1}", "{3,7,10,c}"]) {
  const [[{ status }], seconds] = run([["prove", family]]);
  console.log(`${family}: ${status} in ${seconds.toFixed(1)} s`);
}

for (const count of [100, 1000]) {
  const [[{ cases }], seconds] = run([["prove", "{a,b,c}", `--max-cases=${count}`]]);
  const percent = 100 * cases.reduce((sum, { share }) => sum + share, 0);
  console.log(
    `{a,b,c}: ${cases.length} cases hold ${percent.toFixed(1)}%, in ${seconds.toFixed(1)} s`,
  );
}
