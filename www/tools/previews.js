// Gives each page that people link to a title and a picture for chats, which run no scripts.

import { copyFile, readdir, readFile, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { site, www } from "./bundle.js";

const PICTURE = "preview.png";

/** Most chats need the picture's whole address, which only the host of the site knows. @param {string} folder */
function pictureFrom(folder) {
  const address = process.env.SITE_URL;
  if (!address) return posix.join(posix.relative(folder, "."), PICTURE);
  if (!/^https?:\/\//.test(address))
    throw new Error("SITE_URL must start with https:// or http://");
  return new URL(PICTURE, address.replace(/\/*$/, "/")).href;
}

/** Needs the pages to be built. */
export async function buildPreviews() {
  await copyFile(join(www, "../docs/heatmap.png"), join(site, PICTURE));
  const home = await readFile(join(site, "index.html"), "utf8");
  for (const folder of [".", "manual", "lectures"]) {
    for (const name of await readdir(join(site, folder))) {
      if (!name.endsWith(".html")) continue;
      const page = await readFile(join(site, folder, name), "utf8");
      const tags = Object.entries({
        type: "website",
        title: /<title>(.*?)<\/title>/.exec(page)?.[1].replaceAll('"', "&quot;"),
        description: /name="description" content="(.*?)"/.exec(home)?.[1],
        image: pictureFrom(folder),
        "image:alt": "A heatmap of many subtraction games, one to a cell",
      }).map(([key, value]) => `<meta property="og:${key}" content="${value}" />`);
      tags.push('<meta name="twitter:card" content="summary_large_image" />');
      const tagged = page.replace("</title>", (end) => [end, ...tags].join("\n    "));
      await writeFile(join(site, folder, name), tagged);
    }
  }
}
