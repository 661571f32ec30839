// <bricks-lab>: a claim, put to every set of a family.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import {
  AtlasView,
  PLACE,
  readFamily,
  renderReading,
  UNPINNED,
} from "../../ui/atlas/atlas-view.js";
import { checkBox } from "../../ui/controls.js";
import { Field, renderError } from "../../ui/field.js";
import { LAWS, stateOf, storyOf } from "../../ui/laws.js";
import { renderLink } from "../../ui/site.js";
import { Gallery, renderStanding } from "./gallery.js";
import { GapProof } from "./gap-proof.js";
import { Guess } from "./guess.js";
import styles from "./lab.css";
import { rulingMeasure, tellRuling } from "./rulings.js";
import { Trial } from "./trial.js";

/** @import { Family } from "../../ui/atlas/atlas-view.js" */
/** @import { Law } from "../../ui/laws.js" */

const FIRST = LAWS.odd;
/** A larger map waits for the verdict, which it would slow to half. */
const MOST_CELLS_MEANWHILE = 2 ** 18;

const PHRASES = [
  ["period, preperiod", "of the nimbers"],
  ["outcome_period, outcome_preperiod", "of the wins and losses"],
  [
    "min, max, size, gap",
    "the smallest move, the largest, how many there are, and the largest difference between neighbouring moves",
  ],
  ["max_nimber, a, b, …", "the largest nimber, and the family’s variables"],
  ["+ - * / ^ mod div gcd lcm", "exact arithmetic"],
  ["= != < <= divides", "comparisons"],
  ["and, or, not, implies, if … then … else", "what comes before implies is the premise"],
  ["all(x > 2 for x in moves)", "also any, count, sum, gcd, lcm, min and max"],
  ["g(n), g(n, {a,b})", "the nimber of a heap, in this set or in another"],
  ["all(g(n) < 3 for n in 0..2c)", "a range of whole numbers, with both its ends"],
];

/** @param {{ name: string } | undefined} claim @param {Family | undefined} family */
const lawOf = (claim, family) => family?.laws.find((law) => law.claim === claim?.name);

export class LabView extends AtlasView {
  static keys = ["claim", "family", "mark", ...Object.keys(PLACE), "pin", "heap", "step", "prove"];
  static parts = ["claim", "verdict", "map", "readout", "law", "proof", "guess", "gallery"];
  static slideParts = ["verdict", "map"];
  static styles = [AtlasView.styles, styles];

  /** @internal */
  aroundMap = 11.6;
  #claim = new Field(this, {
    key: "claim",
    fallback: FIRST.claim,
    read: async (text, signal) => ({ ...(await call("describeClaim", [text], { signal })), text }),
  });
  /** @type {Field<Family>} */
  #family = new Field(this, {
    key: "family",
    fallback: FIRST.family,
    read: readFamily,
    commit: (family) => this.takeFamily(family, this.#family.value, { prove: null }),
  });
  #trial = new Trial(this);
  #guess = new Guess(this);
  #proof = new GapProof(this);
  #gallery = new Gallery(this);
  #hasNewLaw = false;
  /** @type {unknown} The verdict for which the map has been looked over. */
  #lookedAt;

  /** @returns {Record<string, string>} */
  get state() {
    return { ...stateOf(FIRST), ...this.spelledOut(this.#family.value, super.state) };
  }

  /** @internal @returns {import("../../ui/clicker.js").Steps | undefined} */
  get clickerSteps() {
    // The steps must not wait for the verdict, or a deck would count them from the wrong place.
    const law = lawOf(this.#claim.value, this.#family.value);
    if (this.#showsProofOf(law)) return this.#proof.steps;
    const story = law ? storyOf(law) : [];
    if (!law || story.length < 2) return undefined;
    return {
      at: story.indexOf(law),
      last: story.length - 1,
      go: (step) => this.#open(story[step]),
    };
  }

  /** @returns {Law | undefined} */
  get #law() {
    const { shown } = this.#trial;
    return lawOf(shown?.claim, shown?.family);
  }

  /** @param {Law | undefined} law */
  #showsProofOf(law) {
    return this.shows("proof") && (law === LAWS.gap || law === LAWS.narrow);
  }

  get #marksGap() {
    return this.choice("mark", ["gap"]) === "gap";
  }

  /** @param {Law} law */
  #open(law) {
    // A box may hold bad text while its attribute is already the law's.
    if (!this.#claim.current) this.#claim.type(law.claim);
    if (!this.#family.current) this.#family.type(law.family);
    this.change({ ...PLACE, ...UNPINNED, mark: null, step: null, prove: null, ...stateOf(law) });
  }

  willUpdate() {
    this.#claim.update();
    this.#family.update();
    const [claim, family] = [this.#claim.value, this.#family.value];
    // Both may change at once, and the new claim is not for the old family.
    const isReading = this.#claim.isPending || this.#family.isPending;
    if (claim && family && !isReading) this.#trial.update({ claim, family });
    const { shown, isPending } = this.#trial;
    this.updateMap(shown?.family, {
      measure: rulingMeasure(this.#marksGap, getComputedStyle(this).colorScheme === "dark"),
      claim: shown?.claim.text,
      mostCells: isPending && !shown?.isDone ? MOST_CELLS_MEANWHILE : Infinity,
    });
    if (shown?.isDone && !isPending && !isReading) this.#findCounterexample();
    this.#guess.update(this.shows("guess") ? family : undefined);
    if (this.#showsProofOf(this.#law)) this.#proof.start();
    if (this.shows("gallery") && !isReading && !isPending) this.#gallery.start();
  }

  /** Unless the sliders were set, a map without a counterexample moves to the smallest. */
  #findCounterexample() {
    const [{ survey, isComplete }, { counterexample, shown }] = [this.runner, this.#trial];
    const isOfVerdict = this.isCurrentMap && isComplete && this.#lookedAt !== shown;
    if (!isOfVerdict || !survey) return;
    this.#lookedAt = shown;
    if (this.hasAttribute("at") || survey.columns.ruling.some((ruling) => ruling % 3 === 1)) return;
    const { at } = this.placeOf(counterexample?.variables ?? {});
    if (at) this.change({ at });
  }

  updated() {
    super.updated();
    if (!this.#hasNewLaw) return;
    this.#hasNewLaw = false;
    const top = /** @type {HTMLElement} */ (this.renderRoot.querySelector(".view"));
    top.focus({ preventScroll: true });
    top.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  render() {
    const { shown, error } = this.#trial;
    const marking = checkBox("Mark the gap theorem", this.#marksGap, () =>
      this.change({ mark: this.#marksGap ? null : "gap" }),
    );
    const figure = this.renderFigure();
    const isCurrent = !error && this.#claim.current && this.#family.current;
    const isCutOff = (shown?.claim.name.length ?? 0) * 0.58 > this.room.width / this.room.em - 8;
    const refusal = this.shows("map") && shown?.family.refusal;
    const openFromGallery = (/** @type {Law} */ law) => {
      this.#hasNewLaw = true;
      this.#open(law);
    };
    return html`<div class="view" tabindex="-1">
      <div class="head">
        ${this.shows("claim") ? this.#renderBoxes() : nothing}
        ${this.#claim.renderError()}${this.#family.renderError()}
        ${renderError(error ?? this.mapError, this.#claim.value?.text)}${this.renderProblems()}
      </div>
      <div class="bench ${isCurrent ? "" : "stale"} ${figure ? "" : "lone"} ${figure && this.isOnSlide ? "projected" : ""}" .style=${`--figure: ${this.figureWidth}px`}>
        ${this.shows("verdict") ? this.#trial.render(!this.shows("claim") || !isCurrent || isCutOff) : nothing}
        ${figure ? html`<div class="figure stack">${figure}${error || this.runner.isComplete ? nothing : this.runner.render()}</div>` : nothing}
        <div class="stack aside">
          ${figure ? this.renderTools(shown?.family, marking) : nothing}
          ${this.shows("law") ? this.#renderLaw() : nothing}${this.#guess.render()}
          ${figure && this.shows("readout") ? this.readout.render(tellRuling) : nothing}${this.isOnSlide ? this.renderPinned() : nothing}
          ${refusal ? html`<p class="note">There is no map. ${refusal.message}</p>` : nothing}
        </div>
      </div>
      ${this.isOnSlide ? nothing : this.renderPinned()}${this.#showsProofOf(this.#law) ? this.#proof.render() : nothing}
      ${this.shows("gallery") ? this.#gallery.render(this.#law, openFromGallery) : nothing}
    </div>`;
  }

  #renderBoxes() {
    return html`<div class="prompt boxes">
        <label for="claim">The claim</label>${this.#claim.renderInput("period = min + max")}
        <label for="family">The sets</label>${this.#family.renderInput("{a,b,256}")}
      </div>
      ${renderReading(this.#family.value)}
      <details class="options"><summary class="note">What a claim can say</summary>
        <dl>${PHRASES.map(([words, meaning]) => html`<div><dt><code>${words}</code></dt><dd class="note">${meaning}</dd></div>`)}</dl>
      </details>`;
  }

  #renderLaw() {
    const law = this.#law;
    if (!law) return nothing;
    if (this.#trial.counterexample && !["false", "question"].includes(law.standing)) {
      return html`<p class="law note">“${law.name}” is stated for sets like those of ${law.family}.
        Check whether your counterexample is such a set.</p>`;
    }
    const story = storyOf(law);
    const [label, next] = law.next
      ? [law.next[0], LAWS[law.next[1]]]
      : ["Back", story[story.length - 2]];
    return html`<section class="law card stack" aria-label="The law">
      <h2>${law.name} ${renderStanding(law)}</h2>
      <p>${law.text}</p>
      <div class="row"><span class="note">${law.source}</span>${law.theorem ? renderLink("See what is proved", "theorem", { family: law.theorem }) : nothing}
        ${story.length > 1 ? html`<button type="button" class="transport ${law.next ? "play" : ""}" @click=${() => this.#open(next)}>${label}</button>` : nothing}
      </div>
    </section>`;
  }
}
