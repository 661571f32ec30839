// The count up to a mex. It needs ladder.css.

import { html, nothing } from "lit";
import { listed, range, withRanges } from "./format.js";
import { chip, nimberClass } from "./nimber.js";

/**
 * Counts up from 0, ticking off each number that is present, to the first that is not.
 * @param {number[]} present in increasing order @param {number} mex
 */
export function renderCount(present, mex) {
  const ticked = mex > 9 ? [0, 1, 2, undefined, mex - 2, mex - 1] : range(0, mex);
  const beyond = present.filter((number) => number > mex);
  const turn = (/** @type {number} */ index) => `--turn: ${index / (ticked.length + 1)}`;
  return html`<ol class="ladder">
      ${ticked.map((number, index) => html`<li .style=${turn(index)}>${number === undefined ? "…" : html`${chip(number)}<small>✓</small>`}</li>`)}
      <li class="missing ${nimberClass(mex)}" .style=${turn(ticked.length)}><span class="chip">${mex}</span><small>mex</small></li>
    </ol>
    ${beyond.length > 0 ? html`<p class="note beyond">${listed(withRanges(beyond), "and", 5)} ${beyond.length > 1 ? "do" : "does"} not matter, because ${mex} is missing first.</p>` : nothing}`;
}
