// The page for iframes: the one view that its link names, and messages to and from the host.

import { readLink } from "../ui/link.js";
import { byId, damageIn, NOT_LOADED, noSuchView, notify, offerKey } from "./stage.js";

/** @import { View } from "../ui/view.js" */

/** What a reveal.js deck is told when a clicker's key has no step left to take. */
const DECK_METHODS = new Map([
  ["PageDown", "next"],
  ["PageUp", "prev"],
]);

/** @type {View | undefined} */
let view;
let isInDeck = false;

/** The host may be of any origin, and nothing sent is private. @param {unknown} message */
const tellHost = (message) => parent.postMessage(message, "*");

function open() {
  const { view: name, state, damaged } = readLink(location.hash);
  const kind = /** @type {typeof View | undefined} */ (
    customElements.get(`bricks-${name || "mex"}`)
  );
  view = kind && new kind();
  byId("stage").replaceChildren(view ?? "");
  if (!("Bricks" in window)) return notify(NOT_LOADED, () => location.reload());
  if (!kind) return notify(noSuchView(name));
  const known = (/** @type {string} */ key) => kind.observedAttributes.includes(key);
  for (const [key, value] of state) if (known(key)) view?.setAttribute(key, value);
  notify(damageIn(damaged.filter(known)));
}

new ResizeObserver(() => {
  tellHost({
    type: "bricks-height",
    height: Math.ceil(document.body.getBoundingClientRect().height),
  });
}).observe(document.body);

addEventListener("bricks-change", (event) => {
  tellHost({ type: "bricks-change", .../** @type {CustomEvent} */ (event).detail });
});
addEventListener("message", ({ source, data }) => {
  if (source !== parent || !["slide:start", "slide:stop"].includes(data)) return;
  isInDeck = true;
  view?.toggleAttribute("hidden", data === "slide:stop");
});
// An iframe that has the focus gets the clicker's keys, and the deck would never move again.
addEventListener("keydown", (event) => {
  offerKey(event, ["ArrowLeft", "ArrowRight", " ", ...DECK_METHODS.keys()], view);
  const method = DECK_METHODS.get(event.key);
  if (!isInDeck || !method || event.defaultPrevented) return;
  event.preventDefault();
  tellHost(JSON.stringify({ method, args: [] }));
});
addEventListener("hashchange", open);
open();
