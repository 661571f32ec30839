// What the map says of one point: its theorem, its sequence to scale, and the wall that it crossed.

import { html, nothing, svg } from "lit";
import { counted, range, spaced } from "../../ui/format.js";
import { nimberClass } from "../../ui/nimber.js";

/** @import { TheoremSpot } from "../../engine/operations.js" */

/** @typedef {{ spot: TheoremSpot, left: TheoremSpot }} Passage A spot just over a wall, and the one before it. */

/** In sixteenths of an em. */
const [TALLEST_ROW, LABELLED_ROW, LETTER] = [52, 26, 6.6];

/**
 * The sequence in rows of one period, so that the last row is the period and those above lead to it.
 * @param {TheoremSpot} spot @param {number} width @param {number} most its height
 * @param {number[]} marks heaps to point at
 */
function renderRows({ runs, period: [start, end] }, width, most, marks) {
  const period = end - start;
  const rows = Math.ceil(start / period) + 1;
  const height = Math.min(most / rows, TALLEST_ROW);
  const thick = height - (height > 8 ? 3 : 0);
  /** How many rows into the picture a heap is. @param {number} heap */
  const along = (heap) => rows - 1 + (heap - start) / period;
  /** @type {Record<string, string>} */
  const paths = {};
  const texts = runs.map(({ nimber, end, length }, index) => {
    const [from, to] = [along(runs[index - 1]?.end ?? 0), along(end)];
    const pieces = range(Math.floor(from), Math.ceil(to) - Math.floor(from)).map((row) => {
      const [left, right] = [Math.max(from - row, 0) * width, Math.min(to - row, 1) * width];
      const kind = nimberClass(nimber);
      paths[kind] =
        `${paths[kind] ?? ""}M${left.toFixed(2)} ${row * height}H${right.toFixed(2)}v${thick}H${left.toFixed(2)}z`;
      return { x: (left + right) / 2, y: row * height + thick / 2, room: right - left };
    });
    const [widest] = pieces.sort((a, b) => b.room - a.room);
    if (!widest || widest.room < 10 || thick < 13) return nothing;
    const hasLength = length && height >= LABELLED_ROW && length.length * LETTER < widest.room - 2;
    return svg`<g class=${nimberClass(nimber)}><text x=${widest.x} y=${widest.y - (hasLength ? thick / 5 : 0)}>${nimber}</text>
      ${hasLength ? svg`<text class="formula" x=${widest.x} y=${widest.y + thick / 4.5}>${length}</text>` : nothing}</g>`;
  });
  const mark = (/** @type {number} */ heap) => {
    const [x, y] = [(along(heap) % 1) * width, Math.floor(along(heap)) * height];
    return svg`<path class="mark" d="M${x} ${y + Math.min(thick, 7)}l-6-11h12z" />`;
  };
  return html`<svg class="rows" viewBox="0 0 ${width} ${rows * height}" role="img"
    aria-label="The nimbers to scale, in ${counted(rows, "row")} of one period" .style=${`width: ${width / 16}em`}>
    ${rows > 1 ? svg`<rect class="before-zero" width=${width} height=${thick} />` : nothing}
    ${Object.entries(paths).map(([kind, d]) => svg`<path class=${kind} d=${d} />`)}${texts}${marks.slice(0, 40).map(mark)}
  </svg>`;
}

/** @param {TheoremSpot} spot @param {number[]} room @param {number[]} marks */
function renderSequence(spot, [width, height], marks) {
  if (!spot.case) return nothing;
  const count = counted(spot.case.stretches, "stretch", "stretches");
  if (spot.runs.length === 0)
    return html`<p class="note">Its ${count} are too long to draw to scale.</p>`;
  return html`${renderRows(spot, width, height, marks)}
    <p class="note">The nimbers from heap 0, read like lines of text. Each colour shows its nimber and, beneath it, for how many heaps that lasts.
      ${spot.period[0] > 0 ? "The first row starts late, so that each row is one period long. The last row repeats" : "The row repeats"} for ever.</p>`;
}

/** @param {TheoremSpot} spot @param {string} family */
function renderTheorem({ case: found, is_on_wall }, family) {
  if (!found) {
    return html`<p>${is_on_wall ? "This set lies on the border between two polygons, so it has a proof of its own." : "No proof was found here: the sequence has too many stretches."}</p>`;
  }
  return html`<p class="law">If ${found.condition}, then <span class="family">${spaced(family)}</span> has
    <em>period ${found.period}</em> and <em>preperiod ${found.preperiod}</em>.
    <span class="note">${found.share ? `Its polygon is exactly ${found.share} of the map.` : ""}${found.has_remainders ? "This case needs certain remainders, so its squares are scattered." : ""}</span></p>`;
}

/**
 * @param {TheoremSpot} spot @param {Passage | undefined} passage the latest, while it is still news
 * @param {string} family @param {number[]} room the width and height for its sequence, in sixteenths of an em
 */
export function renderSpot(spot, passage, family, room) {
  const { sentence = "", shrank = [], grew = [] } = passage?.spot.crossing ?? {};
  const middle = (/** @type {number} */ heap) => {
    // The same stretch, now that the point has moved on.
    const index = passage?.spot.runs.findIndex(({ end }) => end > heap) ?? 0;
    return ((spot.runs[index - 1]?.end ?? 0) + (spot.runs[index]?.end ?? 0)) / 2;
  };
  return html`<h2><span class="set">${spaced(spot.set)}</span></h2>
    <div class="sequence">${renderSequence(spot, room, grew.map(middle))}</div>
    ${
      passage
        ? html`<div class="crossing"><p>${sentence}</p>
      ${shrank.length > 0 && passage.left.runs.length > 0 ? html`<p class="note">Before the border:</p>${renderRows(passage.left, room[0] - 14, room[1] / 2.5, shrank)}` : nothing}</div>`
        : nothing
    }
    ${renderTheorem(spot, family)}`;
}
