// Reads docs/glossary.md, so that the page and the manual share one glossary.

import { readFileSync } from "node:fs";

export const GLOSSARY = new URL("../../docs/glossary.md", import.meta.url);

/** @returns {typeof import("bricks:glossary").default} */
export function readGlossary() {
  const [, ...entries] = readFileSync(GLOSSARY, "utf8").split(/^## /m);
  return entries.map((entry) => {
    const [heading, definition, last = "", more] = entry.trim().split(/\r?\n\r?\n/);
    const [, example, link] = last.match(/^\[(.+)\]\([^#]*(#\/.+)\)$/) ?? [];
    if (!link || more)
      throw new Error(`In the glossary, “${heading}” needs one paragraph and then one link.`);
    return { names: heading.split(", "), definition, example, link };
  });
}
