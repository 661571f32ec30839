// Times the solver by stretches, as a ratio to the word-parallel kernel in the same run.
// The command always picks the cheaper of the two, so the comparison is a program of the core's.

import { execFileSync } from "node:child_process";

const example = ["--release", "--quiet", "-p", "bricks-core", "--example", "stretch_bench"];
execFileSync("cargo", ["run", ...example, "--", process.env.ROUNDS ?? "3"], { stdio: "inherit" });
