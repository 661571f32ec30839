// The licences that must travel with the built files.

import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { expect, inProject } from "../support.js";

const LECTURES = readdirSync(inProject("dist/site/lectures/offline"));

test("the scripts and the saved lectures carry their notices", () => {
  const read = (path) => readFileSync(inProject(`dist/${path}`), "utf8");
  const inScript = [
    "Licence: MIT OR Apache-2.0",
    "==== num-bigint",
    "==== lit-html",
    "==== xz-decompress",
  ];
  const inLecture = [...inScript, "==== reveal.js", "SIL OPEN FONT LICENSE", "Fraunces Project"];
  for (const [paths, notices] of [
    [["site/bricks.js", "lib/api.mjs"], inScript],
    [["site/notices.txt", ...LECTURES.map((name) => `site/lectures/offline/${name}`)], inLecture],
  ]) {
    for (const path of paths) {
      const text = read(path);
      expect(
        notices.filter((notice) => !text.includes(notice)),
        path,
      ).toEqual([]);
    }
  }
  expect(read("site/bricks.js")).toMatch(/^\/\*! Bricks \d/);
  expect(read("site/index.html")).toContain('<a href="notices.txt">Licences</a>');
});
