// The documents of `bricks prove --format latex`, and worksheets, compile. Run it with `make test-latex`.

import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { bricks, expect, test } from "../site/fixtures.js";

/** Returns the log. */
function compile(source) {
  const options = { cwd: test.info().outputDir, encoding: "utf8" };
  const flags = ["-interaction=nonstopmode", "-halt-on-error"];
  const { status, stdout } = spawnSync(process.env.PDFLATEX, [...flags, source], options);
  expect(status, stdout).toBe(0);
  expect(existsSync(source.replace(/tex$/, "pdf"))).toBe(true);
  return stdout;
}

for (const side of ["sheet", "key"]) {
  test(`the ${side} of a worksheet compiles, and keeps within the page`, async ({ page, open }) => {
    const heading = encodeURIComponent("Übung ç ß №1: $5 & 100% \\x ~^_#[] 日");
    const own = encodeURIComponent(
      "1.table:{k where k <= n/2}(40)~1.sum:tribonacci(1,2,3)+chop(2x3)+{2^i for i=0..}(9)+kayles(4)~1.heap:{1,2}(10^39)",
    );
    const view = await open(
      `#/worksheet?level=3&versions=3&side=${side}&heading=${heading}&own=${own}`,
    );
    await expect(view.getByRole("alert")).toHaveCount(0);
    const download = page.waitForEvent("download");
    await view.getByRole("button", { name: "Save LaTeX" }).click();
    const source = test.info().outputPath("worksheet.tex");
    await (await download).saveAs(source);
    expect(compile(source)).not.toContain("Overfull");
  });
}

for (const args of [
  ["{2,5,c}"],
  ["{1..11,c}"],
  ["{10,12,24,72k-1}"],
  ["{a,b,c}", "--max-cases=10"],
  ["{s,4s,12s+1,16s+1}"],
  ["{2s,5s+1,7s+2,9s+1}"],
]) {
  test(`the proof for ${args.join(" ")} compiles`, () => {
    const source = test.info().outputPath("proof.tex");
    writeFileSync(source, bricks(["prove", ...args, "--format=latex"]));
    compile(source);
  });
}
