// Bundles the site into dist/site, and the API as an ES module into dist/lib.

import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";

/** @import { BuildOptions, Plugin } from "esbuild" */

const www = fileURLToPath(new URL("..", import.meta.url));
const dist = join(www, "../dist");
const site = join(dist, "site");

/** @satisfies {BuildOptions} */
const common = {
  absWorkingDir: www,
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
};

/**
 * Puts the wasm module and the worker inside the script, as bundled.d.ts describes.
 * @param {Record<string, string>} texts
 * @returns {Plugin}
 */
function embed(texts) {
  return {
    name: "embed",
    setup(bundler) {
      bundler.onResolve({ filter: /^bricks:/ }, ({ path }) => ({ path, namespace: "embed" }));
      bundler.onLoad({ filter: /^/, namespace: "embed" }, ({ path }) => ({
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

/** The licences of what is bundled, which must travel with it. */
async function notices() {
  const names = ["lit", "@fontsource-variable/source-sans-3", "@fontsource/fraunces"];
  const texts = names.map(
    async (name) =>
      `${name}\n\n${await readFile(join(www, "node_modules", name, "LICENSE"), "utf8")}`,
  );
  return (await Promise.all(texts)).join("\n\n");
}

const worker = await build({ ...common, entryPoints: ["engine/worker.js"], write: false });
const wasm = gzipSync(await readFile(join(www, "generated/bricks.wasm")), { level: 9 });
const plugins = [
  embed({ "bricks:wasm": wasm.toString("base64"), "bricks:worker": worker.outputFiles[0].text }),
  elementStyles,
];

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
await Promise.all([
  build({ ...common, plugins, entryPoints: ["bricks.js"], globalName: "Bricks", outdir: site }),
  build({
    ...common,
    plugins,
    entryPoints: ["engine/api.js"],
    format: "esm",
    outfile: join(dist, "lib/api.mjs"),
  }),
  build({
    ...common,
    entryPoints: ["app/app.js", "app/site.css"],
    loader: { ".woff2": "file" },
    outdir: site,
  }),
  ...["index.html", "logo.svg"].map((name) => copyFile(join(www, "app", name), join(site, name))),
  writeFile(join(site, "notices.txt"), await notices()),
]);

// A host page may be in any encoding, and esbuild leaves the characters of tagged templates as they are.
const script = join(site, "bricks.js");
const escaped = (/** @type {string} */ unit) =>
  `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
await writeFile(script, (await readFile(script, "utf8")).replace(/[\u0080-\uffff]/g, escaped));
