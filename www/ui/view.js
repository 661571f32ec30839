// What every element shares: attributes as its whole state, busy and error reporting, size and theme.

import { html, LitElement, nothing } from "lit";
import { grouped } from "./format.js";

/** @typedef {Record<string, string | number | null | undefined>} Changes `null` removes an attribute. */

const darkScheme = globalThis.matchMedia("(prefers-color-scheme: dark)");

export class View extends LitElement {
  /** @type {string[]} The attributes that make up the state, and so the keys of a link. */
  static keys = [];
  /** @type {string[]} Attributes that suit the view to its host, and are no part of a link. */
  static settings = ["theme"];

  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: each view has its own lists, and Lit sets itself up here
    return [...(super.observedAttributes ?? []), ...this.keys, ...this.settings];
  }

  /** @type {Set<{ isPending: boolean }>} Work that must end before the result is complete. */
  work = new Set();
  /** The width of the element, and the size of its text, in CSS pixels. */
  size = { width: 0, em: 16 };
  /** @type {Map<string, string>} What is wrong with each attribute that could not be read. */
  #problems = new Map();
  #resizing = new ResizeObserver(([entry]) => {
    const size = {
      width: entry.contentRect.width,
      em: Number.parseFloat(getComputedStyle(this).fontSize),
    };
    if (size.width === this.size.width && size.em === this.size.em) return;
    this.size = size;
    // Drawing changes the height, which must not happen inside the observer.
    requestAnimationFrame(this.#redraw);
  });
  #redraw = () => this.requestUpdate();

  connectedCallback() {
    super.connectedCallback();
    this.setAttribute("aria-busy", "true");
    this.#resizing.observe(this);
    darkScheme.addEventListener("change", this.#redraw);
    this.requestUpdate();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizing.disconnect();
    darkScheme.removeEventListener("change", this.#redraw);
  }

  /** @param {string} name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(name, before, now) {
    if (before === now) return;
    this.#problems.delete(name);
    this.setAttribute("aria-busy", "true");
    this.requestUpdate();
  }

  shouldUpdate() {
    return this.isConnected;
  }

  updated() {
    const isBusy = this.isUpdatePending || [...this.work].some((work) => work.isPending);
    this.setAttribute("aria-busy", String(isBusy));
  }

  /** The attributes that a link needs to open this view as it is now. */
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
    if (value === undefined) {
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
