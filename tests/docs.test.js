// Runs each `$ command` in the manual, and expects the output printed beneath it and the right exit status.

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { test } from "node:test";
import { BRICKS, expect, inProject } from "./support.js";

const env = { ...process.env, PATH: dirname(BRICKS) + delimiter + process.env.PATH };
const read = (path) => readFileSync(inProject(path), "utf8");
const examplesIn = (text) =>
  Array.from(text.matchAll(/^\$ (.*)\n((?:(?![$`]).*\n)*)/gm), ([, command, output]) => ({
    command,
    output,
  }));

/** What an example prints. It must exit with 0, or with 1 if it refutes a claim. */
function run({ command, output }) {
  const { stdout, stderr, status } = spawnSync("bash", ["-o", "pipefail", "-c", command], {
    env,
    encoding: "utf8",
  });
  expect(status, `${command}\n${stderr}`).toBe(/^false: |"holds":false/m.test(output) ? 1 : 0);
  return stdout;
}

const pages = ["README.md", ...readdirSync(inProject("docs")).map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && read(page).includes("```console"),
);

for (const page of pages) {
  test(`the examples in ${page} print what it says`, () => {
    const examples = examplesIn(read(page));
    expect(examples.length).toBeGreaterThan(0);
    for (const example of examples) expect(run(example), example.command).toBe(example.output);
  });
}

/** Sentences for people, which have been put otherwise since a release. */
const REWORDED = [
  [
    /(.*) What is listed covers (about 2%) of all large members\./g,
    "Proved for $2 of these sets. $1",
  ],
  [
    /^Leave an XOR of 0, as in normal play.*/gm,
    "Play as usual until you can leave only single bricks. Then leave an odd number of them.",
  ],
];

// A command may come to print more lines or fields, but never fewer or others.
for (const name of readdirSync(inProject("tests/stored/manuals"))) {
  test(`the examples of a released manual still hold: ${name}`, () => {
    const manual = read(`tests/stored/manuals/${name}`);
    const examples = examplesIn(
      REWORDED.reduce((text, words) => text.replaceAll(...words), manual),
    );
    expect(examples.length).toBeGreaterThan(20);
    for (const example of examples) {
      const [then, now] = [example.output, run(example)].map((text) => text.trimEnd().split("\n"));
      const parsed = (lines) => lines.map((line) => JSON.parse(line));
      if (then.every((line) => /^\{".*\}$/.test(line)))
        expect(parsed(now), example.command).toMatchObject(parsed(then));
      else
        expect(
          now.filter((line) => then.includes(line)),
          example.command,
        ).toEqual(then);
    }
  });
}
