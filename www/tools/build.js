// Builds the site into dist/site, and the API as an ES module into dist/lib.

import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { bundle, common, dist, site, www } from "./bundle.js";
import { buildLectures } from "./lectures.js";
import { FONTS, notices } from "./notices.js";
import { buildPictures } from "./pictures.js";

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
await Promise.all([
  bundle({ entryPoints: ["bricks.js"], globalName: "Bricks", outdir: site }),
  bundle({
    entryPoints: ["engine/api.js"],
    format: "esm",
    outfile: join(dist, "lib/api.mjs"),
  }),
  build({
    ...common,
    entryPoints: ["app/app.js", "app/site.css", "app/embed.js", "app/embed.css"],
    loader: { ".woff2": "file" },
    outdir: site,
  }),
  ...["index.html", "embed.html", "logo.svg"].map((name) =>
    copyFile(join(www, "app", name), join(site, name)),
  ),
  writeFile(join(site, "notices.txt"), notices(["reveal.js", ...FONTS])),
]);
await Promise.all([buildLectures(), buildPictures()]);
