// The map of two variables: zooming, panning, pointing and the keys for them.

import { html, nothing } from "lit";
import { Inputs, prepare } from "../canvas.js";
import { handleKey, iconButton } from "../controls.js";
import { clamp } from "../format.js";
import { margins, penOf } from "../plane/axes.js";
import { Gestures } from "../plane/gestures.js";
import { Viewport } from "../plane/viewport.js";
import { drawMap } from "./draw-map.js";

/** @import { Axis } from "../../engine/operations.js" */
/** @import { AtlasView } from "./atlas-view.js" */
/** @import { Picture } from "./painter.js" */

const EXPORT_WIDTH = 1100;
const ZOOM_STEP = 1.6;

export class MapFigure {
  /** @type {{ x: Axis, y: Axis, isCensus: boolean } | undefined} */
  #axes;
  /** @type {Picture | undefined} */
  #picture;
  #inputs = new Inputs();
  #view;
  #gestures = new Gestures({
    point: (point) => this.#view.point(point && this.#viewport().cellAt(point)),
    pick: (point) => this.#view.pinCell(this.#viewport().cellAt(point)),
    move: (factor, from, to) => this.#show(this.#viewport().moved(factor, from, to)),
  });

  /** @param {AtlasView} view */
  constructor(view) {
    this.#view = view;
    view.addController(this);
  }

  /** @param {{ x: Axis, y: Axis, isCensus: boolean }} axes @param {Picture | undefined} picture */
  update(axes, picture) {
    this.#axes = axes;
    this.#picture = picture;
    this.#viewport();
  }

  /** @param {number} [width] of the canvas */
  #viewport(width = this.#view.figureWidth) {
    const view = this.#view;
    const { x, y } = /** @type {{ x: Axis, y: Axis }} */ (this.#axes);
    const { left } = margins(view.size.em, String(y.first + y.len).length);
    const across = width - left - 4;
    const box = {
      left,
      top: 0,
      width: across,
      height: Math.round(across * clamp(y.len / x.len, 0.5, 1)),
    };
    const zoom = view.attribute("zoom", "a number, 1 or more", (text) =>
      Number(text) >= 1 ? Number(text) : undefined,
    );
    const center = view.attribute("center", "two numbers, such as 20,35.5", (text) => {
      const [across, up] = text.split(",").map(Number.parseFloat);
      return Number.isFinite(across + up)
        ? { x: across - x.first + 0.5, y: up - y.first + 0.5 }
        : undefined;
    });
    return new Viewport(box, { x: x.len, y: y.len }, zoom ?? 1, center);
  }

  /** Says whether anything moved. @param {Viewport} viewport */
  #show({ zoom, center, cell }) {
    const { x, y } = /** @type {{ x: Axis, y: Axis }} */ (this.#axes);
    // Enough decimals to keep a tenth of a pixel, so that a slow drag is not rounded away.
    const rounded = (/** @type {number} */ value) =>
      Number(value.toFixed(Math.max(Math.ceil(Math.log10(cell.x)) + 1, 1)));
    const place = `${rounded(center.x + x.first - 0.5)},${rounded(center.y + y.first - 0.5)}`;
    const before = this.#viewport().zoom;
    this.#view.change(
      zoom > 1.0005
        ? { zoom: Number(zoom.toPrecision(5)), center: place }
        : { zoom: null, center: null },
    );
    return before > 1 || zoom > 1;
  }

  /** @param {number} factor */
  #zoom(factor) {
    const viewport = this.#viewport();
    const cell = this.#view.pointed;
    const corner = cell === undefined ? undefined : viewport.placeOf(cell);
    const point = viewport.toPixels(
      corner ? { x: corner.x + 0.5, y: corner.y + 0.5 } : viewport.center,
    );
    this.#show(viewport.moved(factor, point, point));
  }

  /** Moves the pointed cell, and pans to follow it. @param {number} across @param {number} up */
  #walk(across, up) {
    const viewport = this.#viewport();
    const cell = this.#view.pointed ?? this.#view.pinned;
    const from = cell === undefined ? viewport.center : viewport.placeOf(cell);
    const x = clamp(Math.floor(from.x + across), 0, viewport.cells.x - 1);
    const y = clamp(Math.floor(from.y + up), 0, viewport.cells.y - 1);
    this.#view.point(y * viewport.cells.x + x);
    this.#show(viewport.showing(y * viewport.cells.x + x));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const stride = event.shiftKey ? Math.ceil(this.#viewport().span.x / 8) : 1;
    handleKey(event, {
      ArrowLeft: () => this.#walk(-stride, 0),
      ArrowRight: () => this.#walk(stride, 0),
      ArrowUp: () => this.#walk(0, stride),
      ArrowDown: () => this.#walk(0, -stride),
      "+": () => this.#zoom(ZOOM_STEP),
      "=": () => this.#zoom(ZOOM_STEP),
      "-": () => this.#zoom(1 / ZOOM_STEP),
      0: () => this.#zoom(0),
      Enter: () => this.#view.pinCell(this.#view.pointed),
    });
  }

  /** @param {number} width @param {{ pointed?: number, pinned?: number }} marks */
  #figure(width, marks) {
    const [viewport, axes] = [this.#viewport(width), this.#axes];
    return {
      width,
      height: viewport.box.height + margins(this.#view.size.em, 0).bottom,
      draw: (/** @type {CanvasRenderingContext2D} */ context) =>
        axes && drawMap(context, penOf(this.#view), viewport, axes, this.#picture, marks),
    };
  }

  forExport() {
    return this.#figure(EXPORT_WIDTH, {});
  }

  hostUpdated() {
    const view = this.#view;
    const canvas = /** @type {HTMLCanvasElement | null} */ (
      view.renderRoot.querySelector("canvas.map")
    );
    const { pointed, pinned, figureWidth } = view;
    const place = JSON.stringify([
      this.#axes,
      view.getAttribute("zoom"),
      view.getAttribute("center"),
    ]);
    if (
      !canvas ||
      !this.#inputs.changed(
        canvas,
        this.#picture,
        place,
        pointed,
        pinned,
        figureWidth,
        view.themeValue("ink"),
      )
    )
      return;
    const { width, height, draw } = this.#figure(figureWidth, { pointed, pinned });
    draw(prepare(canvas, width, height));
  }

  /** @param {unknown} legend */
  render(legend) {
    const [gestures, isZoomed] = [this.#gestures, this.#viewport().zoom > 1];
    const onFocus = (/** @type {FocusEvent} */ event) =>
      /** @type {Element} */ (event.target).matches(":focus-visible") && this.#walk(0, 0);
    return html`<canvas class="map ${isZoomed ? "zoomed" : ""}" tabindex="0" role="application" data-prevent-swipe
      aria-label="Heatmap. The arrow keys move between sets, plus and minus zoom, and Enter pins a set."
      @pointerdown=${gestures} @pointermove=${gestures} @pointerup=${gestures} @pointercancel=${gestures}
      @pointerleave=${gestures} @wheel=${gestures}
      @keydown=${(/** @type {KeyboardEvent} */ event) => this.#onKey(event)} @focus=${onFocus} @blur=${() => this.#view.point(undefined)}></canvas>${legend}`;
  }

  renderTools() {
    if (!this.#axes) return nothing;
    const isOff = this.#viewport().zoom === 1;
    return html`${iconButton("plus", "Zoom in", () => this.#zoom(ZOOM_STEP), { key: "+" })}
      ${iconButton("minus", "Zoom out", () => this.#zoom(1 / ZOOM_STEP), { key: "−", isOff })}
      ${iconButton("whole", "Show the whole map", () => this.#zoom(0), { key: "0", isOff })}`;
  }
}
