// The site's shell: it shows the view that the link names, and keeps the link up to date.

import { readLink, writeLink } from "../ui/link.js";
import { make } from "../ui/make.js";
import { Terms } from "../ui/terms.js";
import { Edits } from "./edits.js";
import { afterFirstTable, define } from "./elements.js";
import { fillGallery } from "./gallery.js";
import { fillHelp } from "./help.js";
import { Address } from "./history.js";
import { PAGES } from "./pages.js";
import { byId, damageIn, noSuchView, notify, offerKey } from "./stage.js";
import { fillStart, letScroll } from "./start.js";
import { setUpTheme } from "./theme.js";

/** @import { View } from "../ui/view.js" */

/** The front page is the MEX table, cut down to its figure. */
const FIGURE = { game: "2,4,7", show: "game table result", speed: "2" };
/** The front page's name in a link, once a game has been typed there. */
const HOME = "home";
const TRIPLES = { family: "{a,b,c}", at: "a=402,b=992,c=1000", show: "map", controls: "none" };

const address = new Address();
const edits = new Edits();
const terms = new Terms(/** @type {HTMLElement} */ (document.querySelector("main")), document.body);
/** @type {{ name: string, view: View, isHome: boolean } | undefined} None while a view's script is on its way. */
let current;
/** Whether the link being followed is one of the examples, which start playing. */
let isExample = false;
/** Counts the links followed, so that one which waited for a script can tell if it is still the last. */
let openings = 0;

const currentLink = () => (current ? writeLink(current.name, current.view.state) : location.hash);

const changedBy = (/** @type {Event} */ event) =>
  /** @type {CustomEvent<{ changed: string[] }>} */ (event).detail.changed;

async function open() {
  const lastShown = address.arrive();
  edits.end();
  if (lastShown === undefined) scrollTo(0, 0);
  const turn = ++openings;
  const { view: wanted, state, damaged } = readLink(location.hash);
  if (wanted === "help") {
    document.title = "Help · Bricks";
    return showPage(wanted, false);
  }
  if (wanted === "start") {
    document.title = "Start here · Bricks";
    showPage(wanted, false);
    return define(PAGES.play.tag);
  }
  const name = Object.hasOwn(PAGES, wanted) ? wanted : state.has("family") ? "heatmap" : "mex";
  const page = PAGES[name];
  const isHome = wanted === HOME || (!wanted && state.size === 0);
  showPage(name, isHome);
  document.body.classList.toggle("guest", state.has(page.guestKey ?? ""));
  if (!customElements.get(page.tag)) {
    await define(page.tag, state.get("game"));
    if (turn !== openings) return;
  }

  const view = /** @type {View} */ (document.createElement(page.tag));
  const { keys } = /** @type {typeof View} */ (view.constructor);
  const given = [...state].filter(([key]) => keys.includes(key));
  const left = Object.fromEntries(readLink(lastShown ?? "").state);
  const opening =
    given.length > 0 ? Object.fromEntries(given) : isHome ? left : page.examples[0][2];
  for (const [key, value] of Object.entries({ ...(isHome && FIGURE), ...opening }))
    view.setAttribute(key, value);
  const isFresh = given.length === 0 && !(isHome && lastShown);
  if (name === "mex" && (isExample || isFresh)) view.setAttribute("autoplay", "");
  isExample = false;
  current = { name, view, isHome };
  if (isFresh && page.isRandom) address.replace(currentLink(), currentLink());
  const damage = damageIn(damaged.filter((key) => keys.includes(key)));
  notify(`${wanted && wanted !== name && !isHome ? noSuchView(wanted) : ""} ${damage}`.trim());
  byId("stage").replaceChildren(view);
  fitWindow();
  if (isHome) {
    document.title = "Bricks";
    linkToProof();
  } else showTitle(current);
  if (name === "mex") await afterFirstTable(view);
  if (!isHome) return;
  await define(PAGES.theorem.tag);
  if (turn === openings) byId("triples").replaceChildren(mapOfTriples());
}

function fitWindow() {
  if (!current) return;
  current.view.headroom = document.documentElement.clientHeight - byId("stage").offsetTop;
  current.view.redraw();
}

/** The front page's map of theorems. Picking a point opens that theorem on its own page. */
function mapOfTriples() {
  const map = /** @type {View} */ (document.createElement(PAGES.theorem.tag));
  for (const [key, value] of Object.entries(TRIPLES)) map.setAttribute(key, value);
  map.addEventListener("bricks-change", (event) => {
    if (changedBy(event).includes("at")) location.hash = writeLink("theorem", map.state);
  });
  map.addEventListener("wheel", letScroll, { capture: true, passive: true });
  return map;
}

/** Shows all of a page but its view. @param {string} name @param {boolean} isHome */
function showPage(name, isHome) {
  document.body.classList.toggle("home", isHome);
  document.body.classList.toggle("help", name === "help");
  document.body.classList.toggle("start", name === "start");
  byId("other-games").removeAttribute("open");
  const { intro = "", examples = [] } = PAGES[name] ?? {};
  current = undefined;
  notify("");
  for (const id of ["stage", "triples", "start"]) byId(id).replaceChildren();
  if (name === "start") fillStart(byId("start"));
  byId("intro").textContent = intro;
  byId("examples").replaceChildren(...examples.map((example) => exampleLink(name, ...example)));
  for (const link of document.querySelectorAll("header a[id]"))
    link.setAttribute("aria-current", link.id === `to-${name}` && !isHome ? "page" : "false");
  terms.update();
}

/** @param {string} name @param {string} label @param {string} note @param {Record<string, string>} state */
function exampleLink(name, label, note, state) {
  const link = make("a", { href: writeLink(name, state) }, make("b", {}, label), ` ${note}`);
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

/**
 * A click may lead elsewhere. Back, and this view's tab, then return to the view as it is now.
 * @param {Event} event
 */
function beforeLeaving(event) {
  const menu = byId("other-games");
  if (!event.composedPath().includes(menu)) menu.removeAttribute("open");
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

/** Writes a change of the view into the address. @param {string[]} changed */
function record(changed) {
  if (!current) return;
  const { name, view, isHome } = current;
  const { state } = view;
  const [link, hash] = [writeLink(name, state), writeLink(isHome ? HOME : name, state)];
  linkToProof();
  // A match is one entry, however many moves it has.
  if (state.moves || !changed.some((key) => PAGES[name].subjects.includes(key))) {
    // The front page keeps its own address while it plays, until a game is typed.
    return address.replace(link, isHome && !readLink(location.hash).view ? location.hash : hash);
  }
  if (edits.continues(view.shadowRoot?.activeElement)) address.replace(link, hash);
  else address.push(link, hash);
  notify("");
  showTitle(current);
}

setUpTheme(byId("theme"));

byId("stage").addEventListener("bricks-change", (event) => record(changedBy(event)));
// Keys that scroll the page stay with the page.
addEventListener("keydown", (event) => {
  const keys = event.key.length === 1 ? [event.key] : ["ArrowLeft", "ArrowRight"];
  offerKey(event, keys, current?.view);
  // A view keeps the keys that are typed into its boxes.
  if (event.key === "?" && !event.defaultPrevented) terms.open();
});
addEventListener("pagehide", () => address.flush());
addEventListener("click", beforeLeaving, { capture: true });
addEventListener("hashchange", open);
addEventListener("resize", fitWindow);
document.fonts.addEventListener("loadingdone", fitWindow);
fillHelp(byId("topics"));
fillGallery(byId("gallery"));
byId("copy").addEventListener("click", copyLink);
byId("share").addEventListener("click", () => current?.view.share());
open();
