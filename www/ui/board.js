// A square board with the corner at the bottom left, and a cursor for the pointer and the keys.

import { html, nothing, svg } from "lit";
import { pointOf } from "./canvas.js";
import { handleKey } from "./controls.js";
import { clamp, range } from "./format.js";

/** @import { View } from "./view.js" */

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

/** P-positions, which stay in sight however small the cells. @param {number[][]} cells @param {number} side */
export function dots(cells, side, kind = "p") {
  const shown = cells.filter(([x, y]) => x < side && y < side);
  return svg`<path class="dots ${kind}" stroke-width=${Math.max(0.62, side / 170)} d=${shown.map(([x, y]) => `M${x + 0.5} ${y + 0.5}h0`).join("")} />`;
}

/** The board's lines and numbers, around `layers` that are drawn in cells. @param {number} side @param {unknown} layers */
export function plane(side, layers) {
  const cell = 100 / side;
  const every = [1, 2, 5, 10, 20, 50, 100].find((every) => side / every <= 16) ?? 100;
  const lines = range(0, side > 64 ? 0 : side).map((at) => `M${at} 0V${side}M0 ${at}H${side}`);
  return html`<svg viewBox="0 0 100 100" aria-hidden="true">
    <g transform="matrix(${cell} 0 0 ${-cell} 0 100)"><path class="rule" d=${lines.join("")} />${layers}</g>
    ${range(0, Math.ceil(side / every)).map((tick) => {
      const at = (tick * every + 0.5) * cell;
      return svg`<text x=${at} y="104">${tick * every}</text><text x="-4" y=${100 - at}>${tick * every}</text>`;
    })}
  </svg>`;
}

export class Board {
  /** @type {number[] | undefined} */
  #cursor;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  /**
   * @param {object} board
   * @param {string} board.label
   * @param {number} board.side
   * @param {unknown} board.layers
   * @param {unknown} [board.beneath]
   * @param {number[]} [board.home] where the keys start from
   * @param {(cell: number[]) => unknown} board.describe
   * @param {(cell: number[]) => void} [board.pick]
   */
  render({ label, side, layers, beneath, home = [0, 0], describe, pick }) {
    const inside = (/** @type {number[]} */ cell) => cell.map((at) => clamp(at, 0, side - 1));
    const cursor = this.#cursor && inside(this.#cursor);
    /** @param {number[]} [cell] */
    const point = (cell) => {
      if (String(cell) !== String(this.#cursor)) this.#view.requestUpdate();
      this.#cursor = cell;
    };
    /** @param {MouseEvent} event */
    const cellOf = (event) => {
      const { x, y } = pointOf(event);
      const cell = /** @type {HTMLElement} */ (event.currentTarget).offsetWidth / side;
      return inside([Math.floor(x / cell), side - 1 - Math.floor(y / cell)]);
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const [x, y] = inside(this.#cursor ?? home);
      const by = event.shiftKey ? 10 : 1;
      handleKey(event, {
        ArrowLeft: () => point([x - by, y]),
        ArrowRight: () => point([x + by, y]),
        ArrowUp: () => point([x, y + by]),
        ArrowDown: () => point([x, y - by]),
        Enter: () => {
          pick?.([x, y]);
          point();
        },
      });
    };
    return html`<div class="board">
      <div class="plane" tabindex="0" role="application" aria-label="${label} The arrow keys point at a square${pick ? ", and Enter moves there" : ""}."
        @keydown=${onKey} @pointerleave=${() => point()} @blur=${() => point()}
        @pointermove=${(/** @type {MouseEvent} */ event) => point(cellOf(event))}
        @click=${(/** @type {MouseEvent} */ event) => event.detail < 2 && pick?.(cellOf(event))}
      >${beneath}${plane(side, [layers, cursor ? svg`<path class="cursor" d=${run(cursor[0], cursor[1], 1)} />` : nothing])}</div>
      <p class="note readout" aria-live="polite">${cursor && describe(cursor)}</p>
    </div>`;
  }
}
