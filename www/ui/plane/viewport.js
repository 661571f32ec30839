// Which part of a map is on show. Cell coordinates count from the bottom left corner.

import { clamp } from "../format.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

/** Zooming stops when this few cells span the longer side. */
const FEWEST_CELLS = 4;

export class Viewport {
  /**
   * @param {Box} box where the cells are drawn, in CSS pixels
   * @param {Point} cells how many there are each way
   * @param {number} zoom 1 shows them all
   * @param {Point} [center] in cells
   */
  constructor(box, cells, zoom, center = { x: cells.x / 2, y: cells.y / 2 }) {
    this.box = box;
    this.cells = cells;
    this.zoom = clamp(zoom, 1, Math.max(cells.x / FEWEST_CELLS, cells.y / FEWEST_CELLS, 1));
    /** How many cells are on show each way. */
    this.span = { x: Math.max(cells.x / this.zoom, 1), y: Math.max(cells.y / this.zoom, 1) };
    /** @param {"x" | "y"} axis */
    const corner = (axis) =>
      clamp(center[axis] - this.span[axis] / 2, 0, cells[axis] - this.span[axis]);
    this.corner = { x: corner("x"), y: corner("y") };
    this.center = { x: this.corner.x + this.span.x / 2, y: this.corner.y + this.span.y / 2 };
    /** The size of a cell in pixels. */
    this.cell = { x: box.width / this.span.x, y: box.height / this.span.y };
  }

  /** @param {Point} place in cells */
  toPixels({ x, y }) {
    const { left, top, height } = this.box;
    return {
      x: left + (x - this.corner.x) * this.cell.x,
      y: top + height - (y - this.corner.y) * this.cell.y,
    };
  }

  /** @param {Point} point in pixels */
  toCells({ x, y }) {
    const { left, top, height } = this.box;
    return {
      x: this.corner.x + (x - left) / this.cell.x,
      y: this.corner.y + (top + height - y) / this.cell.y,
    };
  }

  /** The number of the cell at a point, if there is one on show. @param {Point} point */
  cellAt(point) {
    const { left, top, width, height } = this.box;
    if (point.x < left || point.x >= left + width || point.y <= top || point.y > top + height)
      return undefined;
    const { x, y } = this.toCells(point);
    return (
      Math.min(Math.floor(y), this.cells.y - 1) * this.cells.x +
      Math.min(Math.floor(x), this.cells.x - 1)
    );
  }

  /** The bottom left corner of a cell. @param {number} cell */
  placeOf(cell) {
    return { x: cell % this.cells.x, y: Math.floor(cell / this.cells.x) };
  }

  /** The first cell on show along an axis, and the one after the last. @param {"x" | "y"} axis */
  visible(axis) {
    return [
      Math.floor(this.corner[axis]),
      Math.min(Math.ceil(this.corner[axis] + this.span[axis]), this.cells[axis]),
    ];
  }

  /** Zooms by `factor`, and moves what was at the pixel `from` to the pixel `to`. @param {number} factor @param {Point} from @param {Point} to */
  moved(factor, from, to) {
    const held = this.toCells(from);
    const zoomed = new Viewport(this.box, this.cells, this.zoom * factor, this.center);
    const under = zoomed.toCells(to);
    const center = { x: zoomed.center.x + held.x - under.x, y: zoomed.center.y + held.y - under.y };
    return new Viewport(this.box, this.cells, zoomed.zoom, center);
  }

  /** Pans no more than it takes to show a cell. @param {number} cell */
  showing(cell) {
    const place = this.placeOf(cell);
    /** @param {"x" | "y"} axis */
    const near = (axis) =>
      clamp(
        this.center[axis],
        place[axis] + 1 - this.span[axis] / 2,
        place[axis] + this.span[axis] / 2,
      );
    return new Viewport(this.box, this.cells, this.zoom, { x: near("x"), y: near("y") });
  }
}
