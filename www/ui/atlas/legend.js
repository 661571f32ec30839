// What the colours mean: on the page, and again beneath an exported picture.

import { html, nothing } from "lit";
import { prepare } from "../canvas.js";
import { css, PENDING_COLOR, UNKNOWN_COLOR } from "./measures.js";

/** @import { Pen } from "../plane/axes.js" */
/** @import { Picture } from "./painter.js" */

/**
 * The colours that stand for a kind of cell rather than for a value.
 * @param {Picture} picture @param {string} absentColor
 * @returns {[name: string, color: string][]}
 */
function swatchesOf({ measure, legend, survey }, absentColor) {
  const { done, solved, unknown } = survey.counts;
  /** @param {number} value @returns {[string, string][]} */
  const swatchOf = (value) => {
    const [name, color] = measure.classes?.[value] ?? [];
    return color ? [[`${measure.signs?.[value] ?? ""} ${name}`.trim(), css(color)]] : [];
  };
  // A class that looks like an earlier one is listed as that.
  const looks = legend.ticks.map((value) => measure.classes?.indexOf(measure.classes[value]) ?? 0);
  const swatches = [...new Set(looks)].sort((a, b) => a - b).flatMap(swatchOf);
  for (const [value, color] of legend.few) swatches.push([measure.format(value), css(color)]);
  if (unknown > 0)
    swatches.push(["unknown within budget", css(measure.unknownColor ?? UNKNOWN_COLOR)]);
  if (done > solved + unknown) swatches.push(["not a member", absentColor]);
  if (done < survey.size) swatches.push(["not solved yet", css(PENDING_COLOR)]);
  return swatches;
}

/** The colours of the scale, if there is one. @param {Picture} picture */
function rampOf({ measure, legend }) {
  const hasScale = !measure.classes && legend.few.length === 0 && legend.ticks.length > 0;
  return hasScale ? legend.ramp.map(css) : [];
}

/** @param {Picture | undefined} picture */
export function renderLegend(picture) {
  if (!picture) return html`<div class="legend"></div>`;
  const { measure, legend } = picture;
  const ramp = rampOf(picture);
  return html`<div class="legend" role="group" aria-label="Legend">
    <b class="note">${measure.name}</b>
    ${
      ramp.length === 0
        ? nothing
        : html`<div class="scale">
      <div class="ramp" .style=${`background: linear-gradient(90deg, ${ramp.join(", ")})`}></div>
      <div class="ticks">${legend.ticks.map((value) => html`<span>${measure.format(value)}</span>`)}</div>
    </div>`
    }
    ${swatchesOf(picture, "var(--absent)").map(([name, color]) => html`<span class="swatch"><i .style=${`background: ${color}`}></i>${name}</span>`)}
  </div>`;
}

/**
 * A PNG of a figure with its title above and its legend below.
 * @param {Pen} pen @param {Picture} picture @param {string} title
 * @param {{ width: number, height: number, draw: (context: CanvasRenderingContext2D) => void }} figure
 * @returns {Promise<Blob | null>}
 */
export function toPng(pen, picture, title, { width, height, draw }) {
  const { em } = pen;
  const [ramp, swatches] = [rampOf(picture), swatchesOf(picture, pen.absent)];
  const [header, footer] = [
    3.4 * em,
    (ramp.length > 0 ? 2.6 * em : 0) + Math.ceil(swatches.length / 3) * 1.5 * em,
  ];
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
  write(
    picture.measure.name + (ramp.length > 0 ? `, coloured on a ${picture.scale} scale` : ""),
    0,
    2.2 * em,
  );
  context.translate(0, header);
  draw(context);
  context.translate(0, height + 0.5 * em);
  if (ramp.length > 0) {
    const gradient = context.createLinearGradient(0, 0, width, 0);
    for (const [index, color] of ramp.entries())
      gradient.addColorStop(index / (ramp.length - 1), color);
    context.fillStyle = gradient;
    context.fillRect(0, 0, width, 0.8 * em);
    const last = Math.max(picture.legend.ticks.length - 1, 1);
    for (const [index, value] of picture.legend.ticks.entries()) {
      write(
        picture.measure.format(value),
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
