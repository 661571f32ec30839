// What a release says of itself: one version everywhere, and a preview for chats.

import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { version } from "../installed.js";
import { bricks, expect, inProject } from "../support.js";

const read = (path) => readFileSync(inProject(path), "utf8");

test("the command, the citation, the footer and every exported proof name one version", () => {
  expect(bricks(["--version"])).toBe(`bricks ${version}\n`);
  expect(read("CITATION.cff")).toContain(`\nversion: ${version}\n`);
  expect(read("dist/site/index.html")).toContain(`Bricks ${version}</footer>`);
  const proof = (...options) => bricks(["prove", "{2,4,c}", "--format", ...options]);
  for (const options of [["latex"], ["latex", "--statement"], ["markdown"], ["smt"]])
    expect(proof(...options)).toContain(`Written by Bricks ${version}.`);
  expect(JSON.parse(proof("certificate")).bricks).toBe(version);
});

test("a page has its own title for a chat, and a picture that is there", () => {
  for (const [page, title] of [
    ["index.html", "Bricks"],
    ["manual/python.html", "Python and notebooks · Bricks"],
    ["lectures/index.html", "Lectures · Bricks"],
  ]) {
    const tag = (name) =>
      new RegExp(`"og:${name}" content="(.*?)"`).exec(read(`dist/site/${page}`))[1];
    expect(tag("title")).toBe(title);
    expect(tag("description")).toContain("nimbers");
    expect(existsSync(inProject(`dist/site/${dirname(page)}/${tag("image")}`))).toBe(true);
  }
});
