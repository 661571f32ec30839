// Draws a square of nimbers, on the page and in a file: as P-positions, as colours, or filled up to one cell.

import { prepare } from "../../ui/canvas.js";
import { range } from "../../ui/format.js";
import { drawNimberRows, nimberColors } from "../../ui/nimber.js";
import { middleOf } from "../../ui/plane/viewport.js";

/** @import { Pen } from "../../ui/plane/axes.js" */
/** @import { Legend } from "../../ui/plane/legend.js" */
/** @import { Point, Viewport } from "../../ui/plane/viewport.js" */
/** @import { View } from "../../ui/view.js" */

/**
 * @typedef {object} Square The nimbers of the positions whose first two numbers are below `side`.
 * @property {Uint32Array} nimbers row by row
 * @property {number} side
 * @property {import("../../engine/operations.js").Order} order
 * @property {number} largest of the nimbers
 * @property {number} losses how many are 0
 * @property {Float64Array} shares for each nimber, the share of the squares that have a smaller one
 */

/**
 * @typedef {object} Picture
 * @property {Square} square
 * @property {string} marks
 * @property {number} [slope] of the steeper dashed line
 * @property {{ cell: Point, options: Point[], isLater: (x: number, y: number) => boolean }} [step] of the MEX table
 */

/** With more squares on show there is no room for digits, and many colours would blur into grey. */
export const MOST_WITH_DIGITS = 64;
/** More P-positions than this are squares, and not dots. */
const MOST_DOTS = 20_000;
const MOST_COLORS = 8;
const MOST_ARROWS = 40;

/** A layer from the engine, with what its drawings need. @param {import("../../engine/operations.js").Results["gridLayer"]} layer @returns {Square} */
export function squareOf(layer) {
  const largest = layer.nimbers.reduce((most, nimber) => Math.max(most, nimber), 0);
  const counts = new Float64Array(largest + 1);
  for (const nimber of layer.nimbers) counts[nimber]++;
  let below = 0;
  const shares = counts.map((count) => {
    below += count;
    return (below - count) / layer.nimbers.length;
  });
  return { ...layer, largest, losses: counts[0], shares };
}

/** Whether the nimbers are shaded by size. @param {Picture} picture @param {number} span */
export const isShaded = ({ square, marks }, span) =>
  marks === "nimbers" && span > MOST_WITH_DIGITS && square.largest > MOST_COLORS;

/** @param {View} view @param {Picture} picture @param {CanvasRenderingContext2D} context @param {Viewport} viewport @param {Pen} pen */
export function draw(view, picture, context, viewport, pen) {
  const { square, marks, slope, step } = picture;
  const [[left, right], [bottom, top]] = /** @type {const} */ (["x", "y"]).map((axis) =>
    viewport.visible(axis).map((end) => Math.min(end, square.side)),
  );
  const rows = range(bottom, top - bottom).map((y) =>
    square.nimbers.subarray(y * square.side + left, y * square.side + right),
  );
  const [corner, { cell, span }] = [viewport.toPixels({ x: left, y: top }), viewport];
  /** @param {string} color @param {(nimber: number) => number} opacity */
  const tint = (color, opacity) =>
    drawTint(context, rows.toReversed(), corner, cell, color, opacity);
  /** Fills a shape for some cells. @param {string} color @param {(x: number, y: number, nimber: number) => void} trace */
  const fillCells = (color, trace) => {
    context.beginPath();
    for (const [line, row] of rows.entries())
      for (const [column, nimber] of row.entries()) trace(left + column, bottom + line, nimber);
    context.fillStyle = color;
    context.fill();
  };
  if (right <= left || top <= bottom) return;
  if (marks === "nimbers" && span.x <= MOST_WITH_DIGITS) {
    context.save();
    context.translate(corner.x, corner.y);
    drawNimberRows(view, context, rows.toReversed(), { left: 0, width: cell.x, height: cell.y });
    context.restore();
  } else if (isShaded(picture, span.x)) {
    tint(view.themeValue("window-1"), (nimber) => 1 - square.shares[nimber]);
  } else if (marks === "nimbers") {
    for (const each of range(0, square.largest + 1))
      tint(nimberColors(view, each).fill, (nimber) => Number(nimber === each));
  } else if (span.x <= MOST_WITH_DIGITS) {
    const lines = range(0, square.side + 1).flatMap((at) => [
      [
        { x: at, y: 0 },
        { x: at, y: square.side },
      ],
      [
        { x: 0, y: at },
        { x: square.side, y: at },
      ],
    ]);
    stroke(
      context,
      pen.absent,
      1,
      lines.map((line) => line.map((place) => viewport.toPixels(place))),
    );
  }
  // From afar the whole grid is a heatmap, and the step is only framed.
  if (step && span.x <= MOST_WITH_DIGITS) {
    const isLit = new Set([step.cell, ...step.options].map(({ x, y }) => y * square.side + x));
    /** @param {number} opacity @param {(x: number, y: number) => boolean} isCovered */
    const cover = (opacity, isCovered) => {
      context.globalAlpha = opacity;
      fillCells(pen.wash, (x, y) => {
        if (isLit.has(y * square.side + x) || !isCovered(x, y)) return;
        const at = viewport.toPixels({ x, y: y + 1 });
        context.rect(at.x - 0.5, at.y - 0.5, cell.x + 0.5, cell.y + 0.5);
      });
    };
    cover(0.55, () => true);
    cover(1, step.isLater);
  }
  if (slope)
    drawSlopes(
      context,
      viewport,
      slope,
      marks === "p" ? view.themeValue("window-1") : view.themeValue("brick"),
    );
  if (marks === "p" && square.losses > MOST_DOTS) tint(pen.ink, (nimber) => Number(nimber === 0));
  else if (marks === "p") {
    // Sparse dots stay in sight however small the cells.
    const radius = Math.max(0.31 * cell.x, square.losses > 4 * square.side ? 0.5 : 1.4);
    fillCells(pen.ink, (x, y, nimber) => {
      if (nimber > 0) return;
      const at = viewport.toPixels(middleOf({ x, y }));
      context.moveTo(at.x + radius, at.y);
      context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    });
  }
  if (step) drawOptions(context, viewport, pen, step);
}

/**
 * Lays one colour on cells that are too small to draw one by one.
 * @param {CanvasRenderingContext2D} context @param {Uint32Array[]} rows from the top @param {Point} corner @param {Point} cell
 * @param {string} color @param {(nimber: number) => number} opacity
 */
function drawTint(context, rows, corner, cell, color, opacity) {
  const [width, height] = [rows[0].length, rows.length];
  const image = new ImageData(width, height);
  rows.forEach((row, line) => {
    for (let x = 0; x < width; x++) image.data[4 * (line * width + x) + 3] = 255 * opacity(row[x]);
  });
  const tinted = prepare(document.createElement("canvas"), width, height, 1);
  tinted.putImageData(image, 0, 0);
  tinted.globalCompositeOperation = "source-in";
  tinted.fillStyle = color;
  tinted.fillRect(0, 0, width, height);
  context.imageSmoothingEnabled = cell.x < 2;
  context.drawImage(
    tinted.canvas,
    0,
    0,
    width,
    height,
    corner.x,
    corner.y,
    width * cell.x,
    height * cell.y,
  );
}

/** @param {CanvasRenderingContext2D} context @param {string} color @param {number} width @param {Point[][]} lines in pixels */
function stroke(context, color, width, lines) {
  context.beginPath();
  for (const [first, ...rest] of lines) {
    context.moveTo(first.x, first.y);
    for (const { x, y } of rest) context.lineTo(x, y);
  }
  Object.assign(context, { strokeStyle: color, lineWidth: width }).stroke();
}

/** @param {CanvasRenderingContext2D} context @param {Viewport} viewport @param {number} slope @param {string} color */
function drawSlopes(context, viewport, slope, color) {
  const [DASH, GAP] = [6, 4];
  const { corner, span, cell } = viewport;
  const dashes = [slope, 1 / slope].flatMap((rise) => {
    const step = (DASH + GAP) / Math.hypot(cell.x, rise * cell.y);
    const at = (/** @type {number} */ x) => viewport.toPixels(middleOf({ x, y: x * rise }));
    const first = Math.max(Math.floor((corner.x - 1) / step), 0);
    const end = Math.min(corner.x + span.x, (corner.y + span.y) / rise);
    return range(first, Math.max(Math.ceil(end / step) - first, 0)).map((dash) => [
      at(dash * step),
      at((dash + DASH / (DASH + GAP)) * step),
    ]);
  });
  stroke(context, color, 1.5, dashes);
}

/** Frames the options of a cell, with an arrow to each if they are few. @param {CanvasRenderingContext2D} context @param {Viewport} viewport @param {Pen} pen @param {NonNullable<Picture["step"]>} step */
function drawOptions(context, viewport, pen, { cell, options }) {
  const size = viewport.cell.x;
  /** @param {Point} place */
  const frame = ({ x, y }) =>
    [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
      [0, 0],
    ].map(([across, up]) => viewport.toPixels({ x: x + across, y: y + up }));
  stroke(context, pen.accent, Math.min(size / 4, 1.5), options.map(frame));
  stroke(context, pen.accent, 3.5, [frame(cell)]);
  if (options.length > MOST_ARROWS || size < 10) return;
  const from = viewport.toPixels(middleOf(cell));
  const arrows = options.flatMap((option) => {
    const to = viewport.toPixels(middleOf(option));
    const [across, down] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(across, down);
    // The arrows to one row or diagonal bend by different amounts, and so keep apart and off the digits.
    const bend =
      (Math.sign(across * (across - down) - down * down || 1) * (size * 0.5 + length * 0.34)) /
      length;
    const points = range(0, 33)
      .map((part) => part / 32)
      .map((part) => ({
        x: from.x + part * across - 2 * part * (1 - part) * bend * down,
        y: from.y + part * down + 2 * part * (1 - part) * bend * across,
      }))
      .filter((point) =>
        [from, to].every((end) => Math.hypot(point.x - end.x, point.y - end.y) > 0.3 * size),
      );
    if (points.length < 2) return [];
    const [before, tip] = points.slice(-2);
    const barb = (/** @type {number} */ turn) => {
      const angle = Math.atan2(before.y - tip.y, before.x - tip.x) + turn;
      return { x: tip.x + 6 * Math.cos(angle), y: tip.y + 6 * Math.sin(angle) };
    };
    return [points, [barb(-0.5), tip, barb(0.5)]];
  });
  // Black within white shows on every nimber's colour, in both themes.
  stroke(context, "#fff", 3, arrows);
  stroke(context, "#000", 1.2, arrows);
}

/** What the colours of a file mean. @param {View} view @param {Picture} picture @param {number} span @param {Pen} pen @param {string} noun @returns {Legend} */
export function legendOf(view, picture, span, pen, noun) {
  const { square, marks, slope } = picture;
  const lines = slope ? " The dashed lines are those of Wythoff’s game." : "";
  if (marks !== "nimbers")
    return {
      title: marks === "p" ? `The player to move loses on the marked squares.${lines}` : "",
      swatches: [],
    };
  if (span <= MOST_WITH_DIGITS)
    return {
      title: `The ${noun} of each position. Those of ${noun} 0 are the P-positions.`,
      swatches: [],
    };
  const title = `The ${noun} of each position`;
  if (!isShaded(picture, span))
    return {
      title,
      swatches: range(0, square.largest + 1).map((nimber) => [
        String(nimber),
        nimberColors(view, nimber).fill,
      ]),
    };
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((share) =>
    String(square.shares.findLastIndex((below) => below <= share)),
  );
  return { title, ramp: { colors: [view.themeValue("window-1"), pen.paper], ticks }, swatches: [] };
}
