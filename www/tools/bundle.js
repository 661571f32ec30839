// Bundles an entry with the engine inside it, so that the result fetches nothing.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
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
 * Supplies the modules that bundled.d.ts describes, and the bindings that go with them.
 * @param {string} folder holds one build of the wasm crate
 * @returns {Promise<Plugin>}
 */
export async function engine(folder) {
  /** @type {Plugin} */
  const bindings = {
    name: "bindings",
    setup: (bundler) =>
      bundler.onResolve({ filter: /generated\/bindings\.js$/ }, () => ({
        path: join(www, folder, "bindings.js"),
      })),
  };
  const worker = await build({
    ...common,
    entryPoints: ["engine/worker.js"],
    plugins: [bindings],
    write: false,
  });
  /** @type {Record<string, string>} */
  const texts = {
    "bricks:wasm": await readFile(join(www, folder, "bricks.wasm.lzma"), "base64"),
    "bricks:worker": worker.outputFiles[0].text,
  };
  return {
    name: "engine",
    setup(bundler) {
      bindings.setup(bundler);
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

/** @param {Plugin} engine @param {BuildOptions} options */
export async function bundle(engine, options) {
  const { outputFiles } = await build({
    ...common,
    ...options,
    plugins: [engine, elementStyles],
    write: false,
  });
  for (const { path, text } of outputFiles) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, safeInAnyPage(text));
  }
}

/** The licences of what is bundled, which must travel with it. @param {string[]} names of npm packages */
export async function notices(names) {
  const texts = names.map(
    async (name) =>
      `${name}\n\n${await readFile(join(www, "node_modules", name, "LICENSE"), "utf8")}`,
  );
  return (await Promise.all(texts)).join("\n\n");
}
