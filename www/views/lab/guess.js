// The formula finder's guesses for a family of one variable, each offered as a claim.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { MOST_HEAPS } from "../../ui/atlas/runner.js";
import { counted, grouped } from "../../ui/format.js";
import { Query } from "../../ui/query.js";

export class Guess {
  #isWanted = false;
  #view;
  #fit;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#fit = new Query(
      view,
      ({ signal }, /** @type {string} */ family, /** @type {number | undefined} */ maxHeaps) =>
        call("fit", [family, maxHeaps], { signal }),
    );
  }

  /** @param {import("../../ui/atlas/atlas-view.js").Family | undefined} family */
  update(family) {
    this.#isWanted = family?.axes.length === 1;
    if (family && this.#isWanted)
      this.#fit.ask(family.name, this.#view.whole("max-heaps", 1, MOST_HEAPS));
    else this.#fit.clear();
  }

  render() {
    if (!this.#isWanted) return nothing;
    const fit = this.#fit.fresh;
    /** @param {"period" | "preperiod"} figure */
    const line = (figure) => {
      const formula = fit?.[figure];
      if (!formula) return html`<p>No formula found for the ${figure}.</p>`;
      const { claim, fitted, confirmed } = formula;
      return html`<p><span class="standing">a guess</span>
        <button type="button" class="link" title="Make it the claim" @click=${() => this.#view.change({ claim })}>${claim}</button><br />
        <span class="note">Fitted to ${counted(fitted, "set")}, and confirmed on the next ${grouped(confirmed)}.</span></p>`;
    };
    return html`<section class="guess card stack" aria-label="The formula finder"><h2>The formula finder</h2>
      ${fit ? [line("period"), line("preperiod")] : html`<p class="note">${this.#fit.error?.message ?? "Looking…"}</p>`}
      ${fit?.unknown ? html`<p class="note">Left out as unknown: ${counted(fit.unknown, "set")}.</p>` : nothing}
    </section>`;
  }
}
