// Makes a view's steps into fragments of its reveal.js slide. Then whatever moves the deck, be it a
// clicker, a swipe or the speaker's window, goes through the steps and on to the next slide.
//
// A deck applies the place in its address, or the speaker's, just once, when the steps are not yet
// known. So a view starts with more fragments than it can need, and cuts them down when it knows.

import { askDeck, DECK_EVENTS, isBeingExported, isScrolled, slideOf, watchFocus } from "./deck.js";
import { clamp } from "./format.js";
import { Fragments } from "./fragments.js";
import { keepPlaceForSpeaker } from "./speaker.js";

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Steps Steps count from 0.
 * @property {number} at
 * @property {number} last
 * @property {(step: number) => void} go
 * @property {boolean} [printsAsItIs] where the last step says less than the first, as of a match
 */

/** A game with a long period must not trap the speaker on its slide. */
export const MOST_STEPS = 100;
const SPARE = 3 * MOST_STEPS;
/** A place this near the end of the spare fragments was reached backwards, and counts from the end. */
const NEAR_END = 50;
/** How long a click waits for the steps of a view that is drawn, or is still reading its input. */
const PATIENCE_MS = { drawn: 4000, reading: 10_000 };

/** The clicks in the address that opened the page, for a script that runs after the deck has rewritten it. */
let openingClicks = (() => {
  const address = performance.getEntriesByType("navigation")[0]?.name ?? "";
  const index = /#\/(?:\d+\/\d+|\D[^/]*)\/(\d+)$/.exec(address)?.[1];
  return index === undefined ? undefined : Number(index) + 1;
})();
queueMicrotask(() => {
  openingClicks = undefined;
});

export class Clicker {
  /** The view's step, and how many fragments were shown, when the two were last matched. */
  #matched = { at: -1, shown: 0 };
  #isKnown = false;
  /** @type {{ since?: number, isClicked?: boolean } | undefined} While the fragments are spare ones. */
  #waiting;
  #wasPast = false;
  #view;
  #fragments;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#fragments = new Fragments(view);
    view.addController(this);
  }

  get isOn() {
    return this.#view.isOnSlide && this.#view.choice("clicker", ["on", "off"]) !== "off";
  }

  /** The steps, if a deck is to go through them. */
  get steps() {
    return this.isOn && !isScrolled(this.#view) ? this.#view.clickerSteps : undefined;
  }

  /** Whether the deck is a page to scroll, where the view's own buttons stand in for the clicker. */
  get needsButtons() {
    return this.isOn && isScrolled(this.#view);
  }

  /** The step that the slide opens on. An attribute survives the deck's rebuilding of its slides. */
  get #first() {
    return Number(this.#view.dataset.firstStep ?? Infinity);
  }

  hostConnected() {
    for (const type of DECK_EVENTS) document.addEventListener(type, this.#followDeck);
    for (const type of ["beforeslidechange", "visible"])
      document.addEventListener(type, this.#onArrival, true);
    if (this.#view.isOnSlide) {
      keepPlaceForSpeaker();
      watchFocus();
    }
    if (isScrolled(this.#view)) this.#forget();
    else if (slideOf(this.#view)?.matches(".present") && this.#wait() && openingClicks)
      this.#fragments.showClicks(openingClicks);
  }

  hostDisconnected() {
    for (const type of DECK_EVENTS) document.removeEventListener(type, this.#followDeck);
    for (const type of ["beforeslidechange", "visible"])
      document.removeEventListener(type, this.#onArrival, true);
  }

  /** Both events come before the deck shows any fragment. @param {Event} event */
  #onArrival = ({ type, target }) => {
    if (type !== "visible") this.#wasPast = this.#view.closest("section.past") !== null;
    else if (target === slideOf(this.#view)) this.#wait();
  };

  /** Adds the spare fragments if they are needed, and says whether it did. */
  #wait() {
    if (this.#isKnown || this.#waiting || !this.isOn || isBeingExported(this.#view)) return false;
    const fragments = this.#fragments;
    const { shown } = fragments;
    this.#waiting = {};
    fragments.resize(SPARE);
    fragments.showClicks(this.#wasPast ? Infinity : fragments.clicksAt(shown));
    return true;
  }

  #forget() {
    this.#fragments.resize(0);
    this.#waiting = undefined;
    this.#matched = { at: -1, shown: 0 };
  }

  /** Keeps the deck's place among `count` fragments. A click past either end goes to another slide. @param {number} count */
  #endWait(count) {
    const [fragments, isClicked] = [this.#fragments, this.#waiting?.isClicked];
    const { made, total: spare } = fragments.clicks;
    this.#waiting = undefined;
    this.#isKnown = true;
    fragments.resize(count);
    const { total } = fragments.clicks;
    const clicks = spare - made < NEAR_END ? total - (spare - made) : made;
    fragments.announce(fragments.showClicks(clicks));
    if (isClicked && clicks < 0) askDeck("prev");
    if (isClicked && clicks > total) askDeck("next");
  }

  /** A view that is slow to know its steps must not trap the speaker either. */
  #losePatience = () => {
    const [view, waiting] = [this.#view, this.#waiting];
    if (!waiting) return;
    waiting.since ??= performance.now();
    const patience = PATIENCE_MS[view.isCurrent ? "drawn" : "reading"];
    // A view that is not displayed never starts.
    if (view.offsetWidth === 0 || performance.now() - waiting.since > patience) this.#endWait(0);
    else setTimeout(this.#losePatience, 100);
  };

  /** @param {Event & { fragments?: Element[] }} event */
  #followDeck = ({ fragments = [] }) => {
    const [view, waiting] = [this.#view, this.#waiting];
    if (!slideOf(view)?.matches(".present")) return waiting && this.#forget();
    if (!waiting) return this.#follow();
    const isClick = fragments.length === 1 && fragments[0].parentNode === view;
    if (!isClick || waiting.isClicked || !view.closest(".reveal.ready")) return;
    waiting.isClicked = true;
    this.#losePatience();
  };

  /** One event may stand for several fragments, so the step comes from those shown. */
  #follow() {
    const [{ shown }, { steps }] = [this.#fragments, this];
    if (!steps || !this.#isKnown || shown === this.#matched.shown) return;
    this.#matched.shown = shown;
    if (steps.at !== this.#first + shown) steps.go(this.#first + shown);
  }

  hostUpdated() {
    const [view, fragments, { steps }] = [this.#view, this.#fragments, this];
    if (this.#waiting) this.#waiting.since ??= performance.now();
    if (!steps) {
      if (!this.isOn) this.#forget();
      else if (this.#waiting && !view.mayGetSteps) this.#endWait(0);
      return;
    }
    if (steps.at < this.#first) view.dataset.firstStep = String(steps.at);
    const count = clamp(steps.last - this.#first, 0, MOST_STEPS);
    if (isBeingExported(view)) {
      if (steps.at < this.#first + count && !steps.printsAsItIs) steps.go(this.#first + count);
      return;
    }
    if (this.#waiting) {
      this.#matched = { at: steps.at, shown: -1 };
      this.#endWait(count);
    }
    this.#isKnown = true;
    if (count === fragments.count && steps.at === this.#matched.at) return this.#follow();
    // The view has moved by itself or by hand, and the deck follows it.
    const isResized = count !== fragments.count;
    fragments.resize(count);
    const changed = fragments.showClicks(fragments.clicksAt(steps.at - this.#first));
    this.#matched = { at: steps.at, shown: fragments.shown };
    if (isResized || changed.length > 0) fragments.announce(changed);
  }
}
