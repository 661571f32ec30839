// Times octal games natively and in wasm, each as a ratio to the best method of ogsolve, which is
// told the length. It is a separate program, installed into CACHE on first use.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { load } from "../../dist/lib/api.mjs";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const root = `${process.env.CACHE}/ogsolve`;
const ogsolve = `${root}/bin/ogsolve`;
if (!existsSync(ogsolve))
  execFileSync("cargo", ["install", "ogsolve", "--version", "0.0.7", "--root", root], {
    stdio: "inherit",
  });

const bricks = await load();
const output = (program, ...args) =>
  execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
const native = (...args) => JSON.parse(output("target/release/bricks", ...args, "--json"));

function contenders(code, last, isProof) {
  const peer = (method) => () => {
    const text = output(ogsolve, `0${code}`, "-n", String(last), "-m", method);
    return text
      .match(isProof ? /length (\d+) and pre-period (\d+)/ : /nimber of \d+: (\d+)/)
      .slice(1)
      .join(" ");
  };
  const cycle = ({ period, preperiod }) => `${period} ${preperiod}`;
  // The engine remembers its last eight games, so others push this one out.
  const forget = () => Promise.all([...Array(8).keys()].map((move) => bricks.period([move + 1])));
  return [
    { name: "ogsolve rc2", run: peer("rc2"), isPeer: true },
    // On the proofs the naive method takes minutes.
    ...(isProof ? [] : [{ name: "ogsolve naive", run: peer("naive"), isPeer: true }]),
    {
      name: "native",
      run: () =>
        isProof
          ? cycle(native("period", code))
          : String(native("values", code, `--count=${last + 1}`).at(-1)),
    },
    {
      name: "wasm",
      before: forget,
      run: async () =>
        isProof
          ? cycle(await bricks.period(code))
          : String((await bricks.values(code, last + 1)).at(-1)),
    },
  ];
}

console.log(
  `${cpus()[0].model}, Node ${process.version}; one thread, the best of ${ROUNDS} rounds`,
);
for (const [code, last, isProof] of [
  [".16", 509_700, true],
  [".56", 653_600, true],
  [".127", 93_300, true],
  [".007", 100_000, false],
]) {
  const entries = contenders(code, last, isProof).map((entry) => ({ ...entry, seconds: Infinity }));
  let expected;
  for (let round = 0; round < ROUNDS; round++) {
    for (const entry of entries) {
      await entry.before?.();
      const started = performance.now();
      const found = await entry.run();
      entry.seconds = Math.min(entry.seconds, (performance.now() - started) / 1000);
      expected ??= found;
      if (found !== expected) throw new Error(`${entry.name} gave ${found}, not ${expected}`);
    }
  }
  const best = Math.min(...entries.filter((entry) => entry.isPeer).map((entry) => entry.seconds));
  console.log(
    `\n${code}: ${isProof ? "period and preperiod" : `nimber of ${last}`}, equal in all: ${expected}`,
  );
  for (const { name, seconds } of entries)
    console.log(
      `  ${name.padEnd(18)}${seconds.toFixed(3).padStart(8)} s${(best / seconds).toFixed(1).padStart(7)}×`,
    );
}
