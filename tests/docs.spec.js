// Runs each `$ command` in the manual, and expects the output printed beneath it and the right exit status.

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
    for (const [, command, output] of examples) {
      const { stdout, stderr, status } = spawnSync("bash", ["-o", "pipefail", "-c", command], {
        env,
        encoding: "utf8",
      });
      const isRefuted = /^false: |"holds":false/m.test(output);
      expect({ stdout, status }, `${command}\n${stderr}`).toEqual({
        stdout: output,
        status: isRefuted ? 1 : 0,
      });
    }
  });
}
