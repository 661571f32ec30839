// Which part of a plane is on show. Places are measured in cells from the bottom left corner, and
// points in CSS pixels from the top left.

import { clamp } from "../format.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

/** Zooming stops when this few cells span the longer side. */
const FEWEST_CELLS = 4;

/** The middle of a cell. @param {Point} cell */
export const middleOf = ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 });

export class Viewport {
  /**
   * @param {Box} box where the cells are drawn, in CSS pixels
   * @param {Point & { mostZoom?: number }} cells how many there are each way
   * @param {number} zoom 1 shows them all
   * @param {Point} [center] in cells
   */
  constructor(box, cells, zoom, center = { x: cells.x / 2, y: cells.y / 2 }) {
    this.box = box;
    this.cells = cells;
    this.zoom = clamp(
      zoom,
      1,
      cells.mostZoom ?? Math.max(cells.x / FEWEST_CELLS, cells.y / FEWEST_CELLS, 1),
    );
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

  /** The cell at a point, if there is one on show. @param {Point} point */
  cellAt(point) {
    const { left, top, width, height } = this.box;
    if (point.x < left || point.x >= left + width || point.y <= top || point.y > top + height)
      return undefined;
    return this.nearest(this.toCells(point));
  }

  /** The cell nearest to a place. @param {Point} place */
  nearest({ x, y }) {
    return {
      x: clamp(Math.floor(x), 0, this.cells.x - 1),
      y: clamp(Math.floor(y), 0, this.cells.y - 1),
    };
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

  /** Pans no more than it takes to show a cell. @param {Point} place */
  showing(place) {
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
