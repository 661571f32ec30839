// Tells whether a view can be seen.

import { DECK_EVENTS, isBeingExported, isOffStage } from "./deck.js";

/** A view starts this far before it scrolls in, so that it arrives drawn. */
const MARGIN = "200px";
/** A view that its growing neighbours push off the screen has this long to finish its first drawing. */
const GRACE_MS = 2000;

/** The element itself or, for a view inside another, the one that the host page holds. @param {Element} element @returns {Element} */
export function outermost(element) {
  const root = element.getRootNode();
  return root instanceof ShadowRoot && root.host.localName.startsWith("bricks-")
    ? outermost(root.host)
    : element;
}

export class Sight {
  isInSight = false;
  #isOnScreen = false;
  #isWanted = false;
  /** @type {"unused" | "running" | "over"} */
  #grace = "unused";
  #view;
  #onChange;
  #observer = new IntersectionObserver(
    (entries) => {
      this.#isOnScreen = entries[entries.length - 1].isIntersecting;
      this.#check();
    },
    { rootMargin: MARGIN },
  );

  /** @param {import("lit").LitElement} view @param {() => void} onChange */
  constructor(view, onChange) {
    this.#view = view;
    this.#onChange = onChange;
    view.addController(this);
  }

  #check = () => {
    const element = outermost(this.#view);
    const isNear = this.#isOnScreen || this.#grace === "running" || this.#isWanted;
    // An export gives a slide as many pages as it first measures, so figures wait for their page.
    const isShown = isBeingExported(element)
      ? element.closest(".pdf-page") !== null
      : (isNear || matchMedia("print").matches) && !isOffStage(element);
    const isInSight = element.isConnected && isShown;
    if (isInSight && this.#grace === "unused") {
      this.#grace = "running";
      setTimeout(() => this.endGrace(), GRACE_MS);
    }
    if (isInSight === this.isInSight) return;
    this.isInSight = isInSight;
    this.#onChange();
  };

  /** A view that is wanted for printing works wherever it is on the page. @param {boolean} isWanted */
  want(isWanted) {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#check();
  }

  endGrace() {
    this.#grace = "over";
    this.#check();
  }

  hostConnected() {
    this.#observer.observe(outermost(this.#view));
    if (isBeingExported(outermost(this.#view))) this.#check();
    for (const type of DECK_EVENTS) document.addEventListener(type, this.#check);
  }

  hostDisconnected() {
    this.#observer.disconnect();
    for (const type of DECK_EVENTS) document.removeEventListener(type, this.#check);
    this.isInSight = this.#isOnScreen = false;
  }
}
