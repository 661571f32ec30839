// Times `check` against a plain sweep of the same family, natively and in wasm, on one thread.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { load } from "../../dist/lib/api.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const bricks = await load();

const WARD =
  "c != a+b implies period = gcd(if period divides a+b then a+b else 0, " +
  "if period divides a+c then a+c else 0, if period divides b+c then b+c else 0)";
const WORKS = {
  "{a,b,512}": ["preperiod = 0", "(a+b) mod period = 0 or period > 100"],
  "{a,b,c} for c=3..160, b=2..c-1, a=1..b-1": ["preperiod = 0", WARD],
  "sets with max 21": ["period < 5000", "preperiod = 0", "max <= 2*min implies period = min+max"],
};

/** Each way to run gives the number of sets. A claim that fails is an answer here. */
const RUNNERS = {
  native(family, claim) {
    const command = claim ? ["check", claim, family] : ["sweep", family, "--summary"];
    let output;
    try {
      output = execFileSync("target/release/bricks", [...command, "--json", "--threads=1"]);
    } catch (error) {
      if (error.status !== 1) throw error;
      output = error.stdout;
    }
    return JSON.parse(output)[claim ? "checked" : "sets"];
  },
  async wasm(family, claim) {
    if (claim) return (await bricks.check(claim, family, { threads: 1 })).checked;
    return (await bricks.sweep(family, { summary: true, threads: 1 })).sets;
  },
};

console.log(`${cpus()[0].model}, Node ${process.version}; the best of ${ROUNDS} rounds`);
for (const [family, claims] of Object.entries(WORKS)) {
  const entries = [undefined, ...claims].map((claim) => ({
    claim,
    native: Infinity,
    wasm: Infinity,
  }));
  let expected;
  // The contenders take turns, so that a slow spell of the machine falls on them all.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, run] of Object.entries(RUNNERS)) {
      for (const entry of entries) {
        const started = performance.now();
        const sets = await run(family, entry.claim);
        entry[name] = Math.min(entry[name], (performance.now() - started) / 1000);
        expected ??= sets;
        if (sets !== expected) throw new Error(`${entry.claim} saw ${sets} sets, not ${expected}`);
      }
    }
  }
  console.log(`\n${family}: ${expected} sets; seconds, and the share of a sweep's speed`);
  for (const entry of entries) {
    const times = Object.keys(RUNNERS).map((name) => {
      const share = Math.round((100 * entries[0][name]) / entry[name]);
      return `${name} ${entry[name].toFixed(3)} ${`${share}%`.padStart(6)}`;
    });
    console.log(
      `  ${times.join("   ")}   ${entry.claim === WARD ? "Ward" : (entry.claim ?? "sweep")}`,
    );
  }
}
