// The site's shell: it shows the view that the link names, and keeps the link up to date.

import { readLink, writeLink } from "../ui/link.js";
import { Address } from "./history.js";
import { PAGES } from "./pages.js";
import { setUpTheme } from "./theme.js";

/** @import { View } from "../ui/view.js" */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const address = new Address();
/** @type {{ name: string, view: View }} */
let current;
/** Whether the link being followed is one of the examples, which start playing. */
let isExample = false;

const currentLink = () => writeLink(current.name, current.view.state);

/** @param {string} message */
function notify(message) {
  Object.assign(byId("notice"), { textContent: message, hidden: !message });
}

function open() {
  address.abandon();
  const { view: wanted, state, damaged } = readLink(location.hash);
  const name = Object.hasOwn(PAGES, wanted) ? wanted : state.has("family") ? "heatmap" : "mex";
  const page = PAGES[name];
  const view = /** @type {View} */ (document.createElement(page.tag));
  const { keys } = /** @type {typeof View} */ (view.constructor);
  const given = [...state].filter(([key]) => keys.includes(key));
  for (const [key, value] of given.length > 0 ? given : Object.entries(page.examples[0][2]))
    view.setAttribute(key, value);
  if (name === "mex" && (isExample || given.length === 0)) view.setAttribute("autoplay", "");
  isExample = false;
  current = { name, view };

  const broken = damaged.filter((key) => keys.includes(key));
  notify(
    [
      wanted && wanted !== name
        ? `This link asks for a view called “${wanted.slice(0, 40)}”, and there is none.`
        : "",
      broken.length > 0
        ? `This link is damaged, perhaps cut short: its ${broken.join(" and ")} has a broken % code.`
        : "",
    ]
      .join(" ")
      .trim(),
  );
  byId("intro").textContent = page.intro;
  byId("examples").replaceChildren(
    ...page.examples.map((example) => exampleLink(name, ...example)),
  );
  for (const link of document.querySelectorAll("header nav a")) {
    link.setAttribute("aria-current", link.id === `to-${name}` ? "page" : "false");
  }
  byId("stage").replaceChildren(view);
  showTitle();
}

/** @param {string} name @param {string} label @param {string} note @param {Record<string, string>} state */
function exampleLink(name, label, note, state) {
  const link = Object.assign(document.createElement("a"), { href: writeLink(name, state) });
  link.append(Object.assign(document.createElement("b"), { textContent: label }), ` ${note}`);
  link.addEventListener("click", () => {
    isExample = true;
    if (link.hash === location.hash) open();
  });
  return link;
}

function showTitle() {
  const { game, family } = current.view.state;
  document.title = [game ? `{${game}}` : family, PAGES[current.name].title, "Bricks"]
    .filter(Boolean)
    .join(" · ");
}

/** A click may lead elsewhere. Back, and this view's tab, then return to the view as it is now. */
function beforeLeaving() {
  address.flush();
  byId(`to-${current.name}`).setAttribute("href", currentLink());
}

async function copyLink() {
  address.flush();
  const [button, link] = [byId("copy"), new URL(currentLink(), location.href).href];
  try {
    await navigator.clipboard.writeText(link);
    button.textContent = "Copied";
    setTimeout(() => Object.assign(button, { textContent: "Copy link" }), 1500);
  } catch {
    prompt("Copy this link:", link);
  }
}

setUpTheme(byId("theme"));

byId("stage").addEventListener("bricks-change", (event) => {
  const { changed } = /** @type {CustomEvent<{ changed: string[] }>} */ (event).detail;
  if (!changed.some((key) => PAGES[current.name].subjects.includes(key)))
    return address.replace(currentLink());
  address.push(
    currentLink(),
    current.view.shadowRoot?.activeElement?.matches("input[type=text]") ?? false,
  );
  notify("");
  showTitle();
});
// With nothing in focus, the keys are the view's. Those that scroll the page stay with the page.
addEventListener("keydown", (event) => {
  if (event.target !== document.body || !["ArrowLeft", "ArrowRight", " "].includes(event.key))
    return;
  const copy = new KeyboardEvent("keydown", event);
  if (current.view.shadowRoot?.querySelector(".view")?.dispatchEvent(copy) === false)
    event.preventDefault();
});
addEventListener("click", beforeLeaving, { capture: true });
addEventListener("hashchange", open);
byId("copy").addEventListener("click", copyLink);
byId("share").addEventListener("click", () => current.view.share());
open();
