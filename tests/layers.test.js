// The Rust source is in layers: no crate, and no module of a crate, imports itself by way of others.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const CRATES = new URL("../crates/", import.meta.url);
const read = (path) => readFileSync(new URL(path, CRATES), "utf8");
const crates = readdirSync(CRATES);

/** Some circle in a map from each name to those that it uses, if there is one. */
function circleIn(graph) {
  const cleared = new Set();
  const visit = (name, path) => {
    if (path.includes(name)) return [...path.slice(path.indexOf(name)), name];
    if (cleared.has(name)) return undefined;
    for (const next of graph.get(name) ?? []) {
      const circle = visit(next, [...path, name]);
      if (circle) return circle;
    }
    cleared.add(name);
  };
  for (const name of graph.keys()) {
    const circle = visit(name, []);
    if (circle) return circle;
  }
}

/** The first name of each path that starts at the root of the crate, as in `crate::{a::b, c}`. */
function namesFromRoot(code, root) {
  const paths = code.matchAll(new RegExp(`\\b(?:${root})::(\\w+|\\{[^;]*\\})`, "g"));
  const outermost = (list) => list.replace(/(?<!^)\{[^{}]*\}/g, "").match(/(?<!::)\b\w+/g) ?? [];
  return [...paths].flatMap(([, rest]) => outermost(rest));
}

/** For each module directly under the root, the others that it or its children use. */
function modulesOf(crate) {
  const files = readdirSync(new URL(`${crate}/src/`, CRATES), { recursive: true });
  const sources = files.filter((file) => file.endsWith(".rs") && !file.endsWith("tests.rs"));
  const code = (file) =>
    read(`${crate}/src/${file}`)
      .replace(/#\[cfg\(test\)\]\nmod tests \{.*/s, "")
      .replace(/\/\/.*/g, "");
  const moduleOf = (file) => file.split(/[/\\.]/)[0];
  const isRoot = (file) => /^(lib|main)\.rs$/.test(file);
  const graph = new Map(sources.filter((file) => !isRoot(file)).map((f) => [moduleOf(f), []]));
  // A name that the root passes on belongs to the module that it comes from.
  const homes = new Map([...graph.keys()].map((name) => [name, name]));
  for (const root of sources.filter(isRoot))
    for (const [, home, names] of code(root).matchAll(/use (\w+)::([^;]*);/g))
      for (const name of names.match(/\w+/g))
        if (graph.has(home) && !homes.has(name)) homes.set(name, home);
  for (const file of sources.filter((file) => !isRoot(file))) {
    const isTop = /^\w+([/\\]mod)?\.rs$/.test(file);
    const used = namesFromRoot(code(file), isTop ? "crate|super" : "crate").map((n) =>
      homes.get(n),
    );
    graph.get(moduleOf(file)).push(...used.filter((name) => name && name !== moduleOf(file)));
  }
  return graph;
}

test("a circle is found where there is one", () => {
  const graph = new Map(Object.entries({ a: ["b"], b: ["c", "d"], d: ["b"] }));
  assert.deepEqual(circleIn(graph), ["b", "d", "b"]);
  assert.deepEqual(namesFromRoot("use crate::{a::{b, c}, d};", "crate"), ["a", "d"]);
  assert.ok(modulesOf("bricks-games").get("sum").includes("ruleset"));
});

// Cargo itself allows a circle that passes through the dependencies of tests.
test("the crates make no circle", () => {
  const used = (crate) => read(`${crate}/Cargo.toml`).match(/^bricks-\w+/gm) ?? [];
  assert.deepEqual(circleIn(new Map(crates.map((crate) => [crate, used(crate)]))), undefined);
});

for (const crate of crates)
  test(`the modules of ${crate} make no circle`, () => {
    assert.deepEqual(circleIn(modulesOf(crate)), undefined);
  });
