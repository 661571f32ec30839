// Times triples and a census on one thread as a visitor meets them: in wasm, the first call of a fresh instance.
// Each is a ratio to the scalar baseline in the same run. LARGEST=509 leaves out the slow slice.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const BASELINE = process.env.PEER || "target/scalar_baseline";
const slice = (c) => `{a,b,${c}} for b=2..${c - 1}, a=1..b-1`;
const sums = (summary) => `${summary.sets} ${summary.sum_preperiod} ${summary.sum_period}`;

function timed(program, args) {
  const started = performance.now();
  const text = execFileSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 30 });
  return { seconds: (performance.now() - started) / 1000, text };
}

/** A sweep in a new process. Loading the module is not timed, and compiling what it runs is. */
function inFreshWasm(family, summary) {
  const script = `const bricks = await (await import("./dist/lib/api.mjs")).load();
    await bricks.period("1");
    const [before, started] = [process.memoryUsage().rss, performance.now()];
    const result = await bricks.sweep(${JSON.stringify(family)}, { summary: ${summary}, threads: 1 });
    const seconds = (performance.now() - started) / 1000;
    const bytes = process.memoryUsage().rss - before;
    console.log(JSON.stringify({ seconds, bytes, result: result.length ?? result }));`;
  return JSON.parse(timed(process.execPath, ["--input-type=module", "-e", script]).text);
}

const command = (family, ...flags) =>
  timed("target/release/bricks", ["sweep", family, "--json", "--threads=1", ...flags]);

/** The contenders take turns, each keeps its best time, and all must find the same. */
function race(title, rounds, contenders) {
  const best = {};
  let expected;
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const { found, ...costs } = run();
      expected ??= found;
      if (found !== expected) throw new Error(`${name} gave ${found}, not ${expected}`);
      if (!(best[name]?.seconds < costs.seconds)) best[name] = costs;
    }
  }
  console.log(`\n${title}\n  equal in all: ${expected}`);
  const [first] = Object.values(best);
  for (const [name, { seconds, note = "" }] of Object.entries(best)) {
    const ratio = (first.seconds / seconds).toFixed(2);
    console.log(
      `  ${name.padEnd(18)}${seconds.toFixed(3).padStart(9)} s${ratio.padStart(8)}× ${note}`,
    );
  }
}

console.log(`${cpus()[0].model}, Node ${process.version}`);
const WORKS = [
  { family: slice(509), scalar: ["slice", 509], rounds: ROUNDS },
  { family: "sets with max 23", scalar: ["census", 23], rounds: ROUNDS },
  { family: slice(2048), scalar: ["slice", 2048], rounds: 1 },
];
for (const { family, scalar, rounds } of WORKS) {
  if (scalar[1] > Number(process.env.LARGEST ?? Infinity)) continue;
  race(family, rounds, {
    "scalar baseline"() {
      const { seconds, text } = timed(BASELINE, scalar.map(String));
      return { seconds, found: text.trim().split(" ").slice(0, 3).join(" ") };
    },
    native() {
      const { seconds, text } = command(family, "--summary");
      return { seconds, found: sums(JSON.parse(text)) };
    },
    "wasm, first call"() {
      const { seconds, result } = inFreshWasm(family, true);
      return { seconds, found: sums(result) };
    },
  });
}
race(`the rows of ${slice(1024)}`, ROUNDS, {
  "the command"() {
    const { seconds, text } = command(slice(1024));
    return { seconds, found: text.trimEnd().split("\n").length };
  },
  "sweep in Node"() {
    const { seconds, bytes, result } = inFreshWasm(slice(1024), false);
    return { seconds, found: result, note: `${Math.round(bytes / result)} bytes a row` };
  },
});
