// Wythoff's game as a queen on a board, with its P-positions or its nimbers.

import { html, nothing, svg } from "lit";
import { call } from "../../engine/pool.js";
import { prepare } from "../../ui/canvas.js";
import { iconButton, menu } from "../../ui/controls.js";
import { range } from "../../ui/format.js";
import { drawNimberRows } from "../../ui/nimber.js";
import { table } from "../../ui/pieces.js";
import { Query } from "../../ui/query.js";
import { nounFor } from "../../ui/sentences.js";
import { slopeOf } from "./ways.js";

/** @import { Viewport } from "../../ui/plane/viewport.js" */
/** @import { View } from "../../ui/view.js" */

export const MOST_SIDE = 512;
/** With more squares on show the nimbers’ own colours blur into grey, so their size is shaded instead. */
const MOST_COLORED = 64;
const SIDES = [8, 16, 24, 32, 64, 128, 256, MOST_SIDE];
/** @type {[string, string][]} */
export const MARKS = [
  ["p", "P-positions"],
  ["nimbers", "Nimbers"],
  ["none", "No help"],
];

export class Queen {
  #view;
  #match;
  #table;

  /** @param {View} view @param {import("../../ui/board-match.js").BoardMatch} match */
  constructor(view, match) {
    this.#view = view;
    this.#match = match;
    this.#table = new Query(
      view,
      async ({ signal }, /** @type {[number, number, boolean]} */ [k, side, isMisere]) => {
        const nimbers = await call("wythoffNimbers", [k, side, isMisere], { signal });
        return range(0, side).map((y) => nimbers.subarray(y * side, (y + 1) * side));
      },
    );
  }

  /** Without a choice, the board is the smallest that holds the start. */
  get side() {
    const needed = Math.max(15, ...(this.#match.start ?? []));
    return this.#view.whole("board", 2, MOST_SIDE) ?? SIDES.find((side) => side > needed) ?? 16;
  }

  /** @param {number} k @param {string} marks */
  update(k, marks) {
    this.#match.update({ game: "wythoff", k, most: MOST_SIDE - 1 }, "queen", [14, 11]);
    if (marks === "nimbers") this.#table.ask([k, this.side, this.#match.isMisere]);
    else this.#table.clear();
  }

  /** @param {Uint16Array[]} rows @param {CanvasRenderingContext2D} context @param {Viewport} viewport */
  #drawNimbers(rows, context, viewport) {
    const [[left, right], [bottom, top]] = [viewport.visible("x"), viewport.visible("y")];
    const shown = rows
      .slice(bottom, top)
      .map((row) => row.subarray(left, right))
      .reverse();
    const [corner, { cell, span }] = [viewport.toPixels({ x: left, y: top }), viewport];
    context.translate(corner.x, corner.y);
    if (span.x <= MOST_COLORED)
      return drawNimberRows(this.#view, context, shown, { left: 0, width: cell.x, height: cell.y });
    const [width, height] = [right - left, top - bottom];
    const image = new ImageData(width, height);
    shown.forEach((row, line) => {
      for (let x = 0; x < width; x++)
        image.data[4 * (line * width + x) + 3] =
          255 * (1 - Math.sqrt(row[x] / (1.7 * rows.length)));
    });
    const shades = prepare(document.createElement("canvas"), width, height, 1);
    shades.putImageData(image, 0, 0);
    shades.globalCompositeOperation = "source-in";
    shades.fillStyle = this.#view.themeValue("window-1");
    shades.fillRect(0, 0, width, height);
    context.drawImage(shades.canvas, 0, 0, width * cell.x, height * cell.y);
  }

  /** The board shrinks while it still holds the match, and is then enlarged around the queen. @param {number} side */
  #renderZoom(side) {
    const [{ zoom, start = [] }, view] = [this.#match, this.#view];
    const smaller = zoom === 1 && SIDES.findLast((to) => to < side && to > Math.max(...start));
    const larger = SIDES.find((to) => to > side);
    const zoomIn = () => (smaller ? view.change({ board: smaller }) : this.#match.zoomTo(zoom * 2));
    const zoomOut = () =>
      zoom > 1 ? this.#match.zoomTo(zoom / 2) : view.change({ board: larger });
    return html`${iconButton("plus", "Zoom in", zoomIn, { isOff: side / zoom <= SIDES[0] })}
      ${iconButton("minus", "Zoom out", zoomOut, { isOff: zoom === 1 && !larger })}
      <span class="note">${zoom > 1 ? "part of " : ""}${side} × ${side}</span>`;
  }

  /** @param {number} k @param {string} marks */
  render(k, marks) {
    const [view, rows] = [this.#view, this.#table.value];
    const side = rows?.length ?? this.side;
    const [alpha, end] = [slopeOf(k), side + 0.5];
    const short = 0.5 + (side * alpha) / (alpha + k);
    const slopes = svg`<path class="slope" d="M${end} ${short}L.5 .5L${short} ${end}" />`;
    const noun = nounFor({ is_misere: this.#match.isMisere });
    const corner = range(0, Math.min(side, 8));
    return html`<section class="beside">
      ${this.#match.renderBoard(side, marks === "p", {
        layers: marks === "none" ? nothing : slopes,
        draw: rows && ((context, viewport) => this.#drawNimbers(rows, context, viewport)),
        inputs: [rows],
        describe: ([x, y]) => rows && `: ${noun} ${rows[y][x]}`,
      })}
      <div class="stack">
        <h2>${this.#match.isMisere ? "Do not corner" : "Corner"} the queen</h2>
        <p>She moves any distance left, down or ${k === 1 ? "diagonally between them" : `both, by amounts that differ by less than ${k}`}. Whoever brings her to (0,&nbsp;0) ${this.#match.fate}.</p>
        ${this.#match.renderPanel((size) => (size < side ? {} : { board: null }))}
        <div class="options row">
          ${menu("Show", MARKS, marks, (marks) => view.change({ marks }))}
          ${this.#renderZoom(side)}
        </div>
        ${
          marks === "none"
            ? nothing
            : html`<p class="note">The P-positions, ${rows ? `of ${noun} 0` : "marked with dots"}, lie along the dashed lines, whose slopes are
              ${k === 1 ? "φ and 1/φ. Here φ\u00a0=\u00a01.618… is the golden ratio" : `(${k} + √${k * k + 4})/2 and 1 divided by that`}.
              ${rows && side / this.#match.zoom > MOST_COLORED ? "The stronger the blue, the smaller the nimber." : ""}</p>`
        }
        ${
          rows &&
          html`<details><summary>The corner’s ${noun}s as a table</summary>${table(
            ["y \\ x", ...corner],
            corner.map((y) => [y, ...rows[y].subarray(0, 8)]).reverse(),
          )}</details>`
        }
      </div>
    </section>`;
  }
}
