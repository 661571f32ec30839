// Three heaps of bricks. Each brick is a target, and for the keyboard each heap is a slider.

import { html } from "lit";
import { slider } from "./controls.js";
import { range } from "./format.js";
import { named } from "./pieces.js";

/**
 * @param {object} scene
 * @param {number[]} scene.heaps
 * @param {number[]} scene.draft what the user means to leave
 * @param {number[]} scene.start the heaps when the match began, for which room is kept
 * @param {boolean} scene.isAllowed whether the draft is a move
 * @param {string} scene.ruling why it is one, or why not
 * @param {(draft: number[]) => void} scene.leave
 * @param {() => void} scene.take
 */
export function renderHeaps({ heaps, draft, start, isAllowed, ruling, leave, take }) {
  const taken = heaps.map((size, heap) => size - draft[heap]);
  /** A click takes a brick with all after it, or puts it back with all before. @param {number} heap @param {number} brick */
  const renderBrick = (heap, brick) => {
    if (brick >= heaps[heap]) return html`<i></i>`;
    const isKept = brick < draft[heap];
    return html`<i class=${isKept ? "kept" : "taken"} @click=${() => leave(draft.with(heap, isKept ? brick : brick + 1))}></i>`;
  };
  return html`<div class="stack">
    ${heaps.map(
      (size, heap) => html`<div class="heap"><b>${draft[heap]}</b>
        <div>
          ${range(0, start[heap]).map((brick) => renderBrick(heap, brick))}
          ${slider(`Bricks to leave in heap ${heap + 1}`, draft[heap], 0, size, (left) => leave(draft.with(heap, left)))}
        </div>
      </div>`,
    )}
    <div class="row draft">
      <button aria-disabled=${!isAllowed} @click=${() => isAllowed && take()}>Take them</button>
      <p aria-live="polite">${
        taken.some(Boolean)
          ? `Taking ${named(taken)} leaves ${named(draft)}: ${ruling}.`
          : "Click or tap a brick to take it, and all after it."
      }</p>
    </div>
  </div>`;
}
