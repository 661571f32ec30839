// The site's shell: it shows the view that the link names, and keeps the link up to date.

import { readLink, writeLink } from "../ui/link.js";
import { define } from "./elements.js";
import { fillGallery } from "./gallery.js";
import { Address } from "./history.js";
import { PAGES } from "./pages.js";
import { byId, damageIn, NOT_LOADED, noSuchView, notify, offerKey } from "./stage.js";
import { setUpTheme } from "./theme.js";

/** @import { View } from "../ui/view.js" */

/** The front page is the MEX table, cut down to its figure. */
const FIGURE = { game: "2,4,7", show: "game table result", speed: "2" };

const address = new Address();
/** @type {{ name: string, view: View } | undefined} None while a view's script is on its way. */
let current;
/** Whether the link being followed is one of the examples, which start playing. */
let isExample = false;

const currentLink = () => (current ? writeLink(current.name, current.view.state) : location.hash);

async function open() {
  address.abandon();
  const { hash } = location;
  const { view: wanted, state, damaged } = readLink(hash);
  const name = Object.hasOwn(PAGES, wanted) ? wanted : state.has("family") ? "heatmap" : "mex";
  const page = PAGES[name];
  const isHome = !wanted && state.size === 0;
  showPage(name, isHome);
  if (!customElements.get(page.tag)) {
    const isLoaded = await define(page.tag).then(
      () => true,
      () => false,
    );
    if (hash !== location.hash) return;
    if (!isLoaded) return notify(NOT_LOADED, open);
  }

  const view = /** @type {View} */ (document.createElement(page.tag));
  const { keys } = /** @type {typeof View} */ (view.constructor);
  const given = [...state].filter(([key]) => keys.includes(key));
  const opening = isHome ? FIGURE : page.examples[0][2];
  for (const [key, value] of given.length > 0 ? given : Object.entries(opening))
    view.setAttribute(key, value);
  if (name === "mex" && (isExample || given.length === 0)) view.setAttribute("autoplay", "");
  isExample = false;
  current = { name, view };
  const damage = damageIn(damaged.filter((key) => keys.includes(key)));
  notify(`${wanted && wanted !== name ? noSuchView(wanted) : ""} ${damage}`.trim());
  byId("stage").replaceChildren(view);
  if (isHome) {
    document.title = "Bricks";
    linkToProof();
  } else showTitle(current);
}

/** Shows all of a page but its view. @param {string} name @param {boolean} isHome */
function showPage(name, isHome) {
  document.body.classList.toggle("home", isHome);
  const { intro, examples } = PAGES[name];
  current = undefined;
  notify("");
  byId("stage").replaceChildren();
  byId("intro").textContent = intro;
  byId("examples").replaceChildren(...examples.map((example) => exampleLink(name, ...example)));
  for (const link of document.querySelectorAll("header nav a"))
    link.setAttribute("aria-current", link.id === `to-${name}` && !isHome ? "page" : "false");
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

/** @param {{ name: string, view: View }} shown */
function showTitle({ name, view }) {
  const { game, family } = view.state;
  document.title = [
    /^\d.*,/.test(game ?? "") ? `{${game}}` : (game ?? family),
    PAGES[name].title,
    "Bricks",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The front page's link to the step at which its game's period is proved. */
function linkToProof() {
  const game = current?.view.state.game ?? FIGURE.game;
  byId("whole-story").setAttribute("href", writeLink("mex", { game, heap: "last" }));
}

/** A click may lead elsewhere. Back, and this view's tab, then return to the view as it is now. */
function beforeLeaving() {
  address.flush();
  if (current) byId(`to-${current.name}`).setAttribute("href", currentLink());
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
  if (!current) return;
  const { subjects } = PAGES[current.name];
  linkToProof();
  if (!changed.some((key) => subjects.includes(key))) {
    // The front page keeps its own address while it plays, until a game is typed.
    const hasLink = readLink(location.hash).view || location.hash.includes("?");
    if (hasLink) address.replace(currentLink());
    return;
  }
  address.push(
    currentLink(),
    current.view.shadowRoot?.activeElement?.matches("input, .view") ?? false,
  );
  notify("");
  showTitle(current);
});
// Keys that scroll the page stay with the page.
addEventListener("keydown", (event) =>
  offerKey(event, ["ArrowLeft", "ArrowRight", " "], current?.view),
);
addEventListener("click", beforeLeaving, { capture: true });
addEventListener("hashchange", open);
byId("more").addEventListener(
  "click",
  (event) => /** @type {Element} */ (event.target).closest("a") && scrollTo(0, 0),
);
fillGallery(byId("gallery"));
byId("copy").addEventListener("click", copyLink);
byId("share").addEventListener("click", () => current?.view.share());
open();
