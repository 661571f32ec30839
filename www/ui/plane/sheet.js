// A figure as a file, with its titles above and its legend below.

import { prepare } from "../canvas.js";
import { PRINT_PEN } from "./axes.js";
import { SvgContext } from "./svg-context.js";

/** @import { Pen } from "./axes.js" */
/** @import { Legend } from "./legend.js" */

/** @typedef {{ width: number, height: number, draw: (context: CanvasRenderingContext2D) => void }} Figure */

const [HEADER, RAMP, SWATCH] = [3.4, 2.6, 1.5];

/**
 * Everything is drawn before this returns, so the file is of one moment.
 * @param {Pen} pen @param {string} title @param {Figure} figure @param {Legend} legend
 * @returns {Promise<Blob | null>}
 */
export function toPng(pen, title, figure, legend) {
  const canvas = document.createElement("canvas");
  drawSheet((width, height) => prepare(canvas, width, height, 2), pen, title, figure, legend);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** The figure must be one for `PRINT_PEN`. @param {string} title @param {Figure} figure @param {Legend} legend */
export function toSvg(title, figure, legend) {
  /** @param {number} width @param {number} height @returns {any} */
  const open = (width, height) => new SvgContext(width, height, title, PRINT_PEN.font);
  const { root } = drawSheet(open, PRINT_PEN, title, figure, legend);
  return new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" });
}

/**
 * @template {CanvasRenderingContext2D} Context
 * @param {(width: number, height: number) => Context} open
 * @param {Pen} pen @param {string} title @param {Figure} figure @param {Legend} legend
 */
function drawSheet(open, pen, title, { width, height, draw }, { title: subtitle, ramp, swatches }) {
  const { em } = pen;
  const longest = Math.max(...swatches.map(([name]) => name.length), 1);
  const columns = Math.max(Math.floor(width / em / (2.2 + 0.45 * longest)), 1);
  const footer = (ramp ? RAMP : 0) + Math.ceil(swatches.length / columns) * SWATCH;
  const [across, down] = [width + 2 * em, height + (HEADER + footer + 2.4) * em];
  const context = open(across, down);
  context.fillStyle = pen.paper;
  context.fillRect(0, 0, across + 1, down + 1);
  context.translate(em, em);
  /** @param {string} text @param {number} x @param {number} y @param {CanvasTextAlign} align @param {string} size */
  const write = (text, x, y, align = "left", size = `${0.85 * em}px`) => {
    Object.assign(context, {
      fillStyle: pen.ink,
      font: `${size} ${pen.font}`,
      textAlign: align,
      textBaseline: "middle",
    });
    context.fillText(text, x, y, width);
  };
  write(title, 0, 0.7 * em, "left", `600 ${1.2 * em}px`);
  write(subtitle, 0, 2.2 * em);
  context.translate(0, HEADER * em);
  draw(context);
  context.translate(0, height + 0.5 * em);
  if (ramp) {
    const gradient = context.createLinearGradient(0, 0, width, 0);
    for (const [index, color] of ramp.colors.entries())
      gradient.addColorStop(index / (ramp.colors.length - 1), color);
    context.fillStyle = gradient;
    context.fillRect(0, 0, width, 0.8 * em);
    const last = Math.max(ramp.ticks.length - 1, 1);
    for (const [index, tick] of ramp.ticks.entries()) {
      write(
        tick,
        (width * index) / last,
        1.5 * em,
        index === 0 ? "left" : index === last ? "right" : "center",
      );
    }
    context.translate(0, RAMP * em);
  }
  for (const [index, [name, color]] of swatches.entries()) {
    const [x, y] = [
      ((index % columns) * width) / columns,
      Math.floor(index / columns) * SWATCH * em,
    ];
    Object.assign(context, { fillStyle: color, strokeStyle: pen.muted, lineWidth: 0.5 });
    context.fillRect(x, y, em, em);
    context.strokeRect(x, y, em, em);
    write(name, x + 1.4 * em, y + em / 2);
  }
  return context;
}
