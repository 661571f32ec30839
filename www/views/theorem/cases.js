// A theorem as a table: each case with its formulas, and a sketch of its sequence.

import { html, nothing } from "lit";
import { grouped } from "../../ui/format.js";
import { raised } from "../../ui/powers.js";
import { renderStretches } from "../../ui/stretches.js";

/** @import { FamilyTheorem, TheoremCase } from "../../engine/operations.js" */

const PAGE = 24;
const MOST_CASES = 100_000;
/** From this width, in ems, a sketch stands beside its formulas. The stylesheet has the same. */
const WIDE = 46;
/** A stretch whose length is a formula is sketched as too long to count, in the room of a few blocks. */
const [UNCOUNTED, BLOCKS, SHORTEST] = [10_000, 3, 5];
const ROOM = 17;

export class Cases {
  #view;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {FamilyTheorem} theorem @param {number | null | undefined} chosen @param {(at: string) => void} choose */
  render({ cases }, chosen, choose) {
    const listed = this.#view.whole("cases", 1, MOST_CASES) ?? PAGE;
    if (cases.length === 0) return nothing;
    const ems = this.#view.room.width / this.#view.room.em;
    const width = Math.max(16 * (ems >= WIDE ? ems * 0.58 : ems - 1.2), 200);
    const more = () => this.#view.change({ cases: listed + PAGE });
    /** @param {TheoremCase} shown @param {number} index */
    const row = (
      shown,
      index,
    ) => html`<li><button type="button" aria-current=${index === chosen ? "true" : "false"}
      title="Show its proof" ?disabled=${!shown.example} @click=${() => choose(shown.example)}>
      <b class="when">${shown.condition}</b>
      <span class="formulas"><span class="note">period</span> <b>${raised(shown.period)}</b>
        <span class="note">preperiod</span> <b>${raised(shown.preperiod)}</b></span>
      ${shown.stretches.length > 0 ? renderSketch(shown, width) : nothing}
    </button></li>`;
    const left = cases.length - listed;
    return html`<section class="cases stack"><h2>The cases</h2>
      <ul>${cases.slice(0, listed).map(row)}</ul>
      ${left > 0 ? html`<p><button type="button" @click=${more}>Show more cases (${grouped(left)} left)</button></p>` : nothing}
    </section>`;
  }
}

/** @param {TheoremCase} shown @param {number} width */
function renderSketch({ stretches, repeats_from: from, sequence }, width) {
  const most = Math.floor(width / ROOM);
  const drawn = stretches.slice(0, most).map(({ block, length }) => ({
    block,
    length: Number(length) || UNCOUNTED,
    weight: Number(length) || Math.max(BLOCKS * block.length, SHORTEST),
    label: length,
  }));
  if (stretches.length > most) drawn.push({ block: [], length: 1, weight: 1, label: "" });
  const period = {
    from: Math.min(from, most),
    to: drawn.length,
    label: "repeats",
    kind: "window-1",
  };
  return renderStretches({ stretches: drawn, width, description: sequence, bars: [period] });
}
