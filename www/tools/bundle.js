// Bundles an entry with the engine inside it, so that the result fetches nothing.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { BROWSERS } from "../engine/browsers.js";
import { initSync, measures } from "../generated/bindings.js";
import { asComment, notices, TITLE } from "./notices.js";

/** @import { BuildOptions, Plugin } from "esbuild" */

export const www = fileURLToPath(new URL("..", import.meta.url));
export const dist = join(www, "../dist");
export const site = join(dist, "site");

/** @satisfies {BuildOptions} */
export const common = {
  absWorkingDir: www,
  bundle: true,
  minify: true,
  target: Object.entries(BROWSERS).map(([name, version]) => name.toLowerCase() + version),
  logLevel: "warning",
};

/** The modules that bundled.d.ts describes. @type {Record<string, () => Promise<string>>} */
const ENGINE_TEXTS = {
  "bricks:wasm": async () =>
    gzipSync(await readFile(join(www, "generated/bricks.wasm")), { level: 9 }).toString("base64"),
  "bricks:worker": async () =>
    (await build({ ...common, entryPoints: ["engine/worker.js"], write: false })).outputFiles[0]
      .text,
  "bricks:measures": async () => {
    initSync({ module: await readFile(join(www, "generated/bricks.wasm")) });
    return JSON.stringify(measures());
  },
};

/** @type {Plugin} */
const engine = {
  name: "engine",
  setup(bundler) {
    bundler.onResolve({ filter: /^bricks:/ }, ({ path }) => ({ path, namespace: "engine" }));
    bundler.onLoad({ filter: /^/, namespace: "engine" }, async ({ path }) => ({
      contents: await ENGINE_TEXTS[path](),
      loader: path === "bricks:measures" ? "json" : "text",
    }));
  },
};

/** Makes a stylesheet importable by an element. @type {Plugin} */
const elementStyles = {
  name: "element-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), {
        loader: "css",
        minify: true,
        target: common.target,
      });
      return {
        contents: `import { unsafeCSS } from "lit"; export default unsafeCSS(${JSON.stringify(code)});`,
      };
    });
  },
};

/**
 * A host page may be in any encoding, and esbuild leaves the characters of tagged templates as they
 * are. A host may also inline the script, where a `<script` would derail the HTML parser.
 * @param {string} code
 */
function safeInAnyPage(code) {
  return code.replace(
    /[\u0080-\uffff]|(?<=<)s(?=cript)/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** @param {BuildOptions} options */
export async function bundle(options) {
  const { outputFiles } = await build({
    ...common,
    ...options,
    plugins: [engine, elementStyles],
    banner: { js: asComment(`${TITLE} The notices are at the end of this script.`) },
    footer: { js: asComment(notices()) },
    legalComments: "none",
    write: false,
  });
  for (const { path, text } of outputFiles) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, safeInAnyPage(text));
  }
}
