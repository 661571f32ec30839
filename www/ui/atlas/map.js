// The map of two variables, on the shared plane. A survey numbers its cells row by row.

import { html } from "lit";
import { Plane, windowAttributes } from "../plane/plane.js";
import { drawMap } from "./draw-map.js";

/** @import { Axis } from "../../engine/operations.js" */
/** @import { AtlasView } from "./atlas-view.js" */
/** @import { Picture } from "./painter.js" */
/** @import { Point } from "../plane/viewport.js" */

const NO_AXIS = { name: "", first: 0, len: 1 };

export class MapFigure {
  /** @type {{ x: Axis, y: Axis, isCensus: boolean }} */
  #axes = { x: NO_AXIS, y: NO_AXIS, isCensus: false };
  /** @type {Picture | undefined} */
  #picture;
  #view;
  #store;
  #plane;

  /** @param {AtlasView} view */
  constructor(view) {
    this.#view = view;
    this.#store = windowAttributes(view);
    this.#plane = new Plane(view, this.#store);
  }

  /** @returns {number | undefined} */
  get pointed() {
    const [cell, { x, y }] = [this.#plane.pointed, this.#axes];
    return cell && cell.x < x.len && cell.y < y.len ? this.#numberOf(cell) : undefined;
  }

  /** @param {Point} cell */
  #numberOf({ x, y }) {
    return y * this.#axes.x.len + x;
  }

  /** @param {{ x: Axis, y: Axis, isCensus: boolean }} axes @param {Picture | undefined} picture */
  update(axes, picture) {
    this.#axes = axes;
    const fits = picture?.image.width === axes.x.len && picture.image.height === axes.y.len;
    this.#picture = fits ? picture : undefined;
    // The view lists the attributes that it cannot read before it draws the map.
    this.#store.read();
  }

  /** How many cells are on show along the longer side. */
  get cellsAcross() {
    const { span } = this.#plane.viewport;
    return Math.max(span.x, span.y);
  }

  /** @param {number} width @param {import("../plane/axes.js").Pen} pen */
  forExport(width, pen) {
    return this.#plane.figure(width, pen);
  }

  /** @param {unknown} legend @returns {unknown} */
  render(legend) {
    const [{ x, y, isCensus }, picture, { pinned }] = [this.#axes, this.#picture, this.#view];
    /** @param {Axis} axis */
    const axisOf = ({ name, first, len }) => {
      const title = isCensus && name ? `each choice among ${name}` : name;
      return { title, first, len, isBinary: isCensus };
    };
    const plane = this.#plane.render({
      label:
        "Heatmap. The arrow keys move between sets, plus and minus zoom, and Enter pins a set.",
      x: axisOf(x),
      y: axisOf(y),
      draw: (context, viewport, pen) => drawMap(context, pen, viewport, picture),
      inputs: [picture],
      layers: this.#view.renderLayers(),
      pinned: pinned === undefined ? pinned : { x: pinned % x.len, y: Math.floor(pinned / x.len) },
      pick: (cell) => this.#view.pinCell(this.#numberOf(cell)),
    });
    return html`<div .style=${`max-width: ${this.#view.figureWidth}px`}>${plane}</div>${legend}`;
  }

  renderTools() {
    return this.#plane.renderTools();
  }
}
