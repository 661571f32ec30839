// The crates as a user gets them. Both tests read the last commit, or refuse changes since it.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { expect, inProject, test } from "../site/fixtures.js";

const run = (program, ...args) =>
  execFileSync(program, args, { cwd: inProject(""), encoding: "utf8", stdio: "pipe" });

test.describe.configure({ timeout: 900_000 });

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern
test("cargo install --git gives a working command", ({}, info) => {
  const revision = run("git", "rev-parse", "HEAD").trim();
  run(
    "cargo",
    "install",
    "--git",
    pathToFileURL(inProject("")).href,
    "--rev",
    revision,
    "--root",
    info.outputDir,
    "bricks-cli",
  );
  expect(run(info.outputPath("bin/bricks"), "period", "2,4,7")).toContain("preperiod 8, period 3");
});

test("bricks-core packages with its licences, and builds from the package", () => {
  const files = run("cargo", "package", "--locked", "-p", "bricks-core", "--list").split("\n");
  expect(files).toEqual(expect.arrayContaining(["README.md", "LICENSE-MIT", "LICENSE-APACHE"]));
  const crates = ["syntax", "kernel", "games", "sweep", "prove", "list", "core"];
  run("cargo", "package", "--locked", ...crates.map((name) => `--package=bricks-${name}`));
});
