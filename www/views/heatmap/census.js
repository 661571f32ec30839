// What `sets with max n` adds to its map: a histogram of the periods, and the record holders.

import { html, nothing, svg } from "lit";
import { load } from "../../engine/api.js";
import { renderError } from "../../ui/field.js";
import { counted, grouped, memberName, range, spaced } from "../../ui/format.js";
import { roundNumbers } from "../../ui/plane/axes.js";
import { Query } from "../../ui/query.js";

/** @import { Holder, Summary } from "../../engine/operations.js" */

const MOST_BARS = 120;

export class Census {
  #isStopped = false;
  #family = "";
  #isFiltered = false;
  #prefix = "";
  /** @type {number | null} */
  #total = null;
  #view;
  /** @type {Query<[string, number | undefined], Summary>} */
  #summary;

  /** @param {import("./heatmap-view.js").HeatmapView} view */
  constructor(view) {
    this.#view = view;
    this.#summary = new Query(
      view,
      async (
        { signal, onProgress },
        /** @type {string} */ family,
        /** @type {number | undefined} */ maxHeaps,
      ) => {
        const bricks = await load();
        return bricks.sweep(family, {
          summary: true,
          histogram: true,
          maxHeaps,
          signal,
          onProgress: ({ done }) => onProgress(done),
        });
      },
    );
  }

  /** @param {import("../../engine/operations.js").FamilyDescription | undefined} family @param {number | undefined} maxHeaps */
  update(family, maxHeaps) {
    if (family?.name !== this.#family) this.#isStopped = false;
    this.#family = family?.name ?? "";
    this.#isFiltered = family?.isFiltered ?? false;
    this.#prefix = family?.prefix ?? "";
    this.#total = family?.candidates ?? null;
    if (family?.isCensus && !this.#isStopped) this.#summary.ask(family.name, maxHeaps);
    else this.#summary.clear();
  }

  render() {
    const summary = this.#summary.fresh;
    if (this.#summary.error) return renderError(this.#summary.error);
    if (!summary) {
      const toggle = () => {
        this.#isStopped = !this.#isStopped;
        this.#view.requestUpdate();
      };
      return html`<div class="progress row">
        <progress aria-label="Sets counted" max=${this.#total ?? 1} .value=${this.#summary.progress}></progress>
        <span class="note">${this.#isStopped ? "The count was cancelled" : `Counting periods: ${counted(this.#summary.progress, "set")}`}</span>
        <button type="button" @click=${toggle}>${this.#isStopped ? "Start again" : "Cancel the count"}</button>
      </div>`;
    }
    const { leaders = [], records = [], unknown } = summary;
    const caveat =
      unknown > 0
        ? html`<p class="note">No period has been found yet for ${counted(unknown, "set")}, so longer periods may be missing.</p>`
        : nothing;
    return html`<div class="census">
      <section class="stack histogram"><h2>The periods of ${counted(summary.sets, "set")}</h2>${renderHistogram(summary, this.#view.room)}${caveat}</section>
      <section class="stack"><h2>Record holders</h2>${this.#renderHolders(leaders, "Rank", (_, index) => index + 1)}</section>
      ${
        records.length < 2
          ? nothing
          : html`<section class="stack"><h2>The record for each largest move</h2>
        ${this.#renderHolders(records, "Largest move", ({ set }) => set[set.length - 1])}
        ${this.#isFiltered || this.#prefix || unknown > 0 ? nothing : html`<p class="note">This is sequence A389690 in the OEIS.</p>`}</section>`
      }
    </div>`;
  }

  /** @param {Holder[]} holders @param {string} heading @param {(holder: Holder, index: number) => number} label */
  #renderHolders(holders, heading, label) {
    const name = (/** @type {Holder} */ { set }) => memberName(set, { prefix: this.#prefix });
    return html`<table>
      <thead><tr><th class="number">${heading}</th><th class="number">Period</th><th>Set</th></tr></thead>
      <tbody>${holders.map(
        (holder, index) => html`<tr>
        <td class="number note">${label(holder, index)}</td><td class="number"><b>${grouped(holder.period)}</b></td>
        <td><button type="button" class="link" @click=${() => this.#view.pinSet(name(holder))}>${spaced(name(holder))}</button></td>
      </tr>`,
      )}</tbody>
    </table>`;
  }
}

/**
 * Heights are logarithmic, since the long periods are the rare ones.
 * @param {Summary} summary @param {{ width: number, em: number }} size
 */
function renderHistogram({ histogram = [] }, size) {
  if (histogram.length === 0) return nothing;
  const longest = histogram[histogram.length - 1][0];
  const [width, height, left, bottom] = [Math.max((size.width * 16) / size.em, 200), 190, 62, 22];
  const bin = Math.ceil(longest / Math.min(MOST_BARS, width / 6));
  const counts = new Array(Math.ceil(longest / bin)).fill(0);
  for (const [period, sets] of histogram) counts[Math.floor((period - 1) / bin)] += sets;
  const decades = String(Math.max(...counts)).length;
  const yOf = (/** @type {number} */ sets) =>
    (height - bottom) * (1 - (Math.log10(sets) + 0.3) / (decades + 0.3));
  const step = (width - left) / counts.length;
  const periods = (/** @type {number} */ bar) =>
    bin === 1
      ? `period ${bar + 1}`
      : `periods ${grouped(bar * bin + 1)} to ${grouped((bar + 1) * bin)}`;
  return html`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="A histogram of the periods, from ${histogram[0][0]} to ${longest}">
    ${range(0, decades).map((power) => svg`<path d="M${left} ${yOf(10 ** power)}H${width}" /><text x=${left - 5} y=${yOf(10 ** power) + 4} text-anchor="end">${grouped(10 ** power)}</text>`)}
    ${counts.map((sets, bar) => (sets === 0 ? nothing : svg`<rect x=${left + bar * step} y=${yOf(sets)} width=${step * 0.85} height=${height - bottom - yOf(sets)}><title>${periods(bar)}: ${counted(sets, "set")}</title></rect>`))}
    ${roundNumbers(1, longest * 0.97, width / 90).map((period) => svg`<text x=${left + ((period - 0.5) / bin) * step} y=${height - 5} text-anchor="middle">${grouped(period)}</text>`)}
  </svg>
  <p class="note">Each bar counts the sets with one period${bin > 1 ? `, in groups of ${bin} periods` : ""}. The heights are on a log scale.</p>`;
}
