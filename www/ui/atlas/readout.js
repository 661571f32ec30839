// The set in one cell: its figures, and the start of its sequence.

import { html, nothing } from "lit";
import { Status } from "../../engine/survey.js";
import { counted, grouped, spaced } from "../format.js";
import { nimberClass } from "../nimber.js";
import { Query } from "../query.js";
import { MEASURES } from "./measures.js";

/** The start of a sequence is shown as far as this many heaps, or this many changes of nimber. */
const NIMBERS = 1000;
const RUNS = 22;

export class Readout {
  /** @type {{ revision: number, cell: number | undefined } | undefined} */
  #longest;
  #runner;
  #glimpse;

  /** @param {import("../view.js").View} view @param {import("./runner.js").Runner} runner */
  constructor(view, runner) {
    this.#runner = runner;
    this.#glimpse = new Query(
      view,
      async (
        { signal },
        /** @type {string} */ _map,
        /** @type {number} */ cell,
        /** @type {boolean} */ isChosen,
      ) => {
        // The figures are read from the survey that named the set, which the next may have replaced.
        const survey = /** @type {import("../../engine/survey.js").Survey} */ (runner.survey);
        const [set] = await survey.glimpses([cell], NIMBERS, signal);
        return { cell, set, survey, isChosen };
      },
    );
  }

  /** The first cell with the longest period so far. */
  get #longestCell() {
    const { survey, revision, hasNews } = this.#runner;
    if (!survey || !hasNews) return undefined;
    if (this.#longest?.revision === revision) return this.#longest.cell;
    const [{ period }, { status }] = [survey.columns, survey];
    let [cell, longest] = [/** @type {number | undefined} */ (undefined), 0];
    for (let other = 0; other < survey.size; other++)
      if (period[other] > longest && status[other] === Status.Solved)
        [cell, longest] = [other, period[other]];
    this.#longest = { revision, cell };
    return cell;
  }

  /** @param {string} map what is being solved @param {number | undefined} chosen with none, it shows the longest period */
  update(map, chosen) {
    const { survey, hasNews } = this.#runner;
    const cell = survey && (chosen ?? this.#longestCell);
    if (cell !== undefined) this.#glimpse.ask(map, cell, chosen !== undefined);
    // The card holds still between the frames of a film.
    else if (survey && !hasNews && !this.#glimpse.value?.isChosen) this.#glimpse.cancel();
    else this.#glimpse.clear();
  }

  /** @param {(ruling: number) => string} [tell] says what a claim comes to for the set */
  render(tell) {
    const glimpse = this.#glimpse.value;
    const lead = glimpse?.isChosen
      ? nothing
      : html`<p class="note">${glimpse ? `This set has the longest period ${this.#runner.isComplete ? "here" : "so far"}.` : ""}
        Point at any cell to read about its set of moves. Click or tap to see its MEX table.</p>`;
    return html`<div class="readout card" aria-live=${glimpse?.isChosen ? "polite" : "off"}>${this.#renderContent(tell)}${lead}</div>`;
  }

  /** @param {((ruling: number) => string) | undefined} tell */
  #renderContent(tell) {
    if (!this.#glimpse.value) return nothing;
    const { cell, set, survey } = this.#glimpse.value;
    if (!set) return html`<p class="note">This cell is not one of the sets that you asked for.</p>`;
    const value = (/** @type {string} */ column) => survey.columns[column][cell];
    const status = survey.status[cell];
    const isSolved = status === Status.Solved;
    const unsolved =
      status === Status.Unknown
        ? `unknown after ${counted(value("searched"), "heap")}`
        : "not solved yet";
    if (isSolved && value("saltus") > 0) {
      return html`<h2><span class="set">${spaced(set.name)}</span></h2>
        <p><b>period ${grouped(value("period"))}, saltus ${grouped(value("saltus"))}, preperiod ${grouped(value("preperiod"))}</b></p>
        ${tell ? html`<p class="note"><b>${tell(value("ruling"))}</b></p>` : nothing}${renderStart(set.nimbers)}`;
    }
    return html`<h2><span class="set">${spaced(set.name)}</span></h2>
      <p><b>${isSolved ? `period ${grouped(value("period"))}, preperiod ${grouped(value("preperiod"))}` : unsolved}</b></p>
      ${
        isSolved
          ? html`<p class="note">Win/lose period ${grouped(value("outcome_period"))}, largest nimber ${value("max_nimber")}.
        In the long run, ${MEASURES.p_share.format(value("share"))} of heaps lose.
        ${tell ? html`<b>${tell(value("ruling"))}</b>` : `The period ${MEASURES.sum.format(value("sum"))}.`}</p>`
          : nothing
      }
      ${renderStart(set.nimbers)}`;
  }
}

/** Large moves give long runs of one nimber, so each run is a bar as wide as it is long. @param {number[]} nimbers */
function renderStart(nimbers) {
  const starts = [...nimbers.keys()].filter((heap) => nimbers[heap] !== nimbers[heap - 1]);
  const end = starts[RUNS] ?? nimbers.length;
  const bar = (/** @type {number} */ start, /** @type {number} */ index) => {
    const length = (starts[index + 1] ?? end) - start;
    return html`<span class=${nimberClass(nimbers[start])} .style=${`flex-grow: ${length}`}>${length / end > 0.025 ? nimbers[start] : ""}</span>`;
  };
  return html`<div class="runs">${starts.slice(0, RUNS).map(bar)}</div>
    <p class="note">The nimbers of heaps 0 to ${end - 1}</p>`;
}
