// Ticks and titles around a plot.

/** @import { Box, Viewport } from "./viewport.js" */

/**
 * @typedef {object} Pen The theme, for drawing on a canvas.
 * @property {number} em
 * @property {string} font
 * @property {string} paper
 * @property {string} wash
 * @property {string} absent
 * @property {string} ink
 * @property {string} muted
 * @property {string} accent
 */

/**
 * @typedef {object} Axis One side of a plane.
 * @property {number} len in cells
 * @property {number} [first] the value of the first cell, 0 by default
 * @property {string} [title]
 * @property {(value: number) => string} [label]
 * @property {number} [digits] of its longest label, if that is not the last
 * @property {boolean} [isBinary] whether powers of two are its round numbers
 */

/** @typedef {{ title: string, ticks: [pixel: number, label: string][] }} Scale */

const FEW_CELLS = 16;

/** For a paper, whatever the page's theme. @type {Pen} */
export const PRINT_PEN = {
  em: 17,
  font: "Helvetica, Arial, sans-serif",
  paper: "#ffffff",
  wash: "#f3f3f3",
  absent: "#e8e8e8",
  ink: "#000000",
  muted: "#444444",
  accent: "#b03f24",
};

/** Black or white, whichever shows on a colour. @param {ArrayLike<number>} color */
export function inkOn(color) {
  return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2] > 128 ? "#000" : "#fff";
}

/** @param {import("../view.js").View} view @returns {Pen} */
export function penOf(view) {
  const [font, paper, wash, absent, ink, muted, accent] = [
    "font",
    "paper",
    "wash",
    "absent",
    "ink",
    "muted",
    "accent",
  ].map((name) => view.themeValue(name));
  return { em: view.room.em, font, paper, wash, absent, ink, muted, accent };
}

/**
 * Whole numbers from `least` to `most` at a round step, no more than about `count` of them.
 * @param {number} least @param {number} most @param {number} count
 * @param {boolean} [isBinary] step by a power of two
 */
export function roundNumbers(least, most, count, isBinary = false) {
  const rough = Math.max((most - least) / Math.max(count, 2), 1);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = isBinary
    ? 2 ** Math.ceil(Math.log2(rough))
    : ([1, 2, 5].find((digit) => digit * decade >= rough) ?? 10) * decade;
  const numbers = [];
  for (let number = Math.ceil(least / step) * step; number <= most; number += step)
    numbers.push(number);
  return numbers;
}

/** The ticks of the part of an axis that is on show. @param {Axis} axis @param {"x" | "y"} side @param {Viewport} viewport @param {Pen} pen @returns {Scale} */
export function scaleOf(
  { first = 0, title = "", label = String, digits = 0, isBinary },
  side,
  viewport,
  { em },
) {
  const { corner, span, cell } = viewport;
  const least = first + Math.ceil(corner[side] - 0.5);
  const most = first + Math.floor(corner[side] + span[side] - 0.5);
  // A few cells are each named, if that can be done at all.
  const room =
    em *
    (most - least < FEW_CELLS
      ? 0.45 * Math.max(label(most).length, 2)
      : Math.max(3.5, 0.6 * digits));
  const values = roundNumbers(least, most, (span[side] * cell[side]) / room, isBinary);
  const pixelOf = (/** @type {number} */ value) =>
    viewport.toPixels({ x: 0, y: 0, [side]: value - first + 0.5 })[side];
  return { title, ticks: values.map((value) => [pixelOf(value), label(value)]) };
}

/** The room that axes need to the left of a plot and below it. @param {number} em @param {number} digits of the longest label on the left */
export function margins(em, digits, hasTitles = true) {
  const title = hasTitles ? 1.15 : 0;
  return {
    left: Math.round(em * (0.55 + title + 0.42 * digits)),
    bottom: Math.round(em * (1.35 + title)),
  };
}

/** @param {CanvasRenderingContext2D} context @param {Pen} pen @param {Box} box @param {Scale} across @param {Scale} up */
export function drawAxes(
  context,
  { em, font, ink, muted },
  { left, top, width, height },
  across,
  up,
) {
  const bottom = top + height;
  context.fillStyle = muted;
  context.font = `${em * 0.75}px ${font}`;
  context.textBaseline = "middle";
  context.textAlign = "center";
  for (const [x, label] of across.ticks) {
    context.fillRect(x - 0.5, bottom, 1, 4);
    context.fillText(
      label,
      Math.min(x, left + width + 4 - context.measureText(label).width / 2),
      bottom + em * 0.8,
    );
  }
  context.textAlign = "right";
  for (const [y, label] of up.ticks) {
    context.fillRect(left - 4, y - 0.5, 4, 1);
    context.fillText(label, left - 6, Math.max(y, em * 0.4));
  }
  context.fillStyle = ink;
  context.font = `600 ${em * 0.9}px ${font}`;
  context.textAlign = "center";
  context.fillText(across.title, left + width / 2, bottom + em * 1.85);
  context.save();
  context.translate(em * 0.55, top + height / 2);
  // A single letter reads better upright.
  if (up.title.length > 1) context.rotate(-Math.PI / 2);
  context.fillText(up.title, 0, 0);
  context.restore();
}
