// What the page in an iframe takes from its host: the theme, and its turn with a deck's keys.

import { isForDeck, watchFocus } from "../ui/deck.js";

/** @import { View } from "../ui/view.js" */

/** For each key, the method of a reveal.js deck that it calls, and which way it steps a view. */
const DECK_KEYS = new Map([
  ["PageDown", { method: "next", by: 1 }],
  ["PageUp", { method: "prev", by: -1 }],
  [" ", { method: "next", by: 1 }],
  ["ArrowRight", { method: "right", by: 1 }],
  ["ArrowLeft", { method: "left", by: -1 }],
  ["ArrowDown", { method: "down", by: 0 }],
  ["ArrowUp", { method: "up", by: 0 }],
]);

/** The host may be of any origin, and nothing sent is private. @param {unknown} message */
export const tellHost = (message) => parent.postMessage(message, "*");

/** A view matches the colour of the text around it. Only a host of the same origin shows its own. */
export function matchHost() {
  const frame = frameElement;
  if (!frame) return;
  const copy = () => {
    const { color, colorScheme } = getComputedStyle(frame);
    // A frame whose scheme is not that of its host is given a background.
    Object.assign(document.documentElement.style, { color, colorScheme });
  };
  const observer = new MutationObserver(copy);
  for (const top of [parent.document.documentElement, parent.document.body])
    observer.observe(top, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", copy);
  copy();
}

/** Whether a key means something to the control that has the focus. @param {KeyboardEvent} event */
function isForControl(event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (event.key.startsWith("Page")) return target.matches("textarea, select");
  const buttons = event.key === " " ? ", button, summary" : "";
  return target.matches(`input, textarea, select, [role=application], dialog *${buttons}`);
}

/**
 * An iframe that has the focus gets every key, and the deck would never move again. So a key with
 * no step left to take is handed back.
 * @param {() => View | undefined} viewNow
 */
export function shareKeysWithDeck(viewNow) {
  let isInDeck = false;
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    if (data === "slide:stop" && document.hasFocus()) parent.focus();
    if (data !== "slide:start" && data !== "slide:stop") return;
    isInDeck = true;
    viewNow()?.toggleAttribute("hidden", data === "slide:stop");
  });
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const { method, by = 0 } = DECK_KEYS.get(event.key) ?? {};
    if (!method || !event.isTrusted || event.altKey || event.ctrlKey || event.metaKey) return;
    const view = viewNow();
    const { at = 0, last = 0 } = (!view?.hidden && view?.clickerSteps) || {};
    const isKept = isForControl(event) && !(isInDeck && isForDeck(event));
    if (isKept || (by > 0 && at < last) || (by < 0 && at > 0)) return;
    tellHost(JSON.stringify({ method, args: [] }));
    // A deck that opened on this slide greeted the frame before it had loaded, so any host is told.
    if (!isInDeck) return;
    event.preventDefault();
    event.stopPropagation();
  };
  if (parent === window) return;
  watchFocus();
  addEventListener("keydown", onKey, true);
}
