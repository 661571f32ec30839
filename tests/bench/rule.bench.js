// Times the primes and rules on the heap, as ratios to plain mex loops in the same run.

import { execFileSync } from "node:child_process";

const example = ["--release", "--quiet", "-p", "bricks-core", "--example", "rule_bench"];
execFileSync("cargo", ["run", ...example, "--", process.env.ROUNDS ?? "3"], { stdio: "inherit" });
