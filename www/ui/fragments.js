// The fragments that a view adds to its reveal.js slide, in their place among the slide's own. They
// are children of the view, which has no slot to show them in.

import { askDeck, slideOf } from "./deck.js";
import { range } from "./format.js";

const isShown = (/** @type {Element} */ fragment) => fragment.classList.contains("visible");
const indexOf = (/** @type {HTMLElement} */ fragment) =>
  Number(fragment.dataset.fragmentIndex ?? 0);
/** How many clicks it takes to show all of these. @param {HTMLElement[]} fragments */
const clicksFor = (fragments) => Math.max(-1, ...fragments.map(indexOf)) + 1;
/** @param {Node} first @param {Node} second */
const comesBefore = (first, second) =>
  Boolean(first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING);

export class Fragments {
  #view;

  /** @param {HTMLElement} view */
  constructor(view) {
    this.#view = view;
  }

  get #all() {
    const all = slideOf(this.#view)?.querySelectorAll(".fragment") ?? [];
    return /** @type {HTMLElement[]} */ ([...all]);
  }

  /** They are read from the page, because a deck may rebuild its slides from their HTML. */
  get #own() {
    return /** @type {HTMLElement[]} */ ([...this.#view.querySelectorAll(":scope > .fragment")]);
  }

  get count() {
    return this.#own.length;
  }

  get shown() {
    return this.#own.filter(isShown).length;
  }

  /** How many clicks the whole slide takes, and how many of them have been made. */
  get clicks() {
    const all = this.#all;
    return { total: clicksFor(all), made: clicksFor(all.filter(isShown)) };
  }

  /** The other fragments of the slide: those that come before the view's, and those after. */
  #others() {
    const view = this.#view;
    const others = this.#all.filter((fragment) => fragment.parentNode !== view);
    const start = clicksFor(others.filter((other) => other === view || comesBefore(other, view)));
    return {
      start,
      before: others.filter((other) => indexOf(other) < start),
      after: others.filter((other) => indexOf(other) >= start),
    };
  }

  /** @param {number} count */
  resize(count) {
    const own = this.#own;
    if (count === own.length) return;
    const { start, after } = this.#others();
    for (const other of after)
      other.dataset.fragmentIndex = String(indexOf(other) + count - own.length);
    for (const fragment of own.slice(count)) fragment.remove();
    for (const index of range(start, count).slice(own.length)) {
      const fragment = Object.assign(document.createElement("span"), { className: "fragment" });
      fragment.dataset.fragmentIndex = String(index);
      this.#view.append(fragment);
    }
  }

  /** The clicks that show `count` of the view's own, as far as the slide's others allow. @param {number} count */
  clicksAt(count) {
    const { start, before, after } = this.#others();
    if (after.some(isShown)) return clicksFor(after.filter(isShown));
    if (!before.every(isShown)) return clicksFor(before.filter(isShown));
    return start + Math.min(count, this.count);
  }

  /**
   * Puts the slide where that many clicks would.
   * @param {number} clicks @returns {HTMLElement[]} the fragments that changed
   */
  showClicks(clicks) {
    const all = this.#all;
    const current = Math.min(clicks, clicksFor(all)) - 1;
    return all.filter((fragment) => {
      fragment.classList.toggle("current-fragment", indexOf(fragment) === current);
      return isShown(fragment) !== fragment.classList.toggle("visible", indexOf(fragment) < clicks);
    });
  }

  /** Brings the deck's address, its arrows and the speaker's window up to date. @param {HTMLElement[]} fragments */
  announce(fragments) {
    const [view, fragment] = [this.#view, fragments[0]];
    if (!slideOf(view)?.matches(".present")) return;
    askDeck("navigateFragment");
    if (!fragment) return;
    const type = isShown(fragment) ? "fragmentshown" : "fragmenthidden";
    const event = Object.assign(new Event(type, { bubbles: true }), { fragment, fragments });
    view.closest(".reveal")?.dispatchEvent(event);
  }
}
