// Defines the elements of a script.

import { call, fallBackOn } from "../engine/pool.js";
import { reflectAttributes } from "./members.js";

/** @typedef {{ build: string, call: typeof call, fallBackOn: typeof fallBackOn }} Offer */

/**
 * The script first offers itself to the page that fetched it. The site's pages refuse one from
 * another build, and join the engines of the two that they take.
 * @param {Record<string, typeof import("./view.js").View>} views by their tags
 */
export function defineViews(views) {
  /** @type {Offer} */
  const detail = { build: BUILD, call, fallBackOn };
  const offer = new CustomEvent("bricks-offer", { detail, cancelable: true });
  if (document.currentScript?.dispatchEvent(offer) === false) return;
  for (const [tag, view] of Object.entries(views)) {
    // A page may include a script more than once.
    if (customElements.get(tag)) continue;
    reflectAttributes(view);
    customElements.define(tag, view);
  }
}
