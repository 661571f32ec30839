// The dialog that defines a term. Its example opens inside it, and so needs no site and no network.

import { showInSight } from "./dialog.js";
import { readLink } from "./link.js";
import { make } from "./make.js";

/** @import { Entry } from "./terms.js" */

/** @param {Entry} entry */
function exampleOf({ example, link }) {
  const { view, state } = readLink(link);
  const tag = `bricks-${view}`;
  // Only the site's own pages can lack an element, and there the link leads to it.
  if (!customElements.get(tag))
    return make("p", {}, "Example: ", make("a", { href: link }, example));
  const button = make("button", { type: "button", className: "link" }, example);
  const place = make("div", {}, "Example: ", button);
  button.addEventListener("click", () => {
    const figure = document.createElement(tag);
    for (const [key, value] of state) figure.setAttribute(key, value);
    figure.setAttribute("controls", "steps");
    const caption = make("p", { tabIndex: -1 }, make("b", {}, `Example: ${example}`));
    place.replaceChildren(caption, figure);
    caption.focus();
  });
  return place;
}

/** @param {HTMLElement} place @param {Entry} first @param {Entry[]} entries all the terms on show */
export function openDefinition(place, first, entries) {
  if (place.querySelector("dialog.definition")) return;
  const [title, text, example] = [make("h2", {}), make("p", {}), make("div", {})];
  const show = (/** @type {Entry} */ entry) => {
    dialog.ariaLabel = `What “${entry.names[0]}” means`;
    title.textContent = entry.names.join(", or ");
    text.textContent = entry.definition;
    example.replaceChildren(exampleOf(entry));
    buttons.forEach((button, index) => {
      button.ariaPressed = String(entries[index] === entry);
    });
  };
  const buttons = entries.map((entry) =>
    make("button", { type: "button", onclick: () => show(entry) }, entry.names[0]),
  );
  const close = () => dialog.close();
  const sheet = make(
    "div",
    {},
    make("button", { type: "button", className: "shut", onclick: close }, "Close"),
    make("div", { ariaLive: "polite" }, title, text),
    example,
    entries.length > 1 ? make("p", { className: "others" }, "Terms here: ", ...buttons) : "",
  );
  const dialog = make("dialog", { className: "definition" }, sheet);
  dialog.dataset.preventSwipe = "";
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target instanceof HTMLAnchorElement) close();
  });
  // Neither the view behind it nor a deck of slides may act on these.
  for (const type of ["keydown", "bricks-change"])
    dialog.addEventListener(type, (event) => event.stopPropagation());
  show(first);
  showInSight(place.appendChild(dialog));
}
