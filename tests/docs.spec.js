// Runs each `$ command` in the manual, and expects the output printed beneath it.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { BRICKS, expect, inProject, test } from "./site/fixtures.js";

const env = { ...process.env, PATH: dirname(BRICKS) + delimiter + process.env.PATH };

const pages = ["README.md", ...readdirSync(inProject("docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && readFileSync(inProject(page), "utf8").includes("```console"),
);

for (const page of pages) {
  test(`the examples in ${page} print what it says`, () => {
    const examples = [
      ...readFileSync(inProject(page), "utf8").matchAll(/^\$ (.*)\n((?:(?![$`]).*\n)*)/gm),
    ];
    expect(examples.length).toBeGreaterThan(0);
    for (const [, command, output] of examples)
      expect(spawnSync(command, { env, encoding: "utf8", shell: true }).stdout).toBe(output);
  });
}
