// Draws the cells of a map, on the page or for export.

import { Status } from "../../engine/survey.js";
import { inkOn } from "../plane/axes.js";
import { middleOf } from "../plane/viewport.js";

/** @import { Pen } from "../plane/axes.js" */
/** @import { Picture } from "./painter.js" */
/** @import { Viewport } from "../plane/viewport.js" */

/** A cell of this size has room for a sign. */
const SIGN_PIXELS = 11;
/** More rings would hide the map, and so many cells are seen without them. */
const MOST_RINGS = 80;

/** @param {CanvasRenderingContext2D} context @param {Pen} pen @param {Viewport} viewport @param {Picture | undefined} picture */
export function drawMap(context, pen, viewport, picture) {
  const { box, cells } = viewport;
  context.fillStyle = pen.absent;
  context.fillRect(box.left, box.top, box.width, box.height);
  if (!picture) return;
  drawCells(context, viewport, picture);
  drawNumbers(context, pen, viewport, picture);
  if (Math.min(viewport.cell.x, viewport.cell.y) >= SIGN_PIXELS) return;
  const pointOf = (/** @type {number} */ cell) =>
    viewport.toPixels(middleOf({ x: cell % cells.x, y: Math.floor(cell / cells.x) }));
  drawRings(context, fewAlarms(picture).map(pointOf));
}

/** @param {CanvasRenderingContext2D} context @param {Viewport} viewport @param {Picture} picture */
function drawCells(context, viewport, { canvas }) {
  const [[left, right], [bottom, top]] = [viewport.visible("x"), viewport.visible("y")];
  const corner = viewport.toPixels({ x: left, y: top });
  const [across, up] = [right - left, top - bottom];
  // Cells are crisp, unless several share a pixel and some would be dropped.
  context.imageSmoothingEnabled = viewport.cell.x * context.getTransform().a < 1;
  context.drawImage(
    canvas,
    left,
    canvas.height - top,
    across,
    up,
    corner.x,
    corner.y,
    across * viewport.cell.x,
    up * viewport.cell.y,
  );
}

/** @param {CanvasRenderingContext2D} context @param {Pen} pen @param {Viewport} viewport @param {Picture} picture */
function drawNumbers(context, pen, viewport, { image, survey, measure }) {
  const { x: across, y: up } = viewport.cell;
  const size = measure.signs
    ? Math.min(across, up, 1.4 * pen.em) * (9 / SIGN_PIXELS)
    : Math.min(up * 0.6, across * 0.36, pen.em);
  if (size < 9) return;
  context.font = `600 ${size}px ${pen.font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const [[left, right], [bottom, top]] = [viewport.visible("x"), viewport.visible("y")];
  const column = survey.columns[measure.column === "sum" ? "period" : measure.column];
  for (let y = bottom; y < top; y++) {
    for (let x = left; x < right; x++) {
      const cell = y * image.width + x;
      const status = survey.status[cell];
      if (status !== Status.Solved && status !== Status.Unknown) continue;
      context.fillStyle = inkOn(
        image.data.subarray(4 * ((image.height - 1 - y) * image.width + x)),
      );
      const number =
        measure.signs?.[column[cell]] ??
        (measure.column === "share" ? measure.format(column[cell]) : String(column[cell]));
      const middle = viewport.toPixels({ x: x + 0.5, y: y + 0.5 });
      context.fillText(
        status === Status.Unknown ? "?" : number,
        middle.x,
        middle.y,
        viewport.cell.x - 3,
      );
    }
  }
}

/** The cells that must be seen, if they are few. @param {Picture} picture */
function fewAlarms({ survey, measure }) {
  const cells = [];
  const column = survey.columns[measure.column];
  for (const value of measure.alarms ?? []) {
    for (let cell = column.indexOf(value); cell >= 0; cell = column.indexOf(value, cell + 1)) {
      if (survey.status[cell] === Status.Solved && cells.push(cell) > MOST_RINGS) return [];
    }
  }
  return cells;
}

/** @param {CanvasRenderingContext2D} context @param {{ x: number, y: number }[]} points */
function drawRings(context, points) {
  context.beginPath();
  for (const { x, y } of points) {
    context.moveTo(x + 8, y);
    context.arc(x, y, 8, 0, 2 * Math.PI);
  }
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 3.5 }).stroke();
  Object.assign(context, { strokeStyle: "#000", lineWidth: 1.5 }).stroke();
}
