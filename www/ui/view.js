// What every element shares: attributes as its whole state, busy and error reporting, and good
// manners in a host page.

import { html, LitElement, nothing } from "lit";
import { retain } from "../engine/pool.js";
import base from "./base.css";
import { Clicker } from "./clicker.js";
import { handleKey } from "./controls.js";
import { isBeingExported, slideOf } from "./deck.js";
import { fitSlide } from "./fit.js";
import { grouped } from "./format.js";
import host from "./host.css";
import { make } from "./make.js";
import { Printing } from "./printing.js";
import { Scheme } from "./scheme.js";
import shareStyles from "./share.css";
import { Share } from "./share.js";
import { outermost, Sight } from "./sight.js";
import { guardSwipes } from "./swipe.js";
import termStyles from "./terms.css";
import { Terms } from "./terms.js";
import theme from "./theme.css";

/** @typedef {Record<string, string | number | bigint | null | undefined>} Changes `null` removes an attribute. */

/** The settings that every view has. */
export const SETTINGS = ["theme", "size", "controls", "show", "clicker"];
/** The kinds of control that can be hidden. host.css names the classes of each. */
const CONTROLS = ["input", "steps", "options", "share"];

export class View extends LitElement {
  /** @type {string[]} The attributes that make up the state, and so the keys of a link. */
  static keys = [];
  /** @type {string[]} More attributes that suit the view to its host, and are no part of a link. */
  static settings = [];
  /** @type {string[]} What `show` can name. */
  static parts = [];
  /** @type {string[] | undefined} The parts on show by default, if not all. */
  static pageParts;
  /** @type {string[] | undefined} The same on a slide, where they must fit. */
  static slideParts;
  /** @type {string[] | undefined} The parts that Share offers first, where all would be too tall to embed. */
  static sharedParts;

  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: each view has its own lists, and Lit sets itself up here
    return [...(super.observedAttributes ?? []), ...this.keys, ...this.settings, ...SETTINGS];
  }

  /** @param {import("lit").CSSResultGroup} [styles] */
  static finalizeStyles(styles = []) {
    // biome-ignore lint/complexity/noThisInStatic: Lit's own method does the rest
    return super.finalizeStyles([theme, host, base, styles, shareStyles, termStyles]);
  }

  /** @type {Set<{ isPending: boolean, pause?: () => void }>} Work that must end before the result is complete. */
  work = new Set();
  /** @type {Set<{ isPending: boolean }>} The part of that work which takes in a new input. */
  intake = new Set();
  /** The width of the element, and the size of its text, in CSS pixels. */
  room = { width: 0, em: 16 };
  /** @internal The height, in CSS pixels, in which the site wants the figure and its controls. */
  headroom = Infinity;
  /** @type {Map<string, string>} What is wrong with each attribute that could not be read. */
  #problems = new Map();
  #resizing = new ResizeObserver(([entry]) => {
    const room = {
      width: entry.contentRect.width,
      em: Number.parseFloat(getComputedStyle(this).fontSize),
    };
    if (this.isOnSlide) requestAnimationFrame(() => fitSlide(this));
    if (room.width === this.room.width && room.em === this.room.em) return;
    this.room = room;
    // Drawing changes the height, which must not happen inside the observer.
    requestAnimationFrame(this.redraw);
  });
  #sight = new Sight(this, () => {
    if (this.isInSight) return this.requestUpdate();
    for (const work of this.work) work.pause?.();
  });
  #printing = new Printing(this, () => {
    this.#sight.want(true);
    this.requestUpdate();
    this.performUpdate();
  });
  #scheme = new Scheme(this);
  #clicker = new Clicker(this);
  #share = new Share(this);
  /** @type {Terms | undefined} */
  #terms;
  /** The way to the definitions for a keyboard or a screen reader. */
  #explain = make(
    "button",
    {
      type: "button",
      className: "link explain",
      ariaHasPopup: "dialog",
      onclick: () => this.#terms?.open(),
    },
    "Explain the terms",
  );
  #placeholder = Object.assign(document.createElement("p"), {
    className: "unseen",
    textContent: "This figure is drawn when it is scrolled into view.",
  });
  /** @type {(() => void) | undefined} */
  #releaseEngine;
  #hasBeenComplete = false;
  #isDrawn = false;

  /** @internal */
  redraw = () => this.requestUpdate();

  /** @internal A view that is out of sight neither draws nor works. */
  get isInSight() {
    return this.#sight.isInSight;
  }

  /** @internal Whether what is drawn belongs to the attributes and the typed text. Only then is it exported. */
  get isCurrent() {
    const isTakingIn = [...this.intake].some((work) => work.isPending);
    return this.#isDrawn && !this.isUpdatePending && !isTakingIn;
  }

  /** @internal Whether any work is under way. */
  get isBusy() {
    return this.isUpdatePending || [...this.work].some((work) => work.isPending);
  }

  /** @internal Whether this is on a slide of a reveal.js deck. */
  get isOnSlide() {
    return slideOf(this) !== null;
  }

  /** @internal Whether a deck would go through any steps that the view had. */
  get isSteppable() {
    return this.#clicker.isOn;
  }

  /** @internal */
  get isBeingPrinted() {
    return this.#printing.isUnderWay;
  }

  /** @internal @returns {import("./clicker.js").Steps | undefined} */
  get clickerSteps() {
    return undefined;
  }

  /** @internal Whether a view with no steps may yet turn out to have some. */
  get mayGetSteps() {
    return this.isBusy;
  }

  /** @internal Whether the keys that step are left to a deck, which then steps the view. */
  get isSteppedByDeck() {
    return this.#clicker.steps !== undefined;
  }

  /** @internal @returns {import("./share.js").Export[]} */
  get exports() {
    return [];
  }

  /** @internal Why a link would not show other people all of the view. @returns {string | undefined} */
  get linkCaveat() {
    return undefined;
  }

  /** @internal The folder of the site that links for other people lead to. */
  get sharedSite() {
    return this.#share.site;
  }

  /** Opens the Share dialog. */
  share() {
    this.#share.open();
  }

  createRenderRoot() {
    const root = super.createRenderRoot();
    const end = document.createComment("");
    const glossary = make("div", { className: "glossary" }, this.#explain);
    root.append(this.#placeholder, end, glossary, this.#share.root);
    this.#terms = new Terms(root, glossary);
    this.renderOptions.renderBefore = end;
    root.addEventListener("keydown", (event) => this.#onKey(/** @type {KeyboardEvent} */ (event)));
    guardSwipes(root);
    return root;
  }

  /** A clicker sends Page Down and Page Up. Past either end, they are the host's. @param {KeyboardEvent} event */
  #onKey(event) {
    const { at = 0, last = 0, go } = this.clickerSteps ?? {};
    handleKey(event, {
      ...(!this.#terms?.isEmpty && { "?": () => this.#terms?.open() }),
      ...(at < last && { PageDown: () => go?.(at + 1) }),
      ...(at > 0 && { PageUp: () => go?.(at - 1) }),
    });
  }

  connectedCallback() {
    super.connectedCallback();
    this.setAttribute("aria-busy", "true");
    this.requestUpdate();
    if (this.isOnSlide) this.dataset.slide = isBeingExported(this) ? "exported" : "live";
    else delete this.dataset.slide;
    this.#resizing.observe(this);
    this.#releaseEngine = retain();
    document.addEventListener("visibilitychange", this.redraw);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizing.disconnect();
    this.#releaseEngine?.();
    this.#share.close();
    this.#terms?.clear();
    document.removeEventListener("visibilitychange", this.redraw);
  }

  /** @param {string} name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    this.#problems.delete(name);
    this.#isDrawn = false;
    this.setAttribute("aria-busy", "true");
    this.requestUpdate();
  }

  /** Animations wait for each drawing, so this pauses them. In a background tab, work goes on. */
  shouldUpdate() {
    if (!this.isInSight || (document.hidden && !this.isBeingPrinted)) return false;
    this.#applySettings();
    this.#isDrawn = true;
    return true;
  }

  #applySettings() {
    this.#scheme.update();
    this.choice("size", ["normal", "projector"]);
    const named = this.names("controls", [...CONTROLS, "all", "none"]) ?? ["all"];
    if (this.#clicker.needsButtons) named.push("steps");
    const isBare = outermost(this) !== this;
    const hidden = CONTROLS.filter(
      (kind) =>
        (!named.includes(kind) && !named.includes("all")) ||
        (kind === "share" && isBare) ||
        (kind !== "input" && isBeingExported(this)),
    );
    if (hidden.length > 0) this.dataset.hide = hidden.join(" ");
    else delete this.dataset.hide;
    this.toggleAttribute("data-scrolled", this.#clicker.needsButtons);
    this.#placeholder.remove();
    this.toggleAttribute("data-new", !this.#hasBeenComplete);
    this.#share.render();
  }

  updated() {
    this.#share.catchUp();
    this.#terms?.update();
    this.#explain.hidden = this.#terms?.isEmpty ?? true;
    const { isBusy } = this;
    this.setAttribute("aria-busy", String(isBusy));
    fitSlide(outermost(this));
    if (isBusy) return;
    if (!this.isBeingPrinted) this.#sight.want(false);
    if (this.#hasBeenComplete) return;
    this.#hasBeenComplete = true;
    this.removeAttribute("data-new");
    fitSlide(outermost(this));
    this.#sight.endGrace();
    // The deck centred the slide around the placeholder, and does so again only on this event.
    if (this.isOnSlide) dispatchEvent(new Event("resize"));
  }

  /** @internal Whether one of the view's parts is on show. @param {string} part */
  shows(part) {
    const {
      parts,
      pageParts = parts,
      slideParts = pageParts,
    } = /** @type {typeof View} */ (this.constructor);
    return (this.names("show", parts) ?? (this.isOnSlide ? slideParts : pageParts)).includes(part);
  }

  /** @internal An attribute that lists some of `known`. An empty one is no choice. @param {string} name @param {readonly string[]} known */
  names(name, known) {
    if (!this.getAttribute(name)?.trim()) return undefined;
    return this.attribute(name, `some of ${known.join(", ")}`, (text) => {
      const names = text.split(/[\s,]+/);
      return names.every((name) => known.includes(name)) ? names : undefined;
    });
  }

  /**
   * The attributes that a link needs to open this view as it is now. A view that adds a default which
   * it has worked out does so only while `isCurrent`, as until then that is of the attributes before.
   */
  get state() {
    const keys = /** @type {typeof View} */ (this.constructor).keys.filter((key) =>
      this.hasAttribute(key),
    );
    return Object.fromEntries(keys.map((key) => [key, this.getAttribute(key) ?? ""]));
  }

  /**
   * Applies what the user did, and tells the host.
   * @param {Changes} changes
   */
  change(changes) {
    const changed = [];
    for (const [name, value] of Object.entries(changes)) {
      const text = value?.toString() ?? null;
      if (text === this.getAttribute(name)) continue;
      if (text === null) this.removeAttribute(name);
      else this.setAttribute(name, text);
      changed.push(name);
    }
    if (changed.length === 0) return;
    const detail = { state: this.state, changed };
    this.dispatchEvent(new CustomEvent("bricks-change", { detail, bubbles: true }));
  }

  /**
   * An attribute as `read` makes sense of it. If `read` cannot, the view says so and does without.
   * @template T
   * @param {string} name @param {string} expected @param {(text: string) => T | undefined} read
   */
  attribute(name, expected, read) {
    const text = this.getAttribute(name);
    if (text === null) return undefined;
    const value = read(text.trim());
    // What is allowed may depend on another attribute, which may have changed.
    if (value !== undefined) this.#problems.delete(name);
    else {
      const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
      this.#problems.set(name, `“${name}=${shown}” was ignored: it must be ${expected}.`);
    }
    return value;
  }

  /** @param {string} name @param {number} least @param {number} most */
  whole(name, least, most) {
    return this.attribute(
      name,
      `a whole number from ${grouped(least)} to ${grouped(most)}`,
      (text) =>
        /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
          ? Number(text)
          : undefined,
    );
  }

  /**
   * @template {string} Choice
   * @param {string} name @param {readonly Choice[]} choices
   */
  choice(name, choices) {
    return this.attribute(name, `one of ${choices.join(", ")}`, (text) =>
      choices.find((choice) => choice === text),
    );
  }

  /** An attribute that is on when present, unless it says otherwise. @param {string} name */
  flag(name) {
    return !/^(off|false|no|0)$/i.test(this.getAttribute(name) ?? "off");
  }

  /**
   * Scrolls the answer to a tap into sight once it is drawn, for on a phone it lies beneath the figure.
   * @internal @param {string} selector
   */
  async bringIntoSight(selector) {
    await this.updateComplete;
    if (!this.isOnSlide)
      this.renderRoot.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  /** The messages about attributes that could not be read. */
  renderProblems() {
    if (this.#problems.size === 0) return nothing;
    return html`<p class="alert" role="alert">${[...this.#problems.values()].join(" ")}</p>`;
  }

  /**
   * The value of one of the theme's properties, for drawing on a canvas.
   * @param {string} name
   */
  themeValue(name) {
    return getComputedStyle(this).getPropertyValue(`--${name}`).trim();
  }
}
