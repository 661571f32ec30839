// A box that counts the P-positions of one game within some ranges.

import { html, nothing } from "lit";
import { call } from "../engine/pool.js";
import { Field, renderError } from "./field.js";
import { abridged } from "./format.js";
import { Query } from "./query.js";

export class Counting {
  #ranges;
  #count;

  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.#ranges = new Field(view, {
      key: "count",
      fallback: "",
      read: async (text) => text.trim(),
    });
    this.#count = new Query(
      view,
      (
        { signal },
        /** @type {import("../engine/operations.js").Arguments<"countWithin">} */ question,
      ) => call("countWithin", question, { signal }),
    );
  }

  /**
   * @param {string} game @param {number | undefined} maxHeaps
   * @param {string} [numbers] of a position, such as `x,y,3`. Without them, each letter is a heap.
   */
  update(game, maxHeaps, numbers) {
    this.#ranges.update();
    if (this.#ranges.value) this.#count.ask([game, maxHeaps, numbers, this.#ranges.value]);
    else this.#count.clear();
  }

  /** @param {string} things @param {string} example */
  render(things, example) {
    const { fresh: count, error, isPending } = this.#count;
    const written = (/** @type {number | string} */ number) => abridged(String(number));
    const answer = count
      ? html`Positions: ${written(count.positions)}. The player to move <b>loses in ${written(count.p)}</b> of them, the P-positions, and wins in ${written(count.n)}.`
      : isPending
        ? "Counting…"
        : error
          ? nothing
          : html`Give each letter a range, as in <button type="button" class="link" @click=${() => this.#ranges.type(example)}>${example}</button>.`;
    return html`<div class="card stack counting">
      <h2><label for="count">How many ${things} are lost, for…</label></h2>
      <div class="stack">${this.#ranges.renderInput(example)}${this.#ranges.renderError()}${renderError(error, this.#ranges.value)}</div>
      <p aria-live="polite">${answer}</p>
    </div>`;
  }
}
