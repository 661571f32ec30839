// Builds the site into dist/site, and the API as an ES module into dist/lib.

import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { buildHash, bundle, common, dist, engineIn, glossary, site, www } from "./bundle.js";
import { buildLectures } from "./lectures.js";
import { buildManual } from "./manual.js";
import { asComment, FONTS, notices, TITLE, VERSION } from "./notices.js";
import { buildPictures } from "./pictures.js";
import { buildPreviews } from "./previews.js";

await rm(site, { recursive: true, force: true });
await mkdir(site, { recursive: true });
await Promise.all([
  bundle({ entryPoints: ["bricks.js"], globalName: "Bricks", outdir: site }),
  // Only the site's own pages use this one, so its notices stay in notices.txt.
  bundle(
    {
      entryPoints: ["table.js"],
      outdir: site,
      banner: { js: asComment(`${TITLE} See notices.txt.`) },
      footer: {},
    },
    "generated/table",
  ),
  bundle({
    entryPoints: ["engine/api.js"],
    format: "esm",
    outfile: join(dist, "lib/api.mjs"),
  }),
  build({
    ...common,
    entryPoints: ["app/app.js", "app/site.css", "app/embed.js", "app/embed.css"],
    loader: { ".woff2": "file", ".html": "text" },
    plugins: [glossary, engineIn("generated")],
    outdir: site,
  }),
  // A new page must not be given an old script from a cache.
  ...["index.html", "embed.html"].map(async (name) => {
    const page = await readFile(join(www, "app", name), "utf8");
    const filled = page.replaceAll("?v=BUILD", `?v=${buildHash}`).replace("VERSION", VERSION);
    await writeFile(join(site, name), filled);
  }),
  copyFile(join(www, "app/logo.svg"), join(site, "logo.svg")),
  writeFile(join(site, "notices.txt"), notices(["reveal.js", ...FONTS])),
]);
await Promise.all([buildLectures(), buildManual(), buildPictures()]);
await buildPreviews();
