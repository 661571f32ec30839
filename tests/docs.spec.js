// Runs each `$ command` in the manual, and expects the output printed beneath it.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { BRICKS, expect, inProject, test } from "./site/fixtures.js";

const env = { ...process.env, PATH: dirname(BRICKS) + delimiter + process.env.PATH };

for (const page of ["README.md", "docs/command-line.md"]) {
  test(`the examples in ${page} print what it says`, () => {
    const examples = [
      ...readFileSync(inProject(page), "utf8").matchAll(/^\$ (.*)\n((?:[^$`].*\n)*)/gm),
    ];
    expect(examples.length).toBeGreaterThan(0);
    for (const [, command, output] of examples)
      expect(execSync(command, { env, encoding: "utf8" })).toBe(output);
  });
}
