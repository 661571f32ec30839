// Fetches the scripts that define the elements: the small table.js for a first MEX table, and
// bricks.js for every other view and game. They are classic scripts, as only those load everywhere.

import { make } from "../ui/make.js";
import { byId } from "./stage.js";

/** @import { Offer } from "../ui/define.js" */

/** A view that is out of sight draws nothing, so nothing waits for its figure longer than this. */
const PATIENCE_MS = 3000;

/** A word, or a code's point. A wrong guess costs only time, as the engine alone reads the game. */
const LIKELY_NO_SET = /[a-z]{3}|^\d?\.\d/i;

/** One script. Whoever needs it goes on waiting through a failed download, and so loses nothing. */
class Script {
  /** @type {"unasked" | "loading" | "failed" | "outdated" | "loaded"} */
  status = "unasked";
  isAwaited = false;
  /** @type {(offer: Offer) => void} */
  #resolve = () => {};
  /** @type {Promise<Offer>} */
  #offer = new Promise((resolve) => {
    this.#resolve = resolve;
  });
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** Starts the download, unless it is under way or done. */
  fetch() {
    if (this.status !== "unasked" && this.status !== "failed") return;
    // A script that was cut short loads, and offers nothing.
    const onload = () => this.status === "loading" && this.#become("failed");
    const script = make("script", { src: `${this.#name}?v=${BUILD}`, onload, onerror: onload });
    script.addEventListener("bricks-offer", (event) => {
      const offer = /** @type {CustomEvent<Offer>} */ (event).detail;
      this.#become(offer.build === BUILD ? "loaded" : "outdated");
      if (this.status === "loaded") this.#resolve(offer);
      else event.preventDefault();
    });
    document.head.append(script);
    this.#become("loading");
  }

  need() {
    if (!this.isAwaited) this.fetch();
    this.isAwaited = true;
    showStatus();
    return this.#offer;
  }

  /** @param {Script["status"]} status */
  #become(status) {
    this.status = status;
    showStatus();
  }
}

const [table, whole] = [new Script("table.js"), new Script("bricks.js")];

function showStatus() {
  const awaited = [table, whole].filter((script) => script.isAwaited && whole.status !== "loaded");
  const has = (/** @type {Script["status"]} */ status) =>
    awaited.some((script) => script.status === status);
  const alert = (
    /** @type {string} */ text,
    /** @type {string} */ action,
    /** @type {() => void} */ onclick,
  ) => make("p", { role: "alert" }, `${text} `, make("button", { textContent: action, onclick }));
  const missing = table.status === "loaded" ? "The rest of Bricks" : "Bricks";
  const retry = () => {
    for (const script of awaited) script.fetch();
  };
  const message = has("outdated")
    ? alert("Bricks has been updated since this page was opened.", "Reload", () =>
        location.reload(),
      )
    : has("failed")
      ? alert(`${missing} could not be downloaded. Check your connection.`, "Try again", retry)
      : has("loading")
        ? make("p", { role: "status" }, `${missing} is loading…`)
        : undefined;
  const place = byId("download");
  if (place.textContent !== (message?.textContent ?? "")) place.replaceChildren(message ?? "");
}

/** Resolves once the script that would define `tag` has run. @param {string} tag @param {string} [game] */
export async function define(tag, game = "") {
  if (customElements.get(tag)) return;
  if (tag !== "bricks-mex" || LIKELY_NO_SET.test(game)) return void (await whole.need());
  const offer = table
    .need()
    .then(({ fallBackOn }) => fallBackOn(async () => (await whole.need()).call));
  await Promise.race([offer, customElements.whenDefined(tag)]);
}

/** Resolves once a MEX table is drawn, and then fetches the rest ahead of need. @param {Element} view */
export async function afterFirstTable(view) {
  await new Promise((resolve) => {
    view.addEventListener("bricks-drawn", resolve, { once: true });
    setTimeout(resolve, PATIENCE_MS);
  });
  whole.fetch();
}
