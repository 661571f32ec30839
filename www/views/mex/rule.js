// What stands under a rule that the user writes: the moves that it allows, and examples to edit.

import { html } from "lit";
import { listed, withRanges } from "../../ui/format.js";
import { written } from "./heaps.js";
import { RULE_EXAMPLES } from "./rule-examples.js";

/** @import { Step } from "./heaps.js" */

/** A heap with enough moves to show what a rule does. */
export const SAMPLE_HEAP = 12;
const MOST_LISTED = 16;

/** @param {Step} step */
function movesOf({ heap, options, more }) {
  if (options.length === 0) return `From ${written(heap)} there is no move.`;
  const takes = options.map(({ take }) => Number(take));
  const parts = takes.every(Number.isSafeInteger)
    ? withRanges(takes)
    : options.map(({ take }) => String(take));
  const isCut = more || parts.length > MOST_LISTED;
  const list = isCut
    ? `${parts.slice(0, MOST_LISTED).join(", ")}, …`
    : `${listed(parts, "or", MOST_LISTED)}.`;
  return html`From ${written(heap)} you may take <b>${list}</b>`;
}

/** @param {Step | undefined} step @param {string} current @param {(rule: string) => void} choose */
export function renderRule(step, current, choose) {
  return html`<p class="allowed">${step ? movesOf(step) : "\u00a0"}</p>
    <div class="examples chips options" role="group" aria-label="Rules to edit">
      ${RULE_EXAMPLES.map(([name, rule]) => html`<button type="button" title=${rule} aria-pressed=${rule === current} @click=${() => choose(rule)}>${name}</button>`)}
    </div>`;
}
