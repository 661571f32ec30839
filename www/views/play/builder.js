// Building a sum by picking parts. It writes notation, which the engine then reads as if typed.

import { html } from "lit";
import { call } from "../../engine/pool.js";
import { iconButton } from "../../ui/controls.js";
import { PARTS } from "./parts.js";

/** @import { Standing } from "../../engine/operations.js" */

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
