// Makes a view's steps into fragments of its reveal.js slide. Then whatever moves the deck, be it a
// clicker, a swipe or the speaker's window, goes through the steps and on to the next slide.

import { DECK_EVENTS, isBeingExported, slideOf } from "./deck.js";
import { clamp, range } from "./format.js";

/** @import { View } from "./view.js" */

/** @typedef {{ at: number, last: number, go: (step: number) => void }} Steps Steps count from 0. */

/** A game with a long period must not trap the speaker on its slide. */
const MOST_STEPS = 100;

const isShown = (/** @type {Element} */ fragment) => fragment.classList.contains("visible");
const indexOf = (/** @type {HTMLElement} */ fragment) =>
  Number(fragment.dataset.fragmentIndex ?? 0);
/** @param {Node} first @param {Node} second */
const comesBefore = (first, second) =>
  Boolean(first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING);

export class Clicker {
  /** @type {HTMLElement[]} Children of the view, which has no slot to show them in. */
  #fragments = [];
  /** The step that the slide opens on. */
  #first = Infinity;
  /** The view's step, and how many fragments were shown, when the two were last matched. */
  #matched = { at: -1, shown: 0 };
  /** Whether the deck came here backwards before the steps were known. */
  #isOwedLast = false;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    view.addController(this);
  }

  /** The steps, if a deck is to go through them. */
  get steps() {
    const view = this.#view;
    const isOn = view.isOnSlide && view.choice("clicker", ["on", "off"]) !== "off";
    return isOn && !view.closest(".reveal-scroll") ? view.clickerSteps : undefined;
  }

  hostConnected() {
    for (const type of DECK_EVENTS) document.addEventListener(type, this.#followDeck);
  }

  hostDisconnected() {
    for (const type of DECK_EVENTS) document.removeEventListener(type, this.#followDeck);
  }

  /** One event may stand for several fragments, so the step comes from those shown. @param {Event} event */
  #followDeck = (event) => {
    const slide = slideOf(this.#view);
    if (!slide?.matches(".present")) return;
    const { previousSlide } = /** @type {{ previousSlide?: Element }} */ (event);
    if (previousSlide && this.#first === Infinity)
      this.#isOwedLast = comesBefore(slide, previousSlide);
    const shown = this.#fragments.filter(isShown).length;
    if (shown === this.#matched.shown) return;
    this.#matched.shown = shown;
    this.steps?.go(this.#first + shown);
  };

  hostUpdated() {
    const steps = this.steps;
    if (!steps) {
      if (this.#view.getAttribute("clicker") === "off") this.#resize(0);
      return;
    }
    this.#first = Math.min(this.#first, steps.at);
    const count = clamp(steps.last - this.#first, 0, MOST_STEPS);
    if (isBeingExported(this.#view)) {
      if (steps.at < this.#first + count) steps.go(this.#first + count);
      return;
    }
    if (count === this.#fragments.length && steps.at === this.#matched.at) return;
    this.#resize(count);
    this.#show(steps.at - this.#first);
    this.#matched = { at: steps.at, shown: this.#fragments.filter(isShown).length };
    if (this.#isOwedLast) steps.go(this.#first + count);
    this.#isOwedLast = false;
  }

  /** The other fragments of the slide: those that come before the view's, and those after. */
  #others() {
    const all = slideOf(this.#view)?.querySelectorAll(".fragment") ?? [];
    const others = /** @type {HTMLElement[]} */ ([...all]).filter(
      (fragment) => fragment.parentNode !== this.#view,
    );
    const earlier = others.filter(
      (other) => other === this.#view || comesBefore(other, this.#view),
    );
    const start = Math.max(-1, ...earlier.map(indexOf)) + 1;
    return {
      start,
      before: others.filter((other) => indexOf(other) < start),
      after: others.filter((other) => indexOf(other) >= start),
    };
  }

  /** @param {number} count */
  #resize(count) {
    if (count === this.#fragments.length) return;
    const { start, after } = this.#others();
    for (const other of after) other.dataset.fragmentIndex = String(indexOf(other) + count);
    this.#fragments = range(start, count).map((index) => {
      const fragment = Object.assign(document.createElement("span"), { className: "fragment" });
      fragment.dataset.fragmentIndex = String(index);
      return fragment;
    });
    this.#view.replaceChildren(...this.#fragments);
  }

  /** The deck needs the shown fragments to come first, whatever was done to the view by hand. @param {number} count */
  #show(count) {
    const { before, after } = this.#others();
    const shown = after.some(isShown) ? Infinity : before.every(isShown) ? count : 0;
    for (const [index, fragment] of this.#fragments.entries())
      fragment.classList.toggle("visible", index < shown);
  }
}
