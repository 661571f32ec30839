// The page for iframes: the one view that its link names, and messages to and from the host.

import { readLink } from "../ui/link.js";
import { afterFirstTable, define } from "./elements.js";
import { matchHost, shareKeysWithDeck, tellHost } from "./frame.js";
import { byId, damageIn, noSuchView, notify, offerKey } from "./stage.js";

/** @import { View } from "../ui/view.js" */

/** @type {View | undefined} */
let view;

async function open() {
  const { hash } = location;
  const { view: name, state, damaged } = readLink(hash);
  const tag = `bricks-${name || "mex"}`;
  if (!customElements.get(tag)) {
    view = undefined;
    byId("stage").replaceChildren();
    await define(tag, state.get("game"));
    if (hash !== location.hash) return;
  }
  const kind = /** @type {typeof View | undefined} */ (customElements.get(tag));
  view = kind && new kind();
  byId("stage").replaceChildren(view ?? "");
  if (!kind) return notify(noSuchView(name));
  const known = (/** @type {string} */ key) => kind.observedAttributes.includes(key);
  for (const [key, value] of state) if (known(key)) view?.setAttribute(key, value);
  notify(damageIn(damaged.filter(known)));
  if (view) afterFirstTable(view);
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
addEventListener("keydown", (event) =>
  offerKey(event, ["ArrowLeft", "ArrowRight", " ", "PageDown", "PageUp"], view),
);
shareKeysWithDeck(() => view);
matchHost();
addEventListener("hashchange", open);
open();
