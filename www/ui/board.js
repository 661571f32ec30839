// Square boards with the corner at the bottom left: one to point at, on a plane, and one to look at.

import { html, svg } from "lit";
import { range } from "./format.js";

/** @import { Plane, Scene } from "./plane/plane.js" */

/** A path around a run of cells in a row. @param {number} x @param {number} y @param {number} length */
export const run = (x, y, length) => `M${x} ${y}h${length}v1h${-length}z`;

/** A path around the cells that are not 0. @param {Uint8Array} cells row by row @param {number} columns */
export function outline(cells, columns) {
  let path = "";
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    if (!cells[start]) continue;
    while (cells[end] && end % columns) end++;
    path += run(start % columns, Math.floor(start / columns), end - start);
  }
  return path;
}

/**
 * P-positions, which stay in sight however small the cells. Poppler drops a square dot of no length.
 * @param {number[][]} cells @param {number} span how many cells are on show across
 */
export function dots(cells, span, kind = "p") {
  return svg`<path class="dots ${kind}" stroke-width=${Math.max(0.62, span / 170)} d=${cells.map(([x, y]) => `M${x + 0.5} ${y + 0.5}h.001`).join("")} />`;
}

/** The lines between the cells, unless they would crowd. @param {number} side @param {number} span */
function rules(side, span) {
  const lines = range(0, span > 64 ? 0 : side + 1).map((at) => `M${at} 0V${side}M0 ${at}H${side}`);
  return svg`<path class="rule" d=${lines.join("")} />`;
}

/** A small figure: a board with its numbers, around `layers` that are drawn in cells. @param {number} side @param {unknown} layers */
export function renderDiagram(side, layers) {
  const cell = 100 / side;
  const every = [1, 2, 5, 10, 20, 50, 100].find((every) => side / every <= 10) ?? 100;
  return html`<div class="diagram"><svg viewBox="0 0 100 100" aria-hidden="true">
    <g transform="matrix(${cell} 0 0 ${-cell} 0 100)"><svg width=${side} height=${side}>${rules(side, side)}${layers}</svg></g>
    ${range(0, Math.ceil(side / every)).map((tick) => {
      const at = (tick * every + 0.5) * cell;
      return svg`<text x=${at} y="104">${tick * every}</text><text x="-4" y=${100 - at}>${tick * every}</text>`;
    })}
  </svg></div>`;
}

/**
 * A board to point at, with a line beneath it about the square that is pointed at.
 * @param {Plane} plane
 * @param {Omit<Scene, "x" | "y"> & { side: number, span?: number, letters?: string[], isColored?: boolean, describe: (cell: number[]) => unknown }} board
 */
export function renderBoard(
  plane,
  { label, side, span = side, letters = [], isColored, layers, describe, ...scene },
) {
  const figure = plane.render({
    home: { x: 0, y: 0 },
    ...scene,
    label: `${label} The arrow keys point at a square${scene.pick ? ", and Enter chooses it" : ""}.`,
    x: { len: side, title: letters[0] },
    y: { len: side, title: letters[1] },
    layers: isColored
      ? svg`<g class="on-colors">${layers}</g>`
      : [scene.draw ? "" : rules(side, span), layers],
  });
  const { pointed } = plane;
  return html`<div class="board">${figure}
    <p class="note readout" aria-live="polite">${pointed && describe([pointed.x, pointed.y])}</p>
  </div>`;
}
