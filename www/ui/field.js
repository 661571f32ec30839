// A box for notation that is checked as it is typed. Bad text stays in the box with its cause,
// and the view goes on showing the last good input.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { BricksError } from "../engine/error.js";
import { Query } from "./query.js";

/** @import { View } from "./view.js" */

/** @template Value */
export class Field {
  /** @type {string | undefined} What the user typed, which may differ from the attribute. */
  #draft;
  /** @type {string | null | undefined} The attribute when it was last seen. */
  #attribute;
  #isBeingTyped = false;
  #view;
  #options;
  #query;

  /**
   * @param {View} view
   * @param {object} options
   * @param {string} options.key the attribute that holds the text
   * @param {string} options.fallback the text where there is no attribute
   * @param {(text: string, signal: AbortSignal, isTyped: boolean) => Promise<Value>} options.read
   * @param {(value: Value, text: string) => void} [options.commit] takes good typed text into the state
   * @param {(text: string) => string} [options.display] the attribute's text as the box shows it
   */
  constructor(view, options) {
    this.#view = view;
    this.#options = options;
    this.#query = new Query(
      view,
      async ({ signal }, /** @type {string} */ text, /** @type {boolean} */ isTyped) => {
        const value = await options.read(text, signal, isTyped);
        if (isTyped && !signal.aborted) {
          if (options.commit) options.commit(value, text);
          else view.change({ [options.key]: text });
          this.#attribute = view.getAttribute(options.key);
        }
        return value;
      },
    );
    view.intake.add(this.#query);
  }

  get #text() {
    const { fallback, display = (text) => text } = this.#options;
    return this.#draft ?? display(this.#attribute ?? fallback);
  }

  /** What the last good text says. */
  get value() {
    return this.#query.value;
  }

  /** The same, but nothing while the box holds bad text. */
  get current() {
    return this.#query.error ? undefined : this.#query.value;
  }

  /** The text in the box, if it can be read and is yet no good here. */
  get refusedText() {
    const { error } = this.#query;
    return error instanceof BricksError && error.kind === "invalid" ? this.#text : undefined;
  }

  /** Whether the text has yet to be read. */
  get isPending() {
    return this.#query.isPending;
  }

  /** Whether the user has yet to finish the text, by Enter or by leaving the box, or to mend it. */
  get isUnfinished() {
    return this.#isBeingTyped || (this.#draft !== undefined && this.#query.error !== undefined);
  }

  /** Call before each render. */
  update() {
    const attribute = this.#view.getAttribute(this.#options.key);
    if (attribute !== this.#attribute) this.#draft = undefined;
    this.#attribute = attribute;
    this.#query.ask(this.#text, this.#draft !== undefined);
  }

  /** Acts as if the user had typed `text`. @param {string} text */
  type(text) {
    this.#draft = text;
    this.#view.requestUpdate();
  }

  /** Shows the attribute again in place of what was typed. */
  dropDraft() {
    this.#draft = undefined;
  }

  #onInput = (/** @type {Event} */ event) => {
    this.#isBeingTyped = true;
    this.type(textIn(event));
  };

  #finish = () => {
    if (this.#isBeingTyped) this.#view.requestUpdate();
    this.#isBeingTyped = false;
  };

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    this.#finish();
  };

  /** @param {string} [placeholder] */
  renderInput(placeholder = "") {
    const { key } = this.#options;
    return html`<input id=${key} class="notation" type="text" autocomplete="off" autocapitalize="off" spellcheck="false"
      placeholder=${placeholder} aria-invalid=${this.#query.error ? "true" : "false"} aria-describedby="${key}-error"
      .value=${live(this.#text)} @input=${this.#onInput} @blur=${this.#finish} @keydown=${this.#onKey} />`;
  }

  /** A box whose text wraps. */
  renderArea() {
    const { key } = this.#options;
    return html`<textarea id=${key} class="notation" autocomplete="off" autocapitalize="off" spellcheck="false"
      aria-invalid=${this.#query.error ? "true" : "false"} aria-describedby="${key}-error"
      .value=${live(this.#text)} @input=${this.#onInput} @blur=${this.#finish} @keydown=${this.#onKey}></textarea>`;
  }

  renderError() {
    const retry = () => {
      this.#query.cancel();
      this.#view.requestUpdate();
    };
    return html`<div id="${this.#options.key}-error">${renderError(this.#query.error, this.#text, retry)}</div>`;
  }
}

/** The text in the control that fired an event. @param {Event} event */
export function textIn(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget).value;
}

/**
 * An error, with the place at fault marked in `text` where it has one.
 * @param {Error | undefined} error @param {string} [text] @param {() => void} [retry]
 */
export function renderError(error, text = "", retry = undefined) {
  if (!error) return nothing;
  const { span, kind } = error instanceof BricksError ? error : { span: null, kind: "engine" };
  const hasPlace = span && text && (span.start > 0 || span.end < text.length);
  return html`<p class="alert" role="alert">
    ${hasPlace ? renderPlace(text, span) : nothing} ${error.message}
    ${kind === "engine" && retry ? html`<button type="button" @click=${retry}>Try again</button>` : nothing}
  </p>`;
}

/** @param {string} text @param {import("../engine/error.js").Span} span */
function renderPlace(text, { start, end }) {
  const CONTEXT = 20;
  const before = (start > CONTEXT ? "…" : "") + text.slice(Math.max(0, start - CONTEXT), start);
  const fault = text.slice(start, Math.min(end, start + CONTEXT)) || "\u00a0";
  const after = text.slice(end, end + CONTEXT) + (text.length > end + CONTEXT ? "…" : "");
  return html`<code aria-hidden="true">${before}<mark>${fault}</mark>${after}</code>`;
}
