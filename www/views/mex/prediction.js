// Predict mode: the next nimber stays hidden until the learner has named it.

import { html, nothing } from "lit";
import { textIn } from "../../ui/field.js";
import { range } from "../../ui/format.js";
import { nimberClass } from "../../ui/nimber.js";
import { isMisereEnd, nounFor, renderPhrase, verdictOn } from "../../ui/sentences.js";
import { written } from "./heaps.js";

/** @import { Step } from "./heaps.js" */

/** Answers up to this one have a button and a key each. Past it they are typed. */
const LAST_DIGIT = 9;

export class Prediction {
  #hasButtons = false;
  #view;
  #forward;

  /** @param {import("../../ui/view.js").View} view @param {() => void} forward shows the answer, or goes on */
  constructor(view, forward) {
    this.#view = view;
    this.#forward = forward;
  }

  get isOn() {
    return this.#view.flag("predict");
  }

  toggle() {
    this.#view.change({ predict: this.isOn ? null : "on", guess: null });
  }

  get #guess() {
    const view = this.#view;
    return view.getAttribute("guess") === "shown" ? "shown" : view.whole("guess", 0, 2 ** 32);
  }

  /** Whether the nimber is still to be found. @param {Step | undefined} step */
  isOpen(step) {
    const guess = this.#guess;
    return this.isOn && guess !== "shown" && (guess === undefined || guess !== step?.nimber);
  }

  /** @returns {Record<string, () => void>} */
  get keys() {
    const digits = this.isOn && this.#hasButtons ? range(0, LAST_DIGIT + 1) : [];
    return Object.fromEntries(digits.map((guess) => [guess, () => this.#view.change({ guess })]));
  }

  /** What is to be said of the answer so far. @param {Step} step */
  renderVerdict(step) {
    const guess = this.#guess;
    if (!this.isOn || guess === "shown") return nothing;
    if (guess === undefined)
      return isMisereEnd(step)
        ? "There is no move. Who has won?"
        : `See where the moves lead. Which ${nounFor(step)} is the first that none of them reaches?`;
    return renderPhrase(verdictOn(step, guess));
  }

  /** @param {Step} step @param {boolean} isOpen @param {boolean} isLast */
  render(step, isOpen, isLast) {
    if (!this.isOn) return nothing;
    // A nimber is at most the number of moves.
    const most = step.more ? 2 ** 32 : Math.max(step.options.length + step.too_large.length, 2);
    this.#hasButtons = most <= LAST_DIGIT;
    const answer = (/** @type {number | string} */ guess) =>
      this.#view.change({ guess: guess === "" ? null : guess });
    const button = (/** @type {number} */ guess) =>
      html`<button type="button" class="answer ${nimberClass(guess)}" aria-pressed=${guess === this.#guess ? "true" : "false"} @click=${() => answer(guess)}>${guess}</button>`;
    // Two buttons, since one that changed its meaning would do so under a finger as the table plays.
    const onward = (/** @type {string} */ label, /** @type {boolean} */ isOn) =>
      html`<button type="button" aria-disabled=${isOn ? "false" : "true"} @click=${() => isOn && this.#forward()}>${label}</button>`;
    const box = html`<input type="number" min="0" max=${most} aria-labelledby="question" .value=${String(this.#guess === "shown" ? step.nimber : (this.#guess ?? ""))} @change=${(/** @type {Event} */ event) => answer(textIn(event))} />`;
    return html`<div class="guess row" role="group" aria-labelledby="question">
      <b id="question">The ${nounFor(step)} of ${written(step.heap)} is…</b>
      <span class="chips">${this.#hasButtons ? range(0, most + 1).map(button) : box}</span>
      ${onward("Show me", isOpen)}${onward("Next heap", !isOpen && !isLast)}
    </div>`;
  }
}
