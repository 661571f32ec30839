// Checks one claim at a time for the lab, and tells its verdict as that grows.

import { html, nothing } from "lit";
import { Fold } from "../../engine/fold.js";
import { MOST_HEAPS } from "../../ui/atlas/runner.js";
import { counted, grouped, memberName, spaced } from "../../ui/format.js";
import { Query } from "../../ui/query.js";

/** @import { Case, Results } from "../../engine/operations.js" */
/** @import { AtlasView, Family } from "../../ui/atlas/atlas-view.js" */

/** @typedef {{ claim: Results["describeClaim"] & { text: string }, family: Family }} Subject */
/** @typedef {Subject & { check: Fold, key: string, isDone: boolean }} Attempt */

/** A check that takes less appears whole. Until then, the last verdict stays. */
const NEWS_MS = 200;

/** @param {string} claim @param {string} family @param {number} [maxHeaps] @param {number | null} [chunks] */
export function checkOf(claim, family, maxHeaps, chunks) {
  const goal = /** @type {const} */ ({ kind: "verdict", listed: 10 });
  return new Fold({ source: { family }, goal, claim, maxHeaps }, chunks);
}

export class Trial {
  /** @type {Attempt | undefined} The latest that has something to show. */
  shown;
  /** @type {Attempt | undefined} */
  #latest;
  /** @type {Attempt | undefined} */
  #lastDone;
  #isStopped = false;
  #view;
  #query;

  /** @param {AtlasView} view */
  constructor(view) {
    this.#view = view;
    this.#query = new Query(view, async ({ signal }, /** @type {string} */ _key) => {
      const attempt = /** @type {Attempt} */ (this.#latest);
      const show = () => {
        if (!signal.aborted) this.shown = attempt;
        view.requestUpdate();
      };
      const timer = setTimeout(show, NEWS_MS);
      try {
        await attempt.check.run({ signal, onTally: () => this.shown === attempt && show() });
      } catch (error) {
        // Half a verdict on a claim that cannot be worked out would only mislead.
        if (!signal.aborted) this.shown = this.#lastDone;
        throw error;
      } finally {
        clearTimeout(timer);
      }
      attempt.isDone = true;
      this.#lastDone = attempt;
      show();
    });
  }

  get error() {
    return this.#query.error;
  }

  /** The smallest counterexample of the verdict on show. */
  get counterexample() {
    return this.shown?.check.tally?.verdict?.counterexamples[0];
  }

  get isPending() {
    return this.#query.isPending;
  }

  /** @param {Subject} subject */
  update({ claim, family }) {
    const maxHeaps = this.#view.whole("max-heaps", 1, MOST_HEAPS);
    const key = JSON.stringify([claim.text, family.name, maxHeaps]);
    if (key !== this.#latest?.key) {
      const check = checkOf(claim.text, family.name, maxHeaps, family.chunks);
      this.#latest = { claim, family, check, key, isDone: false };
      this.#isStopped = false;
    }
    if (!this.#isStopped) this.#query.ask(key);
  }

  #toggle() {
    this.#isStopped = !this.#isStopped;
    this.#query.cancel();
    this.#view.requestUpdate();
  }

  /** @param {boolean} mustName whether the boxes fail to show what the verdict is about */
  render(mustName) {
    if (!this.shown) return nothing;
    const { claim, family, check, isDone } = this.shown;
    const verdict = check.tally?.verdict;
    const {
      checked = 0,
      failed = 0,
      unknown = 0,
      premise_held: met = 0,
      skipped = 0,
    } = verdict ?? {};
    const [mood, headline] = headlineOf(checked, met, failed, unknown, isDone);
    const mirrored = this.#view.layout;
    const facts = [
      `${counted(checked, "set")} checked`,
      claim.hasPremise && `the premise holds for ${grouped(met)}`,
      `${grouped(unknown)} unknown`,
      skipped > 0 && `${grouped(skipped)} skipped`,
    ];
    return html`<section class="verdict stack is-${mood}" aria-label="The verdict">
      <p class="stated ${mustName ? "needed" : ""}"><b>${claim.name}</b> <span class="note">on ${family.name}</span></p>
      <h2 aria-live=${isDone ? "polite" : "off"}>${headline}</h2>
      <p class="note">${facts.filter(Boolean).join(" · ")}${mood === "standing" && isDone ? ". That says nothing of other sets." : ""}</p>
      ${mirrored?.is_symmetric ? html`<p class="note">Exchanging ${mirrored.x.name} and ${mirrored.y?.name} gives the same set, so such sets are counted twice.</p>` : nothing}
      ${
        isDone
          ? nothing
          : html`<div class="progress row">
        <progress aria-label="Sets checked" max=${family.candidates ?? 1} value=${family.candidates ? check.done : nothing}></progress>
        <button type="button" @click=${() => this.#toggle()}>${this.#isStopped ? "Go on" : "Stop"}</button>
      </div>`
      }
      ${this.#renderCases(failed > 1 ? "The smallest counterexamples" : "The counterexample", verdict?.counterexamples)}
      ${this.#renderCases("Not tested, because no period was found yet", verdict?.unknown_sets)}
      ${unknown > 0 && isDone ? html`<p>${this.#view.runner.renderFurther()}</p>` : nothing}
    </section>`;
  }

  /** @param {string} title @param {Case[]} cases */
  #renderCases(title, cases = []) {
    if (cases.length === 0) return nothing;
    // Each set is shown with the measures that the claim names.
    const measures = this.shown?.claim.measures ?? [];
    /** @param {Case} listed */
    const item = ({ set, variables = {}, ...figures }) => {
      const game = memberName(set, this.shown?.family);
      const choose = () => {
        const { at, cell } = this.#view.placeOf(variables);
        if (at) this.#view.change({ at });
        this.#view.pinSet(game, cell);
      };
      // The set is sorted, so it may not show which variable is which.
      const values = Object.entries(variables);
      const isPlain = values.every(([, value], place) => value === set[place]);
      const member = isPlain ? [] : values.map(([name, value]) => `${name} = ${value}`);
      const named = Object.entries(figures).filter(([name]) => measures.includes(name));
      return html`<li><button type="button" title="Show its MEX table" @click=${choose}>
        <b>${spaced(game)}</b> ${[...named.map(([name, value]) => `${name} ${grouped(Number(value))}`), ...member].join(", ")}
      </button></li>`;
    };
    return html`<p class="label">${title}</p><ul class="cases" aria-label=${title}>${cases.map(item)}</ul>`;
  }
}

/** @param {number} checked @param {number} met @param {number} failed @param {number} unknown @param {boolean} isDone */
function headlineOf(checked, met, failed, unknown, isDone) {
  const soFar = isDone ? "" : " so far";
  const none = `o counterexample among ${counted(checked - unknown, "set")}${soFar}`;
  if (failed > 0) return ["refuted", `False: it fails for ${counted(failed, "set")}${soFar}`];
  if (unknown > 0) return ["undecided", `Undecided: n${none}`];
  if (met > 0) return ["standing", `N${none}`];
  if (!isDone) return ["undecided", "Checking…"];
  return [
    "undecided",
    `Nothing was tested: ${checked > 0 ? "no set meets the premise" : "the family has no sets"}`,
  ];
}
