// Three heaps of bricks, each of them a slider for how many to leave.

import { html } from "lit";
import { slider } from "../../ui/controls.js";
import { range } from "../../ui/format.js";
import { named } from "../word/pieces.js";

/**
 * @param {import("./match.js").Match} match
 * @param {number[]} position @param {number} room how many bricks fill a row
 * @param {(rule: number) => string} explain
 * @param {import("../../ui/view.js").View} view
 */
export function renderHeaps(match, position, room, explain, view) {
  const draft = match.draft ?? position;
  const taken = position.map((size, heap) => size - draft[heap]);
  const rule = match.ruleFor(draft);
  /** @param {number} heap @param {number} size */
  const leave = (heap, size) => {
    match.draft = draft.with(heap, Math.min(size, position[heap]));
    view.requestUpdate();
  };
  return html`<div class="stack">
    ${position.map(
      (size, heap) => html`<div class="heap"><b>${draft[heap]}</b>
        <div>
          ${range(0, room).map((brick) => html`<i class=${brick < draft[heap] ? "kept" : brick < size ? "taken" : ""}></i>`)}
          ${slider(`Bricks to leave in heap ${heap + 1}`, draft[heap], 0, room, (size) => leave(heap, size))}
        </div>
      </div>`,
    )}
    <div class="row draft">
      <button aria-disabled=${!rule} @click=${() => rule && match.move(draft)}>Take them</button>
      <p aria-live="polite">${
        taken.some(Boolean)
          ? `Taking ${named(taken)} leaves ${named(draft)}: ${rule ? explain(rule) : "not allowed"}.`
          : "Drag along a heap to choose what to leave."
      }</p>
    </div>
  </div>`;
}
