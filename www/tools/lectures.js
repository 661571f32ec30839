// Builds the lectures: the slides of each in the one shell, and each again as one file that needs no network.

import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { common, site, www } from "./bundle.js";
import { asComment, FONTS, noticesOf } from "./notices.js";

const [source, target] = [join(www, "lectures"), join(site, "lectures")];

/** What is inlined goes last, so that the slides stay at the top of the file. @param {string} page @param {string} styles */
async function asOneFile(page, styles) {
  let whole = page
    .replace(/ *<(link|meta name="bricks-site") [^>]*>\n/g, "")
    .replace("</head>", `  <link rel="icon" href="data:," />\n  </head>`)
    .replace("</main>", () => `</main>\n\n    <style>${styles}</style>`);
  for (const [tag, path] of page.matchAll(/<script src="(.*?)"><\/script>/g)) {
    const script = await readFile(join(target, path), "utf8");
    whole = whole.replace(tag, () => `<script>${script}</script>`);
  }
  return whole;
}

/** Needs bricks.js to be built. */
export async function buildLectures() {
  await mkdir(join(target, "offline"), { recursive: true });
  await copyFile(join(source, "index.html"), join(target, "index.html"));
  const entryPoints = ["lectures/lecture.css", "lectures/index.css", "lectures/lecture.js"];
  await build({ ...common, entryPoints, loader: { ".woff2": "dataurl" }, outdir: target });
  // The script brings its own notices into a saved lecture.
  const credits = asComment(noticesOf(["reveal.js", ...FONTS]));
  const styles = `${await readFile(join(target, "lecture.css"), "utf8")}${credits}`;
  const shell = await readFile(join(source, "shell.html"), "utf8");
  for (const name of await readdir(join(source, "slides"))) {
    const slides = await readFile(join(source, "slides", name), "utf8");
    const page = shell
      .replace("TITLE", () => /<h1>(.*)<\/h1>/.exec(slides)?.[1] ?? name)
      .replace("SLIDES", () => slides.trim().replace(/\n(?=.)/g, "\n      "));
    await writeFile(join(target, name), page);
    await writeFile(join(target, "offline", name), await asOneFile(page, styles));
  }
}
