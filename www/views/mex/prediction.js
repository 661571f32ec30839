// Predict mode: the next nimber stays hidden until the learner has named it.

import { html, nothing } from "lit";
import { range } from "../../ui/format.js";
import { nimberClass } from "../../ui/nimber.js";
import { bigNumberBox } from "../../ui/number-box.js";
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
    return Object.fromEntries(digits.map((guess) => [guess, () => this.#press(guess)]));
  }

  /** The focus follows a key, or Enter would give the answer that was last clicked. @param {number} guess */
  #press(guess) {
    const root = /** @type {ShadowRoot} */ (this.#view.renderRoot);
    const buttons = /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".answer"));
    const next = buttons[guess] ?? root.querySelector(".view");
    if (root.activeElement?.matches(".guess button")) next.focus({ preventScroll: true });
    this.#view.change({ guess });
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
    const answer = (/** @type {number | bigint | null} */ guess) => this.#view.change({ guess });
    const button = (/** @type {number} */ guess) =>
      html`<button type="button" class="answer ${nimberClass(guess)}" aria-pressed=${guess === this.#guess ? "true" : "false"} @click=${() => answer(guess)}>${guess}</button>`;
    // Two buttons, since one that changed its meaning would do so under a finger as the table plays.
    const onward = (/** @type {string} */ label, /** @type {boolean} */ isOn) =>
      html`<button type="button" aria-disabled=${isOn ? "false" : "true"} @click=${() => isOn && this.#forward()}>${label}</button>`;
    const given = this.#guess === "shown" ? step.nimber : this.#guess;
    const box = bigNumberBox({
      label: `The ${nounFor(step)} of ${written(step.heap)}`,
      value: given === undefined ? undefined : BigInt(given),
      least: 0n,
      most: 2n ** 32n,
      set: answer,
      clear: () => answer(null),
      question: step.heap,
    });
    return html`<div class="guess row" role="group" aria-labelledby="question">
      <b id="question">The ${nounFor(step)} of ${written(step.heap)} is…</b>
      <span class=${this.#hasButtons ? "chips" : "control"}>${this.#hasButtons ? range(0, most + 1).map(button) : box}</span>
      ${onward("Show me", isOpen)}${onward("Next heap", !isOpen && !isLast)}
    </div>`;
  }
}
