// Rules of the source that no linter knows.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { expect, inProject } from "./support.js";

const filesIn = (folder) =>
  readdirSync(inProject(folder), { recursive: true }).map((name) => `${folder}/${name}`);
const read = (file) => readFileSync(inProject(file), "utf8");

/** The layers of www, each of which may import only those before it. */
const LAYERS = ["generated", "engine", "ui", "views"];

test("no view imports another, and nothing beneath the views imports upwards", () => {
  const imports = LAYERS.slice(1)
    .flatMap((layer) => filesIn(`www/${layer}`))
    .filter((file) => /\.(js|ts|css)$/.test(file))
    .flatMap((file) =>
      // Any relative path in quotes, so that the imports of types count too.
      (read(file).match(/(?<=")\.\.?\/[^"]+(?=")/g) ?? []).map((path) => [
        file,
        posix.join(posix.dirname(file), path),
      ]),
    );
  expect(imports).toContainEqual(["www/views/mex/mex-view.js", "www/ui/view.js"]);
  const isAllowed = (file, target) => {
    const [[, layer, view], [, targetLayer, targetView]] = [file.split("/"), target.split("/")];
    if (targetLayer === "views") return layer === "views" && view === targetView;
    return LAYERS.slice(0, LAYERS.indexOf(layer) + 1).includes(targetLayer);
  };
  expect(imports.filter(([file, target]) => !isAllowed(file, target))).toEqual([]);
});

// In wasm, a plain `#[test]` is compiled and then passed over without a word.
test("every test of the core runs in wasm too", () => {
  const files = filesIn("crates/bricks-core").filter(
    (file) => file.endsWith(".rs") && read(file).includes("#[test]"),
  );
  expect(files).toContain("crates/bricks-core/tests/core/family.rs");
  const takesWasmTest = /wasm_bindgen_test as test|support::(\{[^}]*)?\btest\b/;
  expect(files.filter((file) => !takesWasmTest.test(read(file)))).toEqual([]);
});
