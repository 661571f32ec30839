// Underlines the first use of each term of the glossary, and shows its definition on a tap or a key.
// The text is marked with ranges and never altered, so any sentence of any view gets this for free.

import glossary from "bricks:glossary";
import { openDefinition } from "./definition.js";

/** @typedef {(typeof glossary)[number]} Entry */

const HIGHLIGHT = "bricks-term";
/** Text in these does something else when it is tapped, or is no prose. */
const NO_PROSE =
  "a, button, label, summary, select, textarea, code, svg, dialog, style, noscript, [role=application]";
/** How far from a term a finger may land, in pixels. */
const SLACK = 6;

// The longest name first, so that “MEX table” is not taken for “mex”.
const NAMES = glossary
  .flatMap((entry) => entry.names.map((name) => ({ name, entry })))
  .sort((a, b) => b.name.length - a.name.length);
const PATTERN = new RegExp(
  `(?<![\\p{L}_])(?:${NAMES.map(({ name }) => `(${name.replaceAll(" ", "\\s+").replace(/y$/, "(?:y|ies)")})`).join("|")})(?:e?s)?(?![\\p{L}_])`,
  "giu",
);

/** Every script of Bricks in a page adds to the same highlight. An old browser has none. */
function sharedHighlight() {
  if (CSS.highlights && !CSS.highlights.has(HIGHLIGHT))
    CSS.highlights.set(HIGHLIGHT, new Highlight());
  return CSS.highlights?.get(HIGHLIGHT);
}

export class Terms {
  /** @type {Map<Entry, Range>} In the order of the text. */
  #marks = new Map();
  #root;
  #place;

  /** @param {Node} root whose text is marked @param {HTMLElement} place for the definition's dialog */
  constructor(root, place) {
    this.#root = root;
    this.#place = place;
    root.addEventListener("click", (event) => {
      const entry = this.#entryAt(/** @type {MouseEvent} */ (event));
      if (entry && getSelection()?.type !== "Range") this.open(entry);
    });
    root.addEventListener("mousemove", (event) => {
      const { style } = /** @type {HTMLElement} */ (event.target);
      if (this.#entryAt(/** @type {MouseEvent} */ (event))) style.cursor = "help";
      else if (style?.cursor === "help") style.cursor = "";
    });
  }

  get isEmpty() {
    return this.#marks.size === 0;
  }

  /** Call after the text has changed. */
  update() {
    this.clear();
    const walker = document.createTreeWalker(
      this.#root,
      NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
      (node) => {
        if (!(node instanceof Element)) return NodeFilter.FILTER_ACCEPT;
        return node.matches(NO_PROSE) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_SKIP;
      },
    );
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      for (const match of (text.nodeValue ?? "").matchAll(PATTERN)) {
        const { entry } = NAMES[match.slice(1).findIndex(Boolean)];
        if (this.#marks.has(entry) || text.parentElement?.checkVisibility?.() === false) continue;
        const range = new Range();
        range.setStart(text, match.index);
        range.setEnd(text, match.index + match[0].length);
        this.#marks.set(entry, range);
        sharedHighlight()?.add(range);
      }
    }
  }

  clear() {
    for (const range of this.#marks.values()) sharedHighlight()?.delete(range);
    this.#marks.clear();
  }

  /** @param {Entry} [entry] the first on show, by default */
  open(entry) {
    const entries = [...this.#marks.keys()];
    if (entries.length > 0) openDefinition(this.#place, entry ?? entries[0], entries);
  }

  /** @param {MouseEvent} event */
  #entryAt(event) {
    const [target, { clientX: x, clientY: y }] = [event.composedPath()[0], event];
    if (!(target instanceof Element) || target.closest(NO_PROSE)) return undefined;
    const isNear = (/** @type {DOMRect} */ { left, right, top, bottom }) =>
      x > left - SLACK && x < right + SLACK && y > top - SLACK && y < bottom + SLACK;
    const isHit = (/** @type {Range} */ range) =>
      target.contains(range.startContainer) && [...range.getClientRects()].some(isNear);
    return [...this.#marks].find(([, range]) => isHit(range))?.[0];
  }
}
