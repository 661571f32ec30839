// Saves the grid as a PNG, an SVG or a CSV file.

import { html, nothing } from "lit";
import { download } from "../../ui/download.js";
import { range } from "../../ui/format.js";
import { PRINT_PEN, penOf } from "../../ui/plane/axes.js";
import { toPng, toSvg } from "../../ui/plane/sheet.js";
import { draw, isShaded, legendOf, MOST_WITH_DIGITS } from "./drawing.js";

/** @import { Plane } from "../../ui/plane/plane.js" */
/** @import { View } from "../../ui/view.js" */
/** @import { Picture } from "./drawing.js" */

/**
 * @typedef {object} Sheet
 * @property {Picture} picture
 * @property {Plane} plane on which it is drawn
 * @property {string} title
 * @property {string[]} letters
 * @property {number[]} further the numbers after the first two
 * @property {string} noun
 */

/** @param {Sheet} sheet */
function toCsv({ picture: { square }, letters, further, noun }) {
  const rest = further.map((number) => `${number},`).join("");
  const rows = range(0, square.side).map((y) =>
    range(0, square.side)
      .map((x) => `${x},${y},${rest}${square.nimbers[y * square.side + x]}\n`)
      .join(""),
  );
  return new Blob([`${letters},${noun}\n`, ...rows], { type: "text/csv" });
}

/** @param {View} view @param {Sheet} sheet @param {"PNG" | "SVG" | "CSV"} format */
async function save(view, sheet, format) {
  const { picture, plane, title, noun } = sheet;
  const pen = format === "SVG" ? PRINT_PEN : penOf(view);
  const figure = plane.figure(format === "SVG" ? 720 : 1100, pen, (...canvas) =>
    draw(view, picture, ...canvas),
  );
  const legend = legendOf(view, picture, plane.viewport.span.x, pen, noun);
  const file =
    format === "CSV"
      ? toCsv(sheet)
      : format === "SVG"
        ? toSvg(title, figure, legend)
        : await toPng(pen, title, figure, legend);
  if (file) download(file, `bricks-grid.${format.toLowerCase()}`);
}

/** @param {View} view @param {Sheet | undefined} sheet none while the picture is not that of the input */
export function renderSaving(view, sheet) {
  const isTooFine = sheet && isShaded(sheet.picture, sheet.plane.viewport.span.x);
  const button = (/** @type {"PNG" | "SVG" | "CSV"} */ format) =>
    html`<button type="button" ?disabled=${!sheet || (format === "SVG" && isTooFine)} @click=${() => sheet && save(view, sheet, format)}>Save ${format}</button>`;
  return html`<div class="tools row">${button("PNG")}${button("SVG")}${button("CSV")}
    ${isTooFine ? html`<span class="note">For an SVG, zoom in to ${MOST_WITH_DIGITS} squares a side, or show the P-positions.</span>` : nothing}</div>`;
}
