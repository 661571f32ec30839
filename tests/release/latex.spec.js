// The documents of `bricks prove --format latex` compile. Run it with `make test-latex`.

import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { bricks, expect, test } from "../site/fixtures.js";

for (const args of [
  ["{2,5,c}"],
  ["{1..11,c}"],
  ["{10,12,24,72k-1}"],
  ["{a,b,c}", "--max-cases=10"],
  ["{s,4s,12s+1,16s+1}"],
]) {
  test(`the proof for ${args.join(" ")} compiles`, () => {
    const source = test.info().outputPath("proof.tex");
    writeFileSync(source, bricks(["prove", ...args, "--format=latex"]));
    const options = { cwd: test.info().outputDir, encoding: "utf8" };
    const flags = ["-interaction=nonstopmode", "-halt-on-error"];
    const { status, stdout } = spawnSync(process.env.PDFLATEX, [...flags, source], options);
    expect(status, stdout).toBe(0);
    expect(existsSync(test.info().outputPath("proof.pdf"))).toBe(true);
  });
}
