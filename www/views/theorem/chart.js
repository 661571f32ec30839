// Between the values of a family's axes and the cells of the shared plane.

/** @import { TheoremPlan } from "../../engine/operations.js" */
/** @import { WindowStore } from "../../ui/plane/plane.js" */
/** @import { Point, Viewport } from "../../ui/plane/viewport.js" */

/** Ratios are counted in cells so small that a pixel holds many, at any zoom. */
const CELLS_IN_A_RATIO = 1e9;
const MOST_ZOOM = 10_000;

export class Chart {
  /** @param {TheoremPlan} plan */
  constructor(plan) {
    this.plan = plan;
    /** How many cells make one. */
    this.unit = plan.is_continuous ? CELLS_IN_A_RATIO : 1;
    this.ends = plan.frame.map((value) => Math.round(value * this.unit));
  }

  /** The part of a scene that says what its cells are. @param {number} zoom */
  axes(zoom) {
    // The left margin must not change, or zooming would move the map under the pointer.
    const digits = [zoom > 100 ? 8 : zoom > 1.5 ? 6 : 4, 7];
    const [x, y] = this.plan.axes.map((title, side) => ({
      title,
      first: this.ends[side],
      len: this.ends[side + 2] - this.ends[side] + 1,
      label: (/** @type {number} */ cells) => String(cells / this.unit),
      digits: this.plan.is_continuous ? digits[side] : undefined,
    }));
    return { x, y, continuousTo: this.plan.is_continuous ? MOST_ZOOM : undefined };
  }

  /** @param {number[]} place @returns {Point} */
  cellOf([x, y]) {
    return {
      x: Math.round(x * this.unit) - this.ends[0],
      y: Math.round(y * this.unit) - this.ends[1],
    };
  }

  /** @param {Point} cell */
  placeOf({ x, y }) {
    return [(x + this.ends[0]) / this.unit, (y + this.ends[1]) / this.unit];
  }

  /** The left, bottom, right and top of what is on show. @param {Viewport} viewport */
  windowOf({ corner, span }) {
    const edge = (/** @type {number} */ far) =>
      this.placeOf({ x: corner.x + far * span.x - 0.5, y: corner.y + far * span.y - 0.5 });
    return [...edge(0), ...edge(1)];
  }

  /** Gives pixels for the values of the axes. @param {Viewport} viewport @returns {Projection} */
  projection(viewport) {
    const [window, { box }] = [this.windowOf(viewport), viewport];
    const scale = [box.width / (window[2] - window[0]), box.height / (window[3] - window[1])];
    return {
      window,
      scale,
      x: (value) => box.left + (value - window[0]) * scale[0],
      y: (value) => box.top + (window[3] - value) * scale[1],
    };
  }
}

/**
 * @typedef {object} Projection
 * @property {number[]} window
 * @property {number[]} scale pixels to a unit, each way
 * @property {(value: number) => number} x
 * @property {(value: number) => number} y
 */

/** Keeps the centre of a window in the values of the axes. @param {WindowStore} store @param {() => number} unit @returns {WindowStore} */
export function inValues(store, unit) {
  return {
    read() {
      const { zoom, center } = store.read();
      return { zoom, center: center && { x: center.x * unit(), y: center.y * unit() } };
    },
    write({ zoom = 0, center }) {
      const value = (/** @type {number} */ cells) =>
        Number((cells / unit()).toFixed(Math.ceil(Math.log10(zoom)) + 4));
      store.write(center ? { zoom, center: { x: value(center.x), y: value(center.y) } } : {});
    },
  };
}
