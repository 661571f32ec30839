// Chooses between the light and the dark theme. Left to itself a view matches its host page, since a
// white slide stays white on a laptop that prefers the dark.

import { isBeingExported } from "./deck.js";

/** @import { View } from "./view.js" */

const system = matchMedia("(prefers-color-scheme: dark)");
/** @type {Map<string, boolean>} */
const verdicts = new Map();

/** A canvas reads every syntax of colour that the browser does. @param {string} color */
function isLight(color) {
  if (!verdicts.has(color)) {
    const context = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d", { willReadFrequently: true })
    );
    context.fillStyle = color;
    // Some browsers falsify pixels for privacy, so they are the last resort.
    const hex = /^#(..)(..)(..)$/.exec(context.fillStyle)?.slice(1);
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue] =
      hex?.map((digits) => Number.parseInt(digits, 16)) ?? context.getImageData(0, 0, 1, 1).data;
    verdicts.set(color, 0.3 * red + 0.6 * green + 0.1 * blue > 150);
  }
  return verdicts.get(color);
}

export class Scheme {
  #view;
  #check = () => {
    const view = this.#view;
    if (this.#isDark() !== view.hasAttribute("data-dark")) view.redraw();
  };
  /** A host's own switch sets a class or an attribute at the top of the page. */
  #observer = new MutationObserver(this.#check);

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    view.addController(this);
  }

  #isDark() {
    const theme = this.#view.choice("theme", ["light", "dark", "system"]);
    if (this.#view.isBeingPrinted) return false;
    if (theme && theme !== "system") return theme === "dark";
    // An export is for paper, whatever its reader prefers on a screen.
    if (theme && !isBeingExported(this.#view)) return system.matches;
    return Boolean(isLight(getComputedStyle(this.#view).color));
  }

  /** Call before each render. */
  update() {
    const view = this.#view;
    if (view.hasAttribute("data-dark") === view.toggleAttribute("data-dark", this.#isDark()))
      return;
    for (const inner of view.renderRoot.querySelectorAll("[aria-busy]"))
      if ("redraw" in inner && typeof inner.redraw === "function") inner.redraw();
  }

  hostConnected() {
    system.addEventListener("change", this.#check);
    for (const top of [document.documentElement, document.body])
      if (top) this.#observer.observe(top, { attributes: true });
  }

  hostDisconnected() {
    system.removeEventListener("change", this.#check);
    this.#observer.disconnect();
  }
}
