// Bundles an entry with the engine inside it, so that the result fetches nothing.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";

/** @import { BuildOptions, Plugin } from "esbuild" */

export const www = fileURLToPath(new URL("..", import.meta.url));
export const dist = join(www, "../dist");
export const site = join(dist, "site");

/** @satisfies {BuildOptions} */
export const common = {
  absWorkingDir: www,
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
};

/**
 * Supplies the modules that bundled.d.ts describes.
 * @returns {Promise<Plugin>}
 */
export async function engine() {
  const worker = await build({ ...common, entryPoints: ["engine/worker.js"], write: false });
  const wasm = gzipSync(await readFile(join(www, "generated/bricks.wasm")), { level: 9 });
  /** @type {Record<string, string>} */
  const texts = {
    "bricks:wasm": wasm.toString("base64"),
    "bricks:worker": worker.outputFiles[0].text,
  };
  return {
    name: "engine",
    setup(bundler) {
      bundler.onResolve({ filter: /^bricks:/ }, ({ path }) => ({ path, namespace: "engine" }));
      bundler.onLoad({ filter: /^/, namespace: "engine" }, ({ path }) => ({
        contents: texts[path],
        loader: "text",
      }));
    },
  };
}

/** Makes a stylesheet importable by an element. @type {Plugin} */
const elementStyles = {
  name: "element-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), {
        loader: "css",
        minify: true,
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

/** @param {string} entry @param {string} file @param {Plugin} engine @param {BuildOptions} [options] */
export async function bundle(entry, file, engine, options = {}) {
  const plugins = [engine, elementStyles];
  const { outputFiles } = await build({
    ...common,
    ...options,
    entryPoints: [entry],
    plugins,
    write: false,
  });
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, safeInAnyPage(outputFiles[0].text));
}
