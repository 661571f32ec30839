// Builds the manual: a page for each file of docs/, and the index that its search reads.

import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { Marked, Renderer } from "marked";
import { readLink } from "../ui/link.js";
import { buildHash, common, site, www } from "./bundle.js";

/** @import { Tokens } from "marked" */
/** @import { Section } from "../manual/search.js" */

const [docs, target] = [join(www, "../docs"), join(site, "manual")];
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" };

/** @param {string} text */
const escaped = (text) =>
  Object.entries(ENTITIES).reduce((text, [entity, sign]) => text.replaceAll(sign, entity), text);

/** The text of HTML that Marked wrote. @param {string} html */
const textOf = (html) =>
  Object.entries(ENTITIES)
    .reduceRight((text, pair) => text.replaceAll(...pair), html.replace(/<[^>]*>/g, ""))
    .replace(/\s+/g, " ")
    .trim();

/** A link that stands alone with the title "figure" becomes the live view that it opens. @param {Tokens.Link} link @param {string} caption */
function figure({ href }, caption) {
  const { view, state } = readLink(href.slice(href.indexOf("#")));
  const attributes = [...state].map(([key, value]) => ` ${key}="${escaped(value)}"`).join("");
  return `<figure><bricks-${view}${attributes}></bricks-${view}><figcaption>${caption}</figcaption></figure>\n`;
}

/** Headings get the ids that GitHub gives them, so that one link serves both. @param {string} markdown */
function htmlOf(markdown) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const html = this.parser.parseInline(tokens);
        const slug = textOf(html)
          .toLowerCase()
          .replace(/[^\p{L}\d _-]/gu, "")
          .replaceAll(" ", "-");
        const before = uses.get(slug) ?? 0;
        uses.set(slug, before + 1);
        return `<h${depth} id="${slug}${before ? `-${before}` : ""}">${html}</h${depth}>\n`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        // The site has no copy of the source files.
        if (href.startsWith("../") && !href.startsWith("../index.html")) return text;
        return `<a href="${escaped(href.replace(/^([\w-]+)\.md/, "$1.html"))}">${text}</a>`;
      },
      paragraph({ tokens: [link, ...rest] }) {
        if (link.type !== "link" || link.title !== "figure" || rest.length > 0) return false;
        return figure(/** @type {Tokens.Link} */ (link), this.parser.parseInline([link]));
      },
      table(token) {
        const table = Renderer.prototype.table
          .call(this, token)
          .replaceAll("<th></th>", "<td></td>");
        return `<div class="table" tabindex="0">${table}</div>\n`;
      },
    },
  });
  return marked.parse(markdown, { async: false }).replaceAll("<pre>", '<pre tabindex="0">');
}

/** @param {string} name @param {string} html @returns {Section[]} */
function sectionsOf(name, html) {
  const parts = [...html.matchAll(/<h(\d) id="(.*?)">(.*?)<\/h\1>(.*?)(?=<h\d |$)/gs)];
  return parts.map(([, , id, heading, body]) => ({
    link: `${name}#${id}`,
    page: textOf(parts[0][3]),
    heading: textOf(heading),
    text: textOf(body),
  }));
}

/** The groups of docs/index.md, each with the first link of its items. @param {string} index @param {string} current */
function contents(index, current) {
  const entries = index.matchAll(
    /<h2 id=".*?">(.*?)<\/h2>|<li><a href="([\w-]+\.html)">(.*?)<\/a>/g,
  );
  return Array.from(entries, ([, group, name, title]) =>
    group
      ? `<b>${group}</b>`
      : `<a href="${name}"${name === current ? ' aria-current="page"' : ""}>${title}</a>`,
  ).join("\n");
}

export async function buildManual() {
  await mkdir(target, { recursive: true });
  /** @type {Map<string, string>} */
  const pages = new Map();
  for (const name of await readdir(docs)) {
    if (!name.endsWith(".md")) continue;
    pages.set(name.replace(/md$/, "html"), htmlOf(await readFile(join(docs, name), "utf8")));
  }
  const shell = await readFile(join(www, "manual/shell.html"), "utf8");
  const sections = [...pages].flatMap(([name, html]) => sectionsOf(name, html));
  for (const [name, html] of pages) {
    /** @type {Record<string, string>} */
    const parts = {
      BUILD: buildHash,
      TITLE: escaped(sectionsOf(name, html)[0].page),
      CONTENTS: contents(pages.get("index.html") ?? "", name),
      ARTICLE: html,
      FIGURES: html.includes("<figure>")
        ? `<script defer src="../bricks.js?v=${buildHash}"></script>`
        : "",
    };
    const marks = new RegExp(Object.keys(parts).join("|"), "g");
    await writeFile(
      join(target, name),
      shell.replace(marks, (mark) => parts[mark]),
    );
  }
  // A script, unlike JSON, can be loaded from a disk too.
  await writeFile(
    join(target, "sections.js"),
    `globalThis.manualSections = ${JSON.stringify(sections)};`,
  );
  const entryPoints = ["manual/manual.js", "manual/manual.css"];
  await build({ ...common, entryPoints, loader: { ".woff2": "file" }, outdir: target });
}
