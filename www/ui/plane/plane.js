// A plane of cells with axes, which zooms and pans by pointer, touch and keyboard. What is on it is
// drawn on a canvas, or given as SVG, or both. The cursor is apart from them, so that pointing never
// draws them again.

import { html, nothing } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { Inputs, prepare } from "../canvas.js";
import { handleKey, iconButton } from "../controls.js";
import { clamp } from "../format.js";
import { drawAxes, margins, penOf, scaleOf } from "./axes.js";
import { Gestures } from "./gestures.js";
import { middleOf, Viewport } from "./viewport.js";

export { default as planeStyles } from "./plane.css";

/** @import { View } from "../view.js" */
/** @import { Axis, Pen } from "./axes.js" */
/** @import { Point } from "./viewport.js" */

/**
 * @typedef {object} Scene What is on a plane. Its cells count from 0 at the bottom left.
 * @property {string} label for a screen reader, with what the keys do
 * @property {Axis} x
 * @property {Axis} y
 * @property {(context: CanvasRenderingContext2D, viewport: Viewport, pen: Pen) => void} [draw]
 * @property {unknown[]} [inputs] `draw` is called again when one of these, or the window, changes
 * @property {unknown} [layers] SVG above the canvas, in which a cell is a unit square and y runs up
 * @property {Point} [pinned] a cell that is framed
 * @property {Point} [home] where the arrow keys start, if not at `pinned` or the middle
 * @property {(cell: Point) => void} [pick] on a click, a tap or Enter
 * @property {(cell: Point, isDone: boolean) => void} [drag] lets the pinned cell be dragged
 * @property {number} [continuousTo] says that cells are far smaller than pixels, and how far it zooms
 * @property {boolean} [picksByArrows] whether the arrow keys pick each cell that they reach
 */

/** @typedef {{ zoom?: number, center?: Point }} Window `center` is in the values of the axes. */

/**
 * @typedef {object} WindowStore Where a view keeps the window, so that its link holds it.
 * @property {() => Window} read
 * @property {(window: Window) => void} write an empty one is the whole plane
 */

const ZOOM_STEP = 1.6;
/** Room for half of the last label. */
const RIGHT_MARGIN = 4;
/** In ems: a square that fits on a slide with its legend and a heading, and the least that is of use. */
const [ON_SLIDE, SMALLEST] = [26, 22];

/**
 * The width of a square plane that has a panel beside it.
 * @param {View} view @param {number} around the height, in ems, of what stands above and beneath it
 */
export function widthBesidePanel({ room: { width, em }, isOnSlide, headroom }, around) {
  const most = isOnSlide ? ON_SLIDE : Math.max(headroom / em - around, SMALLEST);
  return Math.floor(Math.min(width * 0.57, most * em));
}

/** Keeps a window in two attributes. @param {View} view @returns {WindowStore} */
export function windowAttributes(view, zoomKey = "zoom", centerKey = "center") {
  return {
    read: () => ({
      zoom: view.attribute(zoomKey, "a number, 1 or more", (text) =>
        Number(text) >= 1 ? Number(text) : undefined,
      ),
      center: view.attribute(centerKey, "two numbers, such as 20,35.5", (text) => {
        const [x, y] = text.split(",").map(Number.parseFloat);
        return Number.isFinite(x + y) ? { x, y } : undefined;
      }),
    }),
    write: ({ zoom, center }) =>
      view.change({ [zoomKey]: zoom, [centerKey]: center && `${center.x},${center.y}` }),
  };
}

export class Plane {
  /** @type {Point | undefined} */
  #pointed;
  /** @type {Scene} */
  #scene = { label: "", x: { len: 1 }, y: { len: 1 } };
  /** @type {import("lit/directives/ref.js").Ref<HTMLCanvasElement>} */
  #canvas = createRef();
  #inputs = new Inputs();
  /** @type {Point | undefined} */
  #dragged;
  #view;
  #store;
  #gestures = new Gestures({
    point: (point) => this.#point(point && this.#viewport().cellAt(point)),
    pick: (point) => this.#pick(this.#viewport().cellAt(point)),
    move: (factor, from, to) => this.#show(this.#viewport().moved(factor, from, to)),
  });

  /** @param {View} view @param {WindowStore} [store] without one, the whole plane is always on show */
  constructor(view, store) {
    this.#view = view;
    this.#store = store;
    view.addController(this);
  }

  /** The cell under the pointer or the keyboard's cursor. The view is drawn again when it changes. */
  get pointed() {
    return this.#canvas.value && this.#pointed && this.#viewport(1).nearest(this.#pointed);
  }

  /** Forgets the pointer until it moves again. */
  release() {
    this.#pointed = undefined;
  }

  /** The window of the scene that was last rendered. */
  get viewport() {
    return this.#viewport();
  }

  /** @param {Point | undefined} cell */
  #point(cell) {
    if (cell?.x !== this.#pointed?.x || cell?.y !== this.#pointed?.y) this.#view.requestUpdate();
    this.#pointed = cell;
  }

  /** @param {Point | undefined} cell */
  #pick(cell) {
    if (cell) this.#scene.pick?.(cell);
  }

  /** The room around the cells, and their height over their width. */
  #frame(em = this.#view.room.em) {
    const { x, y } = this.#scene;
    const longest = (y.label ?? String)((y.first ?? 0) + y.len - 1);
    const room = margins(em, y.digits ?? longest.length, Boolean(x.title || y.title));
    return { ...room, shape: clamp(y.len / x.len, 0.5, 1) };
  }

  /** @param {number} [width] of the plane with its axes */
  #viewport(width = this.#canvas.value?.parentElement?.clientWidth ?? 0, em = this.#view.room.em) {
    const [{ x, y, continuousTo }, { left, shape }] = [this.#scene, this.#frame(em)];
    const across = width - left - RIGHT_MARGIN;
    const { zoom = 1, center } = this.#store?.read() ?? {};
    return new Viewport(
      { left, top: 0, width: across, height: across * shape },
      { x: x.len, y: y.len, mostZoom: continuousTo },
      zoom,
      center && middleOf({ x: center.x - (x.first ?? 0), y: center.y - (y.first ?? 0) }),
    );
  }

  /** Says whether the plane took the gesture. @param {Viewport} viewport */
  #show({ zoom, center, cell }) {
    if (!this.#store) return false;
    // Enough decimals to keep a tenth of a pixel, so that a slow drag is not rounded away.
    const decimals = Math.max(Math.ceil(Math.log10(cell.x)) + 1, 1);
    const value = (/** @type {"x" | "y"} */ side) =>
      Number((center[side] + (this.#scene[side].first ?? 0) - 0.5).toFixed(decimals));
    const before = this.#viewport().zoom;
    const window = { zoom: Number(zoom.toPrecision(5)), center: { x: value("x"), y: value("y") } };
    this.#store.write(zoom > 1.0005 ? window : {});
    return before > 1 || zoom > 1;
  }

  /** Over the handle, the wheel still zooms. @param {WheelEvent} event */
  #onWheel(event) {
    if (!this.#canvas.value?.dispatchEvent(new WheelEvent("wheel", event))) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #onDrag(event) {
    const [handle, canvas] = [/** @type {Element} */ (event.currentTarget), this.#canvas.value];
    // A deck would take a drag for a swipe.
    event.stopPropagation();
    if (event.type === "pointerdown") return handle.setPointerCapture(event.pointerId);
    if (!canvas || !handle.hasPointerCapture(event.pointerId)) return;
    const [viewport, { left, top, width }] = [this.#viewport(), canvas.getBoundingClientRect()];
    const [{ box }, scale] = [viewport, canvas.offsetWidth / width];
    const x = clamp((event.clientX - left) * scale, box.left, box.left + box.width);
    const y = clamp((event.clientY - top) * scale, box.top, box.top + box.height);
    this.#dragged = viewport.nearest(viewport.toCells({ x, y }));
    this.#scene.drag?.(this.#dragged, false);
  }

  #drop() {
    if (this.#dragged) this.#scene.drag?.(this.#dragged, true);
    this.#dragged = undefined;
  }

  /** The cell that keys and buttons start from, unless it is outside the window. */
  get #anchor() {
    const [viewport, { home, pinned }] = [this.#viewport(), this.#scene];
    const isInSight = (/** @type {Point | undefined} */ cell) =>
      cell && viewport.cellAt(viewport.toPixels(middleOf(cell)));
    return this.pointed ?? [home, pinned].find(isInSight);
  }

  /** @param {number} factor */
  #zoom(factor) {
    const [viewport, cell] = [this.#viewport(), this.#anchor];
    const point = viewport.toPixels(cell ? middleOf(cell) : viewport.center);
    this.#show(viewport.moved(factor, point, point));
  }

  /** Moves the cursor, and pans to follow it. @param {number} across @param {number} up */
  #walk(across, up) {
    const [viewport, { picksByArrows }] = [this.#viewport(), this.#scene];
    const from = this.#anchor ?? viewport.center;
    const cell = viewport.nearest({ x: from.x + across, y: from.y + up });
    this.#point(cell);
    this.#show(viewport.showing(cell));
    if (picksByArrows && (across || up)) this.#pick(cell);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const steps = event.shiftKey ? 8 : this.#scene.continuousTo && 200;
    const stride = steps ? Math.ceil(this.#viewport().span.x / steps) : 1;
    handleKey(event, {
      ArrowLeft: () => this.#walk(-stride, 0),
      ArrowRight: () => this.#walk(stride, 0),
      ArrowUp: () => this.#walk(0, stride),
      ArrowDown: () => this.#walk(0, -stride),
      Enter: () => this.#pick(this.pointed),
      ...(this.#store && {
        "+": () => this.#zoom(ZOOM_STEP),
        "=": () => this.#zoom(ZOOM_STEP),
        "-": () => this.#zoom(1 / ZOOM_STEP),
        0: () => this.#zoom(0),
      }),
    });
  }

  /** The canvas and the axes at any width, as for a file. @param {number} [width] @returns {import("./sheet.js").Figure} */
  figure(width, pen = penOf(this.#view), draw = this.#scene.draw) {
    const [viewport, { x, y }] = [this.#viewport(width, pen.em), this.#scene];
    const { box } = viewport;
    return {
      width: box.left + box.width + RIGHT_MARGIN,
      height: box.height + this.#frame(pen.em).bottom,
      draw: (context) => {
        context.save();
        context.beginPath();
        context.rect(box.left, box.top, box.width, box.height);
        context.clip();
        draw?.(context, viewport, pen);
        context.restore();
        drawAxes(context, pen, box, scaleOf(x, "x", viewport, pen), scaleOf(y, "y", viewport, pen));
      },
    };
  }

  hostUpdated() {
    const [canvas, { x, y, inputs = [] }] = [this.#canvas.value, this.#scene];
    if (!canvas?.isConnected) return;
    const viewport = this.#viewport();
    const labels = [x, y].map((axis) => axis.label?.(axis.first ?? 0));
    const look = JSON.stringify([x, y, labels, viewport, penOf(this.#view), document.fonts.status]);
    if (viewport.box.width <= 0 || !this.#inputs.changed(canvas, look, ...inputs)) return;
    const { width, height, draw } = this.figure();
    draw(prepare(canvas, width, height));
  }

  /** As wide as its container. @param {Scene} scene */
  render(scene) {
    this.#scene = scene;
    const [{ corner, span, zoom }, { left, bottom, shape }] = [this.#viewport(1), this.#frame()];
    /** @param {string} kind @param {Point | undefined} cell */
    const mark = (kind, cell) => {
      if (!cell) return nothing;
      const { x, y } = middleOf(cell);
      const onDrag = kind.includes("handle")
        ? (/** @type {PointerEvent} */ event) => this.#onDrag(event)
        : nothing;
      return html`<i class=${kind} data-prevent-swipe @pointerdown=${onDrag} @pointermove=${onDrag} @lostpointercapture=${() => this.#drop()}
        @wheel=${(/** @type {WheelEvent} */ event) => this.#onWheel(event)} .style=${`left: ${(100 * (x - corner.x)) / span.x}%; bottom: ${(100 * (y - corner.y)) / span.y}%; width: ${100 / span.x}%; height: ${100 / span.y}%`}></i>`;
    };
    const gestures = this.#gestures;
    const onFocus = (/** @type {FocusEvent} */ event) =>
      /** @type {Element} */ (event.target).matches(":focus-visible") && this.#walk(0, 0);
    return html`<div class="plane" .style=${`padding: 0 ${RIGHT_MARGIN}px ${bottom}px ${left}px`}>
      <canvas ${ref(this.#canvas)} class="map ${zoom > 1 ? "zoomed" : ""}" tabindex="0" role="application" aria-label=${scene.label}
        @pointerdown=${gestures} @pointermove=${gestures} @pointerup=${gestures} @pointercancel=${gestures}
        @pointerleave=${gestures} @wheel=${gestures} @focus=${onFocus} @blur=${() => this.#point(undefined)}
        @keydown=${(/** @type {KeyboardEvent} */ event) => this.#onKey(event)}></canvas>
      <div class="plane-window" aria-hidden="true" .style=${`aspect-ratio: ${1 / shape}`}>
        ${scene.layers ? html`<svg viewBox="${corner.x} ${-corner.y - span.y} ${span.x} ${span.y}" preserveAspectRatio="none"><g transform="scale(1 -1)">${scene.layers}</g></svg>` : nothing}
        ${mark(scene.drag ? "pinned-cell handle" : "pinned-cell", scene.pinned)}${mark("pointed-cell", this.pointed)}
      </div>
    </div>`;
  }

  /** The buttons that zoom. Call it after `render`. */
  renderTools() {
    const isOff = this.#viewport(1).zoom === 1;
    return html`${iconButton("plus", "Zoom in", () => this.#zoom(ZOOM_STEP), { key: "+" })}
      ${iconButton("minus", "Zoom out", () => this.#zoom(1 / ZOOM_STEP), { key: "−", isOff })}
      ${iconButton("whole", "Show the whole map", () => this.#zoom(0), { key: "0", isOff })}`;
  }
}
