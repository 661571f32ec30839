// What stands under a rule that the user writes: the moves that it allows, and examples to edit.

import { html } from "lit";
import { listed, withRanges } from "../../ui/format.js";
import { written } from "./heaps.js";

/** @import { Step } from "./heaps.js" */

/** @type {[name: string, rule: string][]} */
const EXAMPLES = [
  ["At most half", "{k where k <= n/2}"],
  ["1 or a prime divisor", "{k where k = 1 or (prime(k) and k divides n)}"],
  ["Powers of 2", "{2^i for i=0..}"],
  ["A prime less 1", "{p-1 for p in primes}"],
  ["By remainder", "{k where k mod 3 = 1}"],
  ["All but a few", "all but {2,3,7}"],
];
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
      ${EXAMPLES.map(([name, rule]) => html`<button type="button" title=${rule} aria-pressed=${rule === current} @click=${() => choose(rule)}>${name}</button>`)}
    </div>`;
}
