// Three heaps of bricks, each of them a slider for how many to leave.

import { html } from "lit";
import { slider } from "./controls.js";
import { range } from "./format.js";
import { named } from "./pieces.js";

/**
 * @param {object} scene
 * @param {number[]} scene.heaps
 * @param {number[]} scene.draft what the user means to leave
 * @param {number} scene.room how many bricks fill a row
 * @param {string | undefined} scene.allowance what allows that move, if anything does
 * @param {(draft: number[]) => void} scene.leave
 * @param {() => void} scene.take
 */
export function renderHeaps({ heaps, draft, room, allowance, leave, take }) {
  const taken = heaps.map((size, heap) => size - draft[heap]);
  return html`<div class="stack">
    ${heaps.map(
      (size, heap) => html`<div class="heap"><b>${draft[heap]}</b>
        <div>
          ${range(0, room).map((brick) => html`<i class=${brick < draft[heap] ? "kept" : brick < size ? "taken" : ""}></i>`)}
          ${slider(`Bricks to leave in heap ${heap + 1}`, draft[heap], 0, room, (left) => leave(draft.with(heap, Math.min(left, size))))}
        </div>
      </div>`,
    )}
    <div class="row draft">
      <button aria-disabled=${!allowance} @click=${() => allowance && take()}>Take them</button>
      <p aria-live="polite">${
        taken.some(Boolean)
          ? `Taking ${named(taken)} leaves ${named(draft)}: ${allowance ?? "not allowed"}.`
          : "Drag along a heap to choose what to leave."
      }</p>
    </div>
  </div>`;
}
