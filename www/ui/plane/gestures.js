// Turns pointers and the wheel into pointing, picking, panning and zooming.

import { pointOf } from "../canvas.js";

/** @import { Point } from "./viewport.js" */

/** A press that moves fewer pixels than this is a click. */
const SLOP = 5;

export class Gestures {
  /** @type {Map<number, Point>} */
  #pressed = new Map();
  #hasMoved = false;
  #actions;

  /**
   * @param {object} actions
   * @param {(point: Point | undefined) => void} actions.point
   * @param {(point: Point) => void} actions.pick
   * @param {(factor: number, from: Point, to: Point) => boolean} actions.move says whether anything moved
   */
  constructor(actions) {
    this.#actions = actions;
  }

  /** @param {PointerEvent | WheelEvent} event */
  handleEvent(event) {
    const point = pointOf(event);
    if (event instanceof WheelEvent) {
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A trackpad's pinch comes as small turns of the wheel with Ctrl. With the whole map on show,
      // turning outwards moves nothing, and so scrolls the page.
      const factor = Math.exp(-pixels / (event.ctrlKey ? 100 : 400));
      if (this.#actions.move(factor, point, point) || event.ctrlKey) event.preventDefault();
    } else if (event.type === "pointerdown" && event.button === 0) {
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      this.#pressed.set(event.pointerId, point);
      this.#hasMoved = this.#pressed.size > 1;
    } else if (event.type === "pointermove") {
      if (this.#pressed.has(event.pointerId)) this.#drag(event.pointerId, point);
      else this.#actions.point(point);
    } else if (event.type === "pointerleave") {
      this.#actions.point(undefined);
    } else if (
      this.#pressed.delete(event.pointerId) &&
      event.type === "pointerup" &&
      !this.#hasMoved
    ) {
      this.#actions.pick(point);
    }
  }

  /** @param {number} id @param {Point} point */
  #drag(id, point) {
    const before = this.#grip();
    if (!this.#hasMoved && Math.hypot(point.x - before.x, point.y - before.y) < SLOP) return;
    this.#hasMoved = true;
    this.#pressed.set(id, point);
    const after = this.#grip();
    this.#actions.move(before.spread > 0 ? after.spread / before.spread : 1, before, after);
  }

  /** The middle of one or two pointers, and how far apart they are. */
  #grip() {
    const [a, b = a] = this.#pressed.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  }
}
