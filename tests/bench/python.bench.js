// Times a million rows as a DataFrame, against the command writing them to a file.

import { execFileSync } from "node:child_process";
import { closeSync, openSync, readdirSync, rmSync } from "node:fs";
import { cpus } from "node:os";

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const MOST_RATIO = 1.5;
const [PYTHON, FILE] = ["target/bench-venv/bin/python", "target/rows.csv"];
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });

const wheel = `dist/${readdirSync("dist").find((name) => name.endsWith(".whl"))}`;
run(process.env.PYTHON, "-m", "venv", "--clear", "target/bench-venv");
run(PYTHON, "-m", "pip", "install", "--quiet", wheel);

function byCommand(family) {
  const [file, started] = [openSync(FILE, "w"), performance.now()];
  execFileSync("target/release/bricks", ["sweep", family], { stdio: ["ignore", file, "ignore"] });
  const seconds = (performance.now() - started) / 1000;
  closeSync(file);
  return seconds;
}

const SCRIPT = `
import sys, time, bricks, pandas
started = time.perf_counter()
rows = bricks.sweep(sys.argv[1])
print(time.perf_counter() - started, len(rows))
if sys.argv[2]:
    pandas.testing.assert_frame_equal(rows, pandas.read_csv(sys.argv[2], dtype=rows.dtypes.to_dict()))
`;

console.log(`${cpus()[0].model}, ${run(PYTHON, "--version").trim()}; the best of ${ROUNDS} rounds`);
// The sets of the first are so quickly solved that the rows are much of the work.
for (const family of ["sets with max 21", "{a,b,1450}"]) {
  let [command, python, rows] = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    command = Math.min(command, byCommand(family));
    const printed = run(PYTHON, "-c", SCRIPT, family, round === 0 ? FILE : "");
    const [seconds, count] = printed.split(" ").map(Number);
    [python, rows] = [Math.min(python, seconds), count];
  }
  const ratio = python / command;
  console.log(
    `  ${family.padEnd(18)}${rows} rows  command ${command.toFixed(2)} s  Python ${python.toFixed(2)} s  ${ratio.toFixed(2)}×`,
    ratio > MOST_RATIO ? `(over the aim of ${MOST_RATIO}×)` : "",
  );
}
rmSync(FILE);
