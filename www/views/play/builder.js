// Building a sum by picking parts. It writes notation, which the engine then reads as if typed.

import { html } from "lit";
import { call } from "../../engine/pool.js";
import { iconButton } from "../../ui/controls.js";

/** @import { Standing } from "../../engine/operations.js" */

const PARTS = {
  "Pick-Up-Bricks": "bricks(7)",
  Nim: "nim(5)",
  "Take 2, 4 or 7": "{2,4,7}(12)",
  Half: "half(10)",
  Threes: "threes(11)",
  Squares: "squares(14)",
  Primes: "primes(12)",
  "At most half": "{k where k <= n/2}(10)",
  "All but 2 or 3": "all but {2,3}(9)",
  "Sink 2, 5 or 7": "sink {2,5,7}(12)",
  "Lasker's Nim": "lasker(7)",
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

/** Makes a part smaller or larger, or removes it. @param {Standing} standing @param {number} index @param {(position: string) => void} set */
function renderPart({ position, parts }, index, set) {
  const { name: part, handles } = parts[index];
  /** @param {number} size @param {boolean} grows */
  const resize = (size, grows) => () => call("resized", [position, index, size, grows]).then(set);
  const remove = () => call("withoutPart", [position, index]).then(set);
  return html`<div class="part" role="group" aria-label=${part}><b>${part}</b>
    ${iconButton("close", "Remove this game", remove, { isOff: parts.length === 1 })}
    <div class="row">${handles.map(({ name, can_shrink: canShrink }, size) => {
      const of = name && `: ${name}`;
      return html`<span class="control">${iconButton("minus", `Smaller${of}`, resize(size, false), { isOff: !canShrink })}${iconButton("plus", `Larger${of}`, resize(size, true))}<span>${name}</span></span>`;
    })}</div>
  </div>`;
}

/**
 * It stands above the pictures, so that its buttons hold still while they grow.
 * @param {Standing} standing @param {(position: string) => void} set
 */
export function renderBuilder(standing, set) {
  return html`<div class="builder stack options">
    <div class="chips" role="group" aria-label="Add a game">
      ${Object.entries(PARTS).map(([name, part]) => html`<button type="button" @click=${() => set(`${standing.position} + ${part}`)}>+ ${name}</button>`)}
    </div>
    ${standing.parts.map((_, index) => renderPart(standing, index, set))}
  </div>`;
}
