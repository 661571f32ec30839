// Times `check` against a plain sweep of the same family, natively and in wasm, on one thread.
// It counts processor time, which other work on the machine disturbs less.

import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { load } from "../../dist/lib/api.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 8);
const bricks = await load();

const WARD =
  "c != a+b implies period = gcd(if period divides a+b then a+b else 0, " +
  "if period divides a+c then a+c else 0, if period divides b+c then b+c else 0)";
const WORKS = {
  "{a,b,c} for c=512, b=2..c-1, a=1..b-1": [
    "preperiod = 0",
    "(a+b) mod period = 0 or period > 100",
    WARD,
  ],
  "{a,b,c} for c=3..128, b=2..c-1, a=1..b-1": ["preperiod = 0", WARD],
  "sets with max 21": [
    "(min+max) mod period = 0 or period > 10",
    "preperiod = 0",
    "max <= 2*min implies period = min+max",
  ],
};

/** Each way to run gives the number of sets and the seconds. */
const RUNNERS = {
  native(family, claim) {
    const command = claim ? ["check", claim, family] : ["sweep", family, "--summary"];
    const timed = 'TIMEFORMAT="%U %S"; time target/release/bricks "$@" --json --threads=1';
    const { stdout, stderr } = spawnSync("bash", ["-c", timed, "-", ...command], {
      encoding: "utf8",
    });
    const [user, system] = stderr.split(" ").map(Number);
    return [JSON.parse(stdout)[claim ? "checked" : "sets"], user + system];
  },
  async wasm(family, claim) {
    const started = process.cpuUsage();
    const { checked, sets = checked } = await (claim
      ? bricks.check(claim, family, { threads: 1 })
      : bricks.sweep(family, { summary: true, threads: 1 }));
    const { user, system } = process.cpuUsage(started);
    return [sets, (user + system) / 1e6];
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
        const [sets, seconds] = await run(family, entry.claim);
        entry[name] = Math.min(entry[name], seconds);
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
