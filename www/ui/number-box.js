// The one box for a whole number. The core's notation reads it, so `1,000` and `10^6` mean what they
// mean everywhere else. Text that is refused stays in the box, with the reason beside it.

import { html, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { BricksError } from "../engine/error.js";
import { call } from "../engine/pool.js";
import { textIn } from "./field.js";
import { asPower, written } from "./powers.js";

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Box
 * @property {string} label
 * @property {bigint | undefined} value none leaves the box empty
 * @property {bigint} least
 * @property {bigint} most
 * @property {(value: bigint) => void} set
 * @property {() => void} [clear] lets the box be emptied
 * @property {unknown} [question] when this changes, so that the box asks something else, its text is dropped
 */

/** A phone's keypad has no `^`, which only a larger number needs. */
const MOST_ON_KEYPAD = 10n ** 9n;

class NumberBox extends Directive {
  /** Whether the engine is reading the text. */
  isPending = false;
  /** @type {string | undefined} What the user typed, until the view has taken it up. */
  #draft;
  #isTyping = false;
  #refusal = "";
  #box = /** @type {Box} */ ({});
  #view = /** @type {View} */ ({});

  /** @param {import("lit").Part} part @param {[Box]} boxes */
  update(part, [box]) {
    this.#view = /** @type {View} */ (part.options?.host);
    const isTakenUp = box.value !== this.#box.value || !(this.#refusal || this.#view.isBusy);
    if (box.question !== this.#box.question) this.#isTyping = false;
    if (box.question !== this.#box.question || (isTakenUp && !this.#isTyping && !this.isPending))
      [this.#draft, this.#refusal] = [undefined, ""];
    this.#box = box;
    return this.render(box);
  }

  /** @param {Box} box */
  render({ label, value, least }) {
    const text = this.#draft ?? (value === undefined ? "" : (asPower(value) ?? String(value)));
    const hasKeypad = least >= 0n && (value ?? 0n) < MOST_ON_KEYPAD;
    return html`<input class="number-box" type="text" inputmode=${hasKeypad ? "numeric" : nothing} autocomplete="off" spellcheck="false"
        aria-label=${label} aria-invalid=${this.#refusal ? "true" : "false"}
        .style=${`width: ${Math.max(text.length, 4) + 2.5}ch`} .value=${live(text)}
        @input=${this.#onInput} @change=${this.#commit} @blur=${this.#commit} @keydown=${this.#onKey} />
      ${this.#refusal ? html`<small class="alert refusal" role="alert">${this.#refusal}</small>` : nothing}`;
  }

  #onInput = (/** @type {Event} */ event) => {
    [this.#draft, this.#isTyping] = [textIn(event), true];
    this.#view.requestUpdate();
  };

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter") return this.#commit();
    const by = { ArrowUp: 1n, ArrowDown: -1n }[event.key];
    if (!by || this.#isTyping) return;
    event.preventDefault();
    const { value, least, most } = this.#box;
    const next = value === undefined ? least : value + by;
    if (next >= least && next <= most) this.#box.set(next);
  };

  #commit = async () => {
    if (!this.#isTyping) return;
    const [view, draft] = [this.#view, this.#draft ?? ""];
    const text = draft.trim();
    this.#isTyping = false;
    view.requestUpdate();
    // Plain digits count at once, and so before the click that took the focus from the box.
    if (/^\d{1,40}$/.test(text)) return this.#take(BigInt(text));
    if (!text) return this.#box.clear ? this.#clear() : this.#refuse("The box is empty.");
    this.isPending = true;
    for (const work of [view.work, view.intake]) work.add(this);
    const read = await call("wholeNumber", [text]).catch((/** @type {Error} */ error) => error);
    this.isPending = false;
    for (const work of [view.work, view.intake]) work.delete(this);
    view.requestUpdate();
    if (draft !== this.#draft) return;
    if (typeof read === "string") this.#take(BigInt(read));
    else if (read instanceof BricksError && read.kind !== "engine") this.#refuse(read.message);
    else this.#refusal = read.message;
  };

  #clear() {
    this.#refusal = "";
    this.#box.clear?.();
  }

  /** @param {bigint} number */
  #take(number) {
    const { least, most, set } = this.#box;
    if (number < least) return this.#refuse("That is too small.");
    if (number > most) return this.#refuse("That is too large.");
    this.#refusal = "";
    set(number);
  }

  /** @param {string} cause */
  #refuse(cause) {
    const { least, most } = this.#box;
    this.#refusal = `${cause} Type a number from ${written(least)} to ${written(most)}.`;
  }
}

/** The box for numbers of any size. Put it in a `.control`, which makes room for a refusal. */
export const bigNumberBox = directive(NumberBox);

/**
 * @param {string} label @param {number} value @param {number} least @param {number} most
 * @param {(value: number) => void} set
 */
export function numberBox(label, value, least, most, set) {
  return bigNumberBox({
    label,
    value: BigInt(value),
    least: BigInt(least),
    most: BigInt(most),
    set: (number) => set(Number(number)),
  });
}
