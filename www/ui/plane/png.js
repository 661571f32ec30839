// A figure as a file, with its titles above and its legend below.

import { prepare } from "../canvas.js";

/** @typedef {{ width: number, height: number, draw: (context: CanvasRenderingContext2D) => void }} Figure */

/**
 * Everything is drawn before this returns, so the file is of one moment.
 * @param {import("./axes.js").Pen} pen @param {string} title @param {Figure} figure
 * @param {import("./legend.js").Legend} legend
 * @returns {Promise<Blob | null>}
 */
export function toPng(pen, title, { width, height, draw }, { title: subtitle, ramp, swatches }) {
  const { em } = pen;
  const header = 3.4 * em;
  const footer = (ramp ? 2.6 * em : 0) + Math.ceil(swatches.length / 3) * 1.5 * em;
  const canvas = document.createElement("canvas");
  const context = prepare(canvas, width + 2 * em, header + height + footer + 2.4 * em, 2);
  context.fillStyle = pen.paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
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
  context.translate(0, header);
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
    context.translate(0, 2.6 * em);
  }
  for (const [index, [name, color]] of swatches.entries()) {
    const [x, y] = [((index % 3) * width) / 3, Math.floor(index / 3) * 1.5 * em];
    Object.assign(context, { fillStyle: color, strokeStyle: pen.muted, lineWidth: 0.5 });
    context.fillRect(x, y, em, em);
    context.strokeRect(x, y, em, em);
    write(name, x + 1.4 * em, y + em / 2);
  }
  return new Promise((resolve) => canvas.toBlob(resolve));
}
