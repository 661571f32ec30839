// Runs one survey at a time for a view, and shows its progress, with ways to stop and go on.

import { html, nothing } from "lit";
import { Survey } from "../../engine/survey.js";
import { renderError } from "../field.js";
import { counted, grouped } from "../format.js";
import { Query } from "../query.js";

/** @import { Layout, MapSource } from "../../engine/operations.js" */

/** The figures of a survey have 32 bits. */
export const MOST_HEAPS = 2 ** 31;
/** The default budget for a set of few moves, which a further search must exceed. */
const DEFAULT_HEAPS = 2 ** 26;
/** How often progress is shown. A survey that takes less appears whole, with no flash of grey. */
const NEWS_MS = 200;
/** A picture of a large map takes work and memory from solving it, and so comes less often. */
const CELLS_PER_MS = 2000;

export class Runner {
  /** @type {Survey | undefined} */
  survey;
  /** Changes whenever there is more to show. */
  revision = 0;
  /** Whether the current survey has anything to show yet. */
  hasNews = false;
  /** @type {unknown} */
  #subject;
  #isStopped = false;
  #surveys = 0;
  #view;
  #query;

  /** @param {import("../view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#query = new Query(
      view,
      async (
        { signal },
        /** @type {number} */ _survey,
        /** @type {number | undefined} */ maxHeaps,
      ) => {
        /** @type {ReturnType<typeof setTimeout> | undefined} */
        let timer;
        const announceSoon = () => {
          timer ??= setTimeout(
            () => {
              timer = undefined;
              if (!signal.aborted) this.#announce();
            },
            Math.max(NEWS_MS, (this.survey?.size ?? 0) / CELLS_PER_MS),
          );
        };
        await this.survey?.run(maxHeaps, signal, announceSoon);
        clearTimeout(timer);
        this.#announce();
      },
    );
  }

  #announce() {
    this.revision++;
    this.hasNews = true;
    this.#view.requestUpdate();
  }

  get #maxHeaps() {
    return this.#view.whole("max-heaps", 1, MOST_HEAPS);
  }

  get hasFailed() {
    return this.#query.error !== undefined;
  }

  get isComplete() {
    return this.survey !== undefined && this.survey.counts.done === this.survey.size;
  }

  /** Starts afresh, and drops the work under way, if `sets` is not what is being solved. @param {MapSource | string[]} sets @param {number} size @param {Layout} [layout] */
  update(sets, size, layout) {
    const subject = Array.isArray(sets) ? sets : JSON.stringify(sets);
    if (subject !== this.#subject) {
      this.#subject = subject;
      this.survey = new Survey(sets, size, layout);
      this.#surveys++;
      this.hasNews = this.#isStopped = false;
    }
    if (!this.#isStopped) this.#query.ask(this.#surveys, this.#maxHeaps);
  }

  clear() {
    this.#query.clear();
    this.survey = this.#subject = undefined;
    this.hasNews = false;
  }

  #toggle() {
    this.#isStopped = !this.#isStopped;
    this.#query.cancel();
    this.#announce();
  }

  /** @param {string} [whyEmpty] what to say if there turn out to be no sets */
  render(whyEmpty) {
    if (!this.survey) return nothing;
    if (this.#query.error) return renderError(this.#query.error);
    const { size, counts } = this.survey;
    if (!this.isComplete) {
      return html`<div class="progress row">
        <progress aria-label="Cells done" max=${size} .value=${counts.done}></progress>
        <span class="note">${this.#isStopped ? "Stopped at " : ""}${counted(counts.solved, "set")}</span>
        <button type="button" @click=${() => this.#toggle()}>${this.#isStopped ? "Go on" : "Cancel"}</button>
      </div>`;
    }
    const hasOtherGames = this.survey.listed.size > 0;
    const settled = counts.solved + counts.unknown;
    const aperiodic =
      hasOtherGames && size > settled ? `, ${grouped(size - settled)} with no period` : "";
    if (settled === 0 && !hasOtherGames)
      return html`<p class="alert" role="status">${whyEmpty}</p>`;
    return html`<div class="progress row">
      <span class="note" role="status">${hasOtherGames ? counted(size, "game") : counted(settled, "set")}${aperiodic},
        ${counts.unknown > 0 ? `${grouped(counts.unknown)} with no period found yet` : "every period proved"}</span>
      ${counts.unknown > 0 ? this.renderFurther() : nothing}
    </div>`;
  }

  /** The button that raises the budget, while it can be raised. */
  renderFurther() {
    if (this.#maxHeaps === MOST_HEAPS) return nothing;
    const further = Math.min(4 * (this.#maxHeaps ?? DEFAULT_HEAPS), MOST_HEAPS);
    return html`<button type="button" @click=${() => this.#view.change({ "max-heaps": further })}>Search further</button>`;
  }
}
