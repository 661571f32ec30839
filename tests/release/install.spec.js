// The crates and the Python package as a user gets them. The tests read the last commit, or refuse changes since it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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

/** Installs into a new environment outside the checkout, and there runs some of the Python tests. */
function testInPython(requirement, ...choices) {
  const folder = mkdtempSync(join(tmpdir(), "bricks-python-"));
  const inFolder = (...args) =>
    execFileSync(join(folder, "bin/python"), args, { cwd: folder, encoding: "utf8" });
  try {
    run(process.env.PYTHON, "-m", "venv", folder);
    inFolder("-m", "pip", "install", "--quiet", requirement, "pytest");
    inFolder("-m", "pytest", "-p", "no:cacheprovider", inProject("tests/python"), ...choices);
    return inFolder(
      "-c",
      `import bricks\ntry: print(bricks.show("mex"))\nexcept bricks.Error as e: print(e)`,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("the wheel passes the Python tests", () => {
  const wheel = readdirSync(inProject("dist")).find((name) => name.endsWith(".whl"));
  expect(testInPython(inProject(`dist/${wheel}`))).toContain("bricks.show('mex')");
});

test("pip installs from a git URL all but the figures, and says how to get those", () => {
  const source = `${pathToFileURL(inProject("")).href}@${run("git", "rev-parse", "HEAD").trim()}`;
  const requirement = `git+${source}#subdirectory=crates/bricks-python`;
  expect(testInPython(requirement, "-k", "not figures")).toContain("make wheel");
});
