// One set's nimbers in rows of a given width, with the heaps of a step picked out.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { Inputs, prepare } from "../../ui/canvas.js";
import { range } from "../../ui/format.js";
import { drawNimberRows } from "../../ui/nimber.js";
import { Query } from "../../ui/query.js";

/** @typedef {{ set: string, width: number, first: number, count: number }} Part `count` rows, from row `first` */

/** More rows than this are thinned out evenly, which keeps a straight line straight. */
const MOST_ROWS = 720;
const MOST_CELLS = 2 ** 21;
/** In ems. */
const LARGEST_CELL = 2;

export class Rows {
  #view;
  #name;
  #nimbers;
  #inputs = new Inputs();
  /** @type {{ across: number, down: number, lit: number[] | undefined }} */
  #look = { across: 0, down: 0, lit: undefined };

  /** @param {import("../../ui/view.js").View} view @param {string} name its canvas's class */
  constructor(view, name) {
    this.#view = view;
    this.#name = name;
    this.#nimbers = new Query(view, async ({ signal }, /** @type {Part} */ part) => {
      const { set, width, first, count } = part;
      const stride = Math.ceil(count / Math.min(MOST_ROWS, MOST_CELLS / width));
      const starts = range(0, Math.ceil(count / stride)).map(
        (row) => (first + row * stride) * width,
      );
      const runs = starts.flatMap((start) => [start, width]);
      const all = await call("nimbers", [set, undefined, runs], { signal });
      const rows = starts.map((_, row) => all.subarray(row * width, (row + 1) * width));
      return { rows, starts, width, stride };
    });
    view.addController(this);
  }

  /** @param {Part | undefined} part */
  update(part) {
    if (part) this.#nimbers.ask(part);
    else this.#nimbers.clear();
  }

  /**
   * @param {string} caption @param {number[]} room its width and greatest height, in CSS pixels
   * @param {number[]} [lit] the first heap to pick out, and the one after the last
   */
  render(caption, [across, down], lit) {
    const { value, error, isPending } = this.#nimbers;
    this.#look = { across, down, lit };
    if (error) return html`<p class="note">This set is too large to draw.</p>`;
    const thinned = value && value.stride > 1 ? ` One row in every ${value.stride} is drawn.` : "";
    return html`<figure .style=${`width: ${across}px`}>
      ${value ? html`<canvas class="${this.#name} ${isPending ? "stale" : ""}" role="img" aria-label=${caption}></canvas>` : nothing}
      <figcaption class="note">${value ? caption + thinned : "Drawing…"}</figcaption></figure>`;
  }

  hostUpdated() {
    const [view, { value, isPending }, { across, down, lit }] = [
      this.#view,
      this.#nimbers,
      this.#look,
    ];
    const canvas = view.renderRoot.querySelector(/** @type {"canvas"} */ (`canvas.${this.#name}`));
    const paper = view.themeValue("paper");
    if (!canvas || !value || isPending) return;
    if (!this.#inputs.changed(canvas, value, across, down, lit?.join(), paper)) return;
    const { rows, starts, width } = value;
    const largest = LARGEST_CELL * view.room.em;
    const cell = Math.min(across / width, largest);
    const height = Math.min(down / rows.length, Math.max(cell, largest / 2));
    const context = prepare(canvas, cell * width, height * rows.length);
    drawNimberRows(view, context, rows, { left: 0, width: cell, height });
    if (!lit) return;
    // One path, so that the veil has no seams between rows.
    context.beginPath();
    starts.forEach((start, row) => {
      const [from, to] = lit.map((heap) => Math.min(Math.max(heap - start, 0), width) * cell);
      context.rect(0, row * height, from, height);
      context.rect(to, row * height, width * cell - to, height);
    });
    context.fillStyle = paper;
    context.globalAlpha = 0.7;
    context.fill();
    context.globalAlpha = 1;
  }
}
