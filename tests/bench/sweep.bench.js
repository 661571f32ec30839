// Times sweeps natively and in wasm, each as a ratio to a scalar baseline in the same run.
// PEER may name another program that takes the baseline's arguments.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { load } from "../../dist/lib/api.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const [baseline, peer] = ["target/scalar_baseline", process.env.PEER];
const bricks = await load();

const WORKS = [
  { family: "{a,b,512} for b=2..511, a=1..b-1", scalar: ["slice", "512"], repeats: 5 },
  { family: "sets with max 24", scalar: ["census", "24"], repeats: 1 },
];

const sums = (summary) => `${summary.sets} ${summary.sum_preperiod} ${summary.sum_period}`;
const output = (program, args) => execFileSync(program, args, { encoding: "utf8" });

function contenders({ family, scalar }) {
  const scalarRun = (program) => () =>
    output(program, scalar).trim().split(" ").slice(0, 3).join(" ");
  const native = (threads) => () =>
    sums(
      JSON.parse(
        output("target/release/bricks", [
          "sweep",
          family,
          "--summary",
          "--json",
          `--threads=${threads}`,
        ]),
      ),
    );
  const wasm = (threads) => async () =>
    sums(await bricks.sweep(family, { summary: true, threads }));
  return [
    { name: "scalar baseline", run: scalarRun(baseline) },
    ...(peer ? [{ name: "peer", run: scalarRun(peer) }] : []),
    { name: "native, 1 thread", run: native(1), isFast: true },
    { name: "native, 2 threads", run: native(2), isFast: true, doubles: true },
    { name: "wasm, 1 worker", run: wasm(1), isFast: true },
    { name: "wasm, 2 workers", run: wasm(2), isFast: true, doubles: true },
  ];
}

console.log(
  `${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}; the best of ${ROUNDS} rounds`,
);
for (const work of WORKS) {
  const entries = contenders(work).map((entry) => ({ ...entry, seconds: Infinity }));
  let expected;
  // The contenders take turns, so that a slow spell of the machine falls on them all.
  for (let round = 0; round < ROUNDS; round++) {
    for (const entry of entries) {
      for (let repeat = 0; repeat < (entry.isFast ? work.repeats : 1); repeat++) {
        const started = performance.now();
        const found = await entry.run();
        entry.seconds = Math.min(entry.seconds, (performance.now() - started) / 1000);
        expected ??= found;
        if (found !== expected) throw new Error(`${entry.name} gave ${found}, not ${expected}`);
      }
    }
  }
  console.log(`\n${work.family}\n  sets, preperiods and periods, equal in all: ${expected}`);
  for (const [index, { name, seconds, doubles }] of entries.entries()) {
    const gain = doubles ? `  (${(entries[index - 1].seconds / seconds).toFixed(2)}× one)` : "";
    console.log(
      `  ${name.padEnd(18)}${seconds.toFixed(3).padStart(8)} s${(entries[0].seconds / seconds).toFixed(1).padStart(7)}×${gain}`,
    );
  }
}
