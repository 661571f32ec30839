// Readies a view for paper. A browser prints at once and the engine answers later, so a view that is
// not complete says so on the paper (see host.css), and goes on working for the next try.

import { isBeingExported } from "./deck.js";

/** @import { View } from "./view.js" */

const EVENTS = ["beforeprint", "afterprint"];

export class Printing {
  isUnderWay = false;
  #view;
  #draw;

  /** @param {View} view @param {() => void} draw draws the view at once, wherever it is on the page */
  constructor(view, draw) {
    this.#view = view;
    this.#draw = draw;
    view.addController(this);
  }

  /** @param {Event} event */
  handleEvent({ type }) {
    const view = this.#view;
    if (isBeingExported(view)) return;
    this.isUnderWay = type === "beforeprint";
    // A figure is drawn for the width of the screen, and is scaled to that of the paper.
    const figure = /** @type {HTMLElement | null} */ (view.renderRoot.querySelector(".view"));
    const { width } = view.room;
    const isScaled = this.isUnderWay && width > 0 && figure?.querySelector("canvas, .scroller");
    figure?.toggleAttribute("data-scaled", Boolean(isScaled));
    figure?.style.setProperty("--drawn-width", `${width}px`);
    this.#draw();
  }

  hostConnected() {
    for (const type of EVENTS) addEventListener(type, this);
  }

  hostDisconnected() {
    for (const type of EVENTS) removeEventListener(type, this);
  }
}
