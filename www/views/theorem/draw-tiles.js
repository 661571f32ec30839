// Draws the map of theorems, on the page or for export.

import { css } from "../../ui/atlas/measures.js";
import { prepare } from "../../ui/canvas.js";
import { inkOn } from "../../ui/plane/axes.js";

/** @import { TheoremPlan } from "../../engine/operations.js" */
/** @import { Pen } from "../../ui/plane/axes.js" */
/** @import { Box } from "../../ui/plane/viewport.js" */
/** @import { Projection } from "./chart.js" */
/** @import { Coloring } from "./colorings.js" */
/** @import { Tile } from "./tiles.js" */

/**
 * @typedef {object} Look Everything but the tiles that a drawing depends on.
 * @property {TheoremPlan} plan
 * @property {Projection} projection
 * @property {Box} box
 * @property {Coloring} coloring
 * @property {Pen} pen
 */

const TILES_A_FRAME = 2500;
const HATCH_PIXELS = 7;

/** @param {CanvasRenderingContext2D} context @param {number[]} places @param {Projection} projection */
function trace(context, places, { x, y }) {
  context.moveTo(x(places[0]), y(places[1]));
  for (let at = 2; at < places.length; at += 2) context.lineTo(x(places[at]), y(places[at + 1]));
  context.closePath();
}

/** The family, hatched as not yet proved. @param {CanvasRenderingContext2D} context @param {Look} look */
export function drawGround(context, { plan, projection, box, pen }) {
  context.save();
  context.beginPath();
  for (const part of plan.outline) trace(context, part.flat(), projection);
  Object.assign(context, { fillStyle: pen.absent }).fill();
  context.clip();
  context.beginPath();
  for (let x = box.left - box.height; x < box.left + box.width; x += HATCH_PIXELS) {
    context.moveTo(x, box.top);
    context.lineTo(x + box.height, box.top + box.height);
  }
  Object.assign(context, { strokeStyle: pen.muted, lineWidth: 0.3 }).stroke();
  context.restore();
}

/** It says whether the tile is in the window. @param {CanvasRenderingContext2D} context @param {Tile} tile @param {Look} look */
export function drawTile(context, tile, { plan, projection, coloring, pen }) {
  const [{ places, box }, { window, scale, x, y }] = [tile, projection];
  const margin = plan.is_continuous ? 0 : 1;
  if (
    [0, 1].some(
      (side) => box[side] > window[side + 2] + margin || box[side + 2] < window[side] - margin,
    )
  )
    return false;
  const color = coloring.colorOf(tile);
  context.fillStyle = css(color);
  context.beginPath();
  if (!plan.is_continuous) {
    const gap = Math.min(...scale) >= 5 ? 0.7 : -0.3;
    for (let at = 0; at < places.length; at += 2)
      context.rect(x(places[at] - 0.5), y(places[at + 1] + 0.5), scale[0] - gap, scale[1] - gap);
    context.fill();
    return true;
  }
  trace(context, places, projection);
  context.fill();
  const { middle, thickness } = measured(places, projection);
  // Mortar, which thins with its brick so that small ones keep their colour.
  if (thickness > 0.8)
    Object.assign(context, {
      strokeStyle: pen.paper,
      lineWidth: Math.min(thickness / 7, 1.1),
    }).stroke();
  const [label, size] = [coloring.labelOf(tile), Math.min(thickness * 0.34, 1.3 * pen.em)];
  if (size >= 0.55 * pen.em && label.length * size * 0.5 < thickness * 1.1) {
    Object.assign(context, {
      fillStyle: inkOn(color),
      font: `600 ${size}px ${pen.font}`,
      textAlign: "center",
      textBaseline: "middle",
    });
    context.fillText(label, middle[0], middle[1]);
  }
  return true;
}

/** A polygon's centre of mass, and about the width of the largest circle there. @param {number[]} places @param {Projection} projection */
function measured(places, { x, y }) {
  const [left, top] = [x(places[0]), y(places[1])];
  let [area, perimeter, across, down] = [0, 0, 0, 0];
  for (let at = 0; at < places.length; at += 2) {
    const next = (at + 2) % places.length;
    const [ax, ay, bx, by] = [
      x(places[at]) - left,
      y(places[at + 1]) - top,
      x(places[next]) - left,
      y(places[next + 1]) - top,
    ];
    const twice = ax * by - ay * bx;
    area += twice / 2;
    perimeter += Math.hypot(bx - ax, by - ay);
    across += (ax + bx) * twice;
    down += (ay + by) * twice;
  }
  return {
    middle: [left + across / (6 * area), top + down / (6 * area)],
    thickness: (4 * Math.abs(area)) / perimeter,
  };
}

/** A black and white line shows on any colour. @param {CanvasRenderingContext2D} context @param {number[][]} outline @param {Projection} projection @param {number} width */
export function drawOutline(context, outline, projection, width) {
  context.lineJoin = "round";
  context.beginPath();
  trace(context, outline.flat(), projection);
  Object.assign(context, { strokeStyle: "#fff", lineWidth: width + 2 }).stroke();
  Object.assign(context, { strokeStyle: "#1d1a17", lineWidth: width }).stroke();
}

/**
 * The tiles as a picture, which gets a few thousand more each frame. Until it has them all, the last
 * whole picture stands in beneath it, so a gesture costs the same however many there are.
 */
export class TilePicture {
  /** @typedef {{ canvas: HTMLCanvasElement, context: CanvasRenderingContext2D, window: number[], box: Box, drawn: number, isWhole: boolean }} Layer */
  /** @type {Layer | undefined} */
  #layer;
  /** @type {Layer | undefined} */
  #standIn;
  /** @type {Tile[]} */
  #tiles = [];
  #key = "";

  /** It says whether all the tiles are drawn. @param {CanvasRenderingContext2D} context @param {Tile[]} tiles @param {Look} look */
  draw(context, tiles, look) {
    const { box, projection, coloring, pen } = look;
    const density = context.getTransform().a;
    const key = JSON.stringify([box, projection.window, coloring.legend.title, pen, density]);
    if (tiles !== this.#tiles) this.#layer = this.#standIn = undefined;
    if (!this.#layer || key !== this.#key) {
      const [kept, spare] = this.#layer?.isWhole
        ? [this.#layer, this.#standIn]
        : [this.#standIn, this.#layer];
      const canvas = spare?.canvas ?? document.createElement("canvas");
      const own = prepare(canvas, box.left + box.width, box.top + box.height, density);
      this.#standIn = kept;
      this.#layer = {
        canvas,
        context: own,
        window: projection.window,
        box,
        drawn: 0,
        isWhole: false,
      };
    }
    [this.#tiles, this.#key] = [tiles, key];

    const layer = this.#layer;
    for (let count = 0; count < TILES_A_FRAME && layer.drawn < tiles.length; layer.drawn++)
      if (drawTile(layer.context, tiles[layer.drawn], look)) count++;
    layer.isWhole ||= layer.drawn === tiles.length;
    for (const shown of layer.isWhole ? [layer] : [this.#standIn, layer])
      if (shown) copy(context, shown, projection);
    return layer.drawn === tiles.length;
  }
}

/** @param {CanvasRenderingContext2D} context @param {{ canvas: HTMLCanvasElement, window: number[], box: Box }} layer @param {Projection} projection */
function copy(context, { canvas, window, box }, { x, y }) {
  const [left, top] = [x(window[0]), y(window[3])];
  const [across, down] = [(x(window[2]) - left) / box.width, (y(window[1]) - top) / box.height];
  context.drawImage(
    canvas,
    left - box.left * across,
    top - box.top * down,
    (box.left + box.width) * across,
    (box.top + box.height) * down,
  );
}
