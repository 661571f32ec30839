// Builds the site into dist/site, and the API as an ES module into dist/lib.

import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { bundle, common, dist, engine, site, www } from "./bundle.js";
import { buildLectures } from "./lectures.js";

/** The licences of what is bundled, which must travel with it. */
async function notices() {
  const names = ["lit", "reveal.js", "@fontsource-variable/source-sans-3", "@fontsource/fraunces"];
  const texts = names.map(
    async (name) =>
      `${name}\n\n${await readFile(join(www, "node_modules", name, "LICENSE"), "utf8")}`,
  );
  return (await Promise.all(texts)).join("\n\n");
}

const whole = await engine();
await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
await Promise.all([
  bundle("bricks.js", join(site, "bricks.js"), whole, { globalName: "Bricks" }),
  bundle("app/mex.js", join(site, "mex.js"), whole),
  bundle("engine/api.js", join(dist, "lib/api.mjs"), whole, { format: "esm" }),
  build({
    ...common,
    entryPoints: ["app/app.js", "app/site.css", "app/embed.js", "app/embed.css"],
    loader: { ".woff2": "file" },
    outdir: site,
  }),
  ...["index.html", "embed.html", "logo.svg"].map((name) =>
    copyFile(join(www, "app", name), join(site, name)),
  ),
  writeFile(join(site, "notices.txt"), await notices()),
]);
await buildLectures();
