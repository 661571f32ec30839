// Building a sum by picking parts. It writes notation, which the engine then reads as if typed.

import { html, nothing } from "lit";
import { iconButton } from "../../ui/controls.js";

/** @import { Solution } from "../../engine/operations.js" */

const PARTS = {
  "Pick-Up-Bricks": "bricks(7)",
  Nim: "nim(5)",
  "Take 2, 4 or 7": "{2,4,7}(12)",
  Half: "half(10)",
  Threes: "threes(11)",
  Squares: "squares(14)",
  Chop: "chop(3x4)",
  Kayles: "kayles(8)",
  "Dawson's chess": "dawson(9)",
  "Octal .34": ".34(9)",
  "Grundy's game": "grundy(9)",
  Rims: "rims(6)",
  Treblecross: "treblecross(11)",
  Wythoff: "wythoff(4,6)",
  Tribonacci: "tribonacci(2,3,5)",
};

/** @param {Solution} solution @param {(position: string) => void} set */
export function renderPalette({ position }, set) {
  return html`<div class="palette chips options" role="group" aria-label="Add a part">
    ${Object.entries(PARTS).map(([name, part]) => html`<button type="button" @click=${() => set(`${position} + ${part}`)}>+ ${name}</button>`)}
  </div>`;
}

/** Makes a part smaller or larger, or removes it. @param {Solution} solution @param {number} index @param {(position: string) => void} set */
export function renderHandles({ parts, games }, index, set) {
  /** @param {string} [text] nothing removes the part */
  const rewrite = (text) => {
    const texts = parts.map((part, place) => [
      games[part.game].name,
      place === index ? text : part.text,
    ]);
    set(texts.flatMap(([name, text]) => (text ? `${name}(${text})` : [])).join(" + "));
  };
  const { sizes, game } = parts[index];
  const size = BigInt(sizes[0]);
  const least = games[game].name === "treblecross" ? 3n : 1n;
  return html`<span class="handles options">
    ${sizes.length > 1 ? nothing : [iconButton("minus", "Smaller", () => rewrite(`${size - 1n}`), { isOff: size <= least }), iconButton("plus", "Larger", () => rewrite(`${size + 1n}`))]}
    ${iconButton("close", "Remove this part", () => rewrite(), { isOff: parts.length === 1 })}
  </span>`;
}
