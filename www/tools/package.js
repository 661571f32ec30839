// Builds the npm package into dist. It needs the site to be built.

import { execFileSync } from "node:child_process";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, dist, site, www } from "./bundle.js";
import { elementTypes } from "./element-types.js";
import { notices } from "./notices.js";

const folder = join(dist, "package");
const { name, version, description, license, type, engines } = JSON.parse(
  await readFile(join(www, "package.json"), "utf8"),
);
const manifest = {
  ...{ name, version, description, license, type, engines },
  keywords: ["nim", "combinatorial-games", "sprague-grundy", "custom-elements", "wasm"],
  types: "./types/engine/api.d.ts",
  exports: {
    ".": { types: "./types/engine/api.d.ts", default: "./api.js" },
    // A server that renders the page has nowhere to define elements.
    "./elements": { types: "./types/elements.d.ts", node: "./api.js", default: "./elements.js" },
    "./bricks.js": "./bricks.js",
    "./package.json": "./package.json",
  },
};

await rm(folder, { recursive: true, force: true });
// The API and the elements share one chunk, and so one engine.
await bundle({
  entryPoints: { api: "engine/api.js", elements: "bricks.js" },
  format: "esm",
  splitting: true,
  outdir: folder,
});
execFileSync(
  join(www, "node_modules/.bin/tsc"),
  ["-p", join(www, "package"), "--outDir", join(folder, "types")],
  { stdio: "inherit" },
);
const bindings = await readFile(join(www, "generated/bindings.d.ts"), "utf8");
await mkdir(join(folder, "types/generated"));
await Promise.all([
  // The compiler writes declarations for JavaScript, and leaves those that it was given.
  copyFile(join(www, "engine/operations.d.ts"), join(folder, "types/engine/operations.d.ts")),
  writeFile(
    join(folder, "types/generated/bindings.d.ts"),
    `/// <reference lib="esnext.disposable" />\n${bindings}`,
  ),
  writeFile(join(folder, "types/elements.d.ts"), await elementTypes()),
  copyFile(join(www, "package/README.md"), join(folder, "README.md")),
  copyFile(join(site, "bricks.js"), join(folder, "bricks.js")),
  ...["LICENSE-MIT", "LICENSE-APACHE"].map((name) =>
    copyFile(join(www, "..", name), join(folder, name)),
  ),
  writeFile(join(folder, "notices.txt"), notices()),
  writeFile(join(folder, "package.json"), JSON.stringify(manifest, null, 2)),
]);
execFileSync("npm", ["pack", "--loglevel=warn", "--pack-destination", dist], {
  cwd: folder,
  stdio: "inherit",
});
