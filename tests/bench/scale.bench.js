// The processor time and peak memory of each command at a usual size and at ten times it, and of a
// refusal past each limit. It needs GNU time, as `time` on the path or named by GNU_TIME.

import { spawnSync } from "node:child_process";

function measure(args, expectedStatus) {
  const command = ["-q", "-f", "%U %S %M", "target/release/bricks", ...args, "--json"];
  const run = spawnSync(process.env.GNU_TIME ?? "time", command, {
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (run.status !== expectedStatus)
    throw new Error(run.error?.message ?? run.stderr.slice(0, 300));
  const [user, system, kilobytes] = run.stderr.trim().split("\n").at(-1).split(" ").map(Number);
  const seconds = user + system;
  return {
    seconds,
    text: `${seconds.toFixed(2).padStart(6)} s ${String(Math.round(kilobytes / 1024)).padStart(4)} MB`,
  };
}

const family = (sets) => `{a,b,c,d} for d=61..${60 + sets / 1e5}, c=1..40, b=1..50, a=1..50`;
const SCALES = [
  ["period, heaps", 1e8, (n) => ["period", "3,24,91,112,115", `--max-heaps=${n}`]],
  ["period .007, heaps", 2e4, (n) => ["period", ".007", `--max-heaps=${n}`]],
  ["values, heaps", 1e6, (n) => ["values", "2,4,7", `--count=${n}`]],
  ["sweep, sets", 1e5, (n) => ["sweep", family(n)]],
  ["check, sets", 1e5, (n) => ["check", "period > 0", family(n)]],
  ["solve, heaps of Kayles", 1e3, (n) => ["solve", `kayles(${"999,".repeat(n)}7)`]],
  ["word, letters", 1e7, (n) => ["word", "tribonacci", `--length=${n}`]],
];
console.log("A usual size, and ten times it");
for (const [name, size, args] of SCALES) {
  const [usual, tenfold] = [size, 10 * size].map((n) => measure(args(n), 0));
  const ratio = (tenfold.seconds / Math.max(usual.seconds, 0.01)).toFixed(1);
  console.log(
    `  ${name.padEnd(24)}${String(size).padStart(10)}${usual.text}  ${tenfold.text}  ${ratio}×`,
  );
}

const REFUSALS = [
  ["a move", "period", "10^18+1"],
  ["a move in a family", "sweep", "{a,1000001} for a=1..9"],
  ["moves beside a huge one", "period", "1..16,10^18"],
  ["moves in a set", "period", "1..1000000"],
  ["digits of a heap", "solve", "nim(9^999999999)"],
  // One argument of a command cannot pass 128 KiB on Linux, but what it spells out can.
  ["a position written out", "solve", `nim(${"10^999,".repeat(18_000)}1)`],
  ["nesting", "check", `${"(".repeat(60_000)}1`, "{a,b}"],
  ["members of a family", "sweep", "{a,b,c} for a=1..99999, b=1..99999, c=1..99999"],
  ["members of a tangled one", "sweep", "{a,b,c,d} for d=1..999999, c=1..d, b=1..c, a=1..b"],
  ["parts of a rule", "period", `{k where ${"(k+k+k+k+k > n) or ".repeat(200)}k = 1}`],
  ["heaps of a rule", "values", "primes", "--count=2^27+1"],
  ["numbers of a position", "solve", "{(a,b,c,d,e,f,h) -> (a)}(1)"],
  ["parts of a rule on positions", "values", `{${"(1,2),".repeat(9_000)}(2,1)}`],
  ["positions of a grid", "values", "staircase nim", "--count=162"],
  ["positions of a count", "count", "nim(a,b,a+c) for a=1..10^9, b=1..a, c=1..b"],
  ["heaps of a count", "count", "half(n) for n=1..10^12"],
  ["nimbers of a count", "count", "nim(a,b) for a=1..10^999, b=1..10^999"],
  ["counterexamples", "check", "period > 9", "{a,b}", "--counterexamples=10001"],
  ["variables of a theorem", "prove", "{a,b,c,d,e,f,h,i,j}"],
  ["cases of a theorem", "prove", "{a,b,c}", "--max-cases=100001"],
  ["polygons", "prove", "{a,b,c}", "--areas", "--max-cases=5000001"],
  ["letters of a word", "word", "fibonacci", "--length=100000001"],
];
console.log("\nRefusals");
for (const [name, ...args] of REFUSALS) console.log(`  ${name.padEnd(34)}${measure(args, 2).text}`);
