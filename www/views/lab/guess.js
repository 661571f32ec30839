// The formula finder's guesses for a family of one variable, each offered as a claim or to the prover.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { MOST_HEAPS } from "../../ui/atlas/runner.js";
import { counted, grouped } from "../../ui/format.js";
import { Query } from "../../ui/query.js";
import { renderLink } from "../../ui/site.js";

/** The class and the label of a guess, by what the prover made of it. @type {Record<string, [string, string]>} */
const LABELS = {
  open: ["open", "a guess"],
  proved: ["proved", "proved"],
  refuted: ["false", "false"],
};

const FIGURES = /** @type {const} */ (["period", "preperiod", "saltus"]);

export class Guess {
  #isWanted = false;
  #view;
  #fit;
  /** @type {import("../../engine/operations.js").FamilyDescription | undefined} */
  #described;
  /** The prover's word on each guess, once it is asked for. */
  #standings;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#fit = new Query(
      view,
      ({ signal }, /** @type {string} */ family, /** @type {number | undefined} */ maxHeaps) =>
        call("fit", [family, maxHeaps], { signal }),
    );
    const standing = () =>
      new Query(view, ({ signal }, /** @type {string} */ family, /** @type {string} */ claim) =>
        call("proveClaim", [family, claim], { signal }),
      );
    this.#standings = { period: standing(), preperiod: standing(), saltus: standing() };
  }

  /** @param {import("../../ui/atlas/atlas-view.js").Family | undefined} family */
  update(family) {
    this.#isWanted = family?.axes.length === 1;
    if (family && this.#isWanted)
      this.#fit.ask(family.name, this.#view.whole("max-heaps", 1, MOST_HEAPS));
    else this.#fit.clear();
    this.#described = family;
    for (const figure of FIGURES) {
      const claim = this.#toProve.includes(figure) && this.#fit.fresh?.[figure]?.claim;
      if (family && claim) this.#standings[figure].ask(family.name, claim);
      else this.#standings[figure].clear();
    }
  }

  /** The figures whose guesses have been sent to the prover. */
  get #toProve() {
    return this.#view.names("prove", FIGURES) ?? [];
  }

  render() {
    if (!this.#isWanted) return nothing;
    const fit = this.#fit.fresh;
    /** @param {"period" | "preperiod" | "saltus"} figure */
    const line = (figure) => {
      const formula = fit?.[figure];
      if (!formula) return html`<p>No formula found for the ${figure}.</p>`;
      const { claim, fitted, confirmed } = formula;
      const query = this.#standings[figure];
      const standing = query.fresh;
      const prove = () => this.#view.change({ prove: [...this.#toProve, figure].join() });
      const [mood, label] = LABELS[standing?.status ?? "open"];
      const sentence = query.isPending ? "Proving…" : (standing?.sentence ?? query.error?.message);
      return html`<p><span class="standing is-${mood}">${label}</span>
        <button type="button" class="link" title="Make it the claim" @click=${() => this.#view.change({ claim })}>${claim}</button><br />
        <span class="note" role="status">${sentence ?? `Guessed from ${counted(fitted, "set")}, and right for the next ${grouped(confirmed)}.`}</span>
        ${sentence || this.#described?.prefix ? nothing : html`<button type="button" @click=${prove}>Prove it</button>`}
        ${standing?.status === "proved" ? renderLink("See the proof", "theorem", { family: standing.family }) : nothing}</p>`;
    };
    return html`<section class="guess card stack" aria-label="The formula finder"><h2>The formula finder</h2>
      ${fit ? [line("period"), line("preperiod"), this.#described?.hasSaltus ? line("saltus") : nothing] : html`<p class="note">${this.#fit.error?.message ?? "Looking…"}</p>`}
      ${fit && !(fit.period && fit.preperiod) ? html`<p class="note">${fit.searched}</p>` : nothing}
      ${fit?.unknown ? html`<p class="note">Left out, because no period was found: ${counted(fit.unknown, "set")}.</p>` : nothing}
    </section>`;
  }
}
