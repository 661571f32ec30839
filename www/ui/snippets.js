// The texts that put a view's state somewhere else.

import { writeLink } from "./link.js";
import { pageIn } from "./site.js";

/** Text that stays text inside an HTML attribute, and on one line. @param {string} text */
function escaped(text) {
  return text
    .replace(/[&"<>\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replaceAll("&#38;", "&amp;");
}

/**
 * @param {object} view
 * @param {string} view.tag
 * @param {Record<string, string>} view.state
 * @param {Record<string, string>} view.settings
 * @param {{ width: number, height: number, isDark: boolean }} view.preview as the iframe is to be
 * @param {string} site the address of the site's folder, or "" for the folder of the host page
 */
export function writeSnippets({ tag, state, settings, preview }, site) {
  const name = tag.replace("bricks-", "");
  const all = { ...state, ...settings };
  const attributes = Object.entries(all).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  // A frame from another site cannot see the page around it.
  const framed = preview.isDark ? { ...all, theme: settings.theme ?? "dark" } : all;
  const frame = escaped(`${site}embed.html${writeLink(name, framed)}`);
  return {
    link: (site ? pageIn(site) : "index.html") + writeLink(name, state),
    // Pandoc, and so Quarto, drops the hash of an iframe that is not marked as external.
    iframe: `<iframe src="${frame}" title="Bricks: ${name}" width="100%" height="${preview.height}" style="border: 0; max-width: ${preview.width}px" data-external="1"></iframe>`,
    element: `<script src="${escaped(site)}bricks.js"></${"script"}>\n<${tag}${attributes.join("")}></${tag}>`,
  };
}
