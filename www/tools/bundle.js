// Bundles an entry with the engine inside it, so that the result fetches nothing.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { BROWSERS } from "../engine/browsers.js";
import { initSync, laws, measures } from "../generated/bindings.js";
import { GLOSSARY, readGlossary } from "./glossary.js";
import { asComment, notices, TITLE } from "./notices.js";

/** @import { BuildOptions, Plugin } from "esbuild" */

export const www = fileURLToPath(new URL("..", import.meta.url));
export const dist = join(www, "../dist");
export const site = join(dist, "site");

function hashOfSources() {
  const hash = createHash("sha256");
  const inFolders = ["app", "engine", "generated", "manual", "tools", "ui", "views"].flatMap(
    (folder) =>
      readdirSync(join(www, folder), { recursive: true }).map((name) => join(folder, String(name))),
  );
  for (const name of ["bricks.js", "table.js", "package-lock.json", ...inFolders.sort()])
    if (extname(name)) hash.update(readFileSync(join(www, name)));
  hash.update(readFileSync(GLOSSARY));
  return hash.digest("hex").slice(0, 12);
}

export const buildHash = hashOfSources();

/** @satisfies {BuildOptions} */
export const common = {
  absWorkingDir: www,
  bundle: true,
  minify: true,
  define: { BUILD: JSON.stringify(buildHash) },
  target: Object.entries(BROWSERS).map(([name, version]) => name.toLowerCase() + version),
  logLevel: "warning",
};

/** One of the core's tables, as JSON. @param {() => unknown} read */
async function tableOf(read) {
  initSync({ module: await readFile(join(www, "generated/bricks.wasm")) });
  return JSON.stringify(read());
}

/**
 * Supplies the modules that bundled.d.ts describes, and the bindings, from one wasm module's folder.
 * @param {string} folder @returns {Plugin}
 */
export function engineIn(folder) {
  /** @type {Record<string, () => Promise<string>>} */
  const texts = {
    "bricks:wasm": () => readFile(join(www, folder, "bricks.wasm.xz"), "base64"),
    "bricks:worker": async () => {
      const options = { entryPoints: ["engine/worker.js"], plugins: [engineIn(folder)] };
      return (await build({ ...common, ...options, write: false })).outputFiles[0].text;
    },
    "bricks:measures": () => tableOf(measures),
    "bricks:laws": () => tableOf(laws),
    "bricks:verifier": () => readFile(join(www, "../crates/bricks-prove/verify.py"), "utf8"),
  };
  return {
    name: "engine",
    setup(bundler) {
      bundler.onResolve({ filter: /\/generated\/bindings\.js$/ }, () => ({
        path: join(www, folder, "bindings.js"),
      }));
      bundler.onResolve({ filter: /^bricks:/ }, ({ path }) => ({ path, namespace: "engine" }));
      bundler.onLoad({ filter: /^/, namespace: "engine" }, async ({ path }) => ({
        contents: await texts[path](),
        loader: ["bricks:measures", "bricks:laws"].includes(path) ? "json" : "text",
      }));
    },
  };
}

/** Supplies the entries of docs/glossary.md. @type {Plugin} */
export const glossary = {
  name: "glossary",
  setup(bundler) {
    bundler.onResolve({ filter: /^bricks:glossary$/ }, ({ path }) => ({
      path,
      namespace: "glossary",
    }));
    bundler.onLoad({ filter: /^/, namespace: "glossary" }, () => ({
      contents: JSON.stringify(readGlossary()),
      loader: "json",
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

/** @param {BuildOptions} options @param {string} [engine] the folder of the wasm module to put inside */
export async function bundle(options, engine = "generated") {
  const { outputFiles } = await build({
    ...common,
    banner: { js: asComment(`${TITLE} The notices are at the end of this script.`) },
    footer: { js: asComment(notices()) },
    ...options,
    plugins: [glossary, engineIn(engine), elementStyles],
    legalComments: "none",
    write: false,
  });
  for (const { path, text } of outputFiles) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, safeInAnyPage(text));
  }
}
