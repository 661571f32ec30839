// A nimber keeps its colour in every view. The colours themselves are in theme.css.

import { html } from "lit";
import { abridged, range } from "./format.js";

/** Nimbers above this take the colours of 1 onwards again. Only 0 has a colour to itself. */
const COLORS = 8;

/** @param {number} nimber */
function colorIndex(nimber) {
  return nimber === 0 ? 0 : ((nimber - 1) % COLORS) + 1;
}

/** The CSS class that colours a nimber. @param {number} nimber */
export function nimberClass(nimber) {
  return `n${colorIndex(nimber)}`;
}

/** The colours of a nimber's cell and of its digit, for a file. @param {import("./view.js").View} view @param {number} nimber */
export function nimberColors(view, nimber) {
  const fill = view.themeValue(`nimber-${colorIndex(nimber)}`);
  return { fill, digit: view.themeValue(nimber === 0 ? "paper" : "on-nimber") };
}

/** @param {number} nimber */
export function chip(nimber) {
  return html`<span class="chip ${nimberClass(nimber)}">${nimber}</span>`;
}

/** A nimber of up to 1,000 digits, or a question mark for one that is unknown. @param {string | null} digits */
export function bigChip(digits) {
  if (digits === null) return html`<span class="chip" title="unknown">?</span>`;
  return digits.length < 16 ? chip(Number(digits)) : html`<b>${abridged(digits)}</b>`;
}

/**
 * Draws rows of nimbers on a canvas, with their digits where there is room.
 * @param {import("./view.js").View} view
 * @param {CanvasRenderingContext2D} context
 * @param {ArrayLike<number>[]} rows
 * @param {{ left: number, width: number, height: number }} cells where the rows start, and the size of a cell
 */
export function drawNimberRows(view, context, rows, { left, width, height }) {
  const fills = range(0, COLORS + 1).map((index) => view.themeValue(`nimber-${index}`));
  const inks = [view.themeValue("paper"), view.themeValue("on-nimber")];
  const size = Math.min(width, height);
  const gap = size >= 7 ? 1 : 0;
  // Edges fall on device pixels, so that neighbours meet without a seam.
  const density = context.getTransform().a;
  const snap = (/** @type {number} */ place) => Math.round(place * density) / density;
  context.font = `600 ${Math.min(size * 0.68, view.room.em)}px ${view.themeValue("font")}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  rows.forEach((row, line) => {
    const [top, bottom] = [snap(line * height), snap((line + 1) * height)];
    for (let column = 0, end = 1; column < row.length; column = end++) {
      const nimber = row[column];
      while (!gap && row[end] === nimber) end++;
      const [start, stop] = [snap(left + column * width), snap(left + end * width)];
      context.fillStyle = fills[colorIndex(nimber)];
      context.fillRect(start, top, stop - start - gap, bottom - top - gap);
      if (size < 12 || width < 6 * String(nimber).length) continue;
      context.fillStyle = inks[Math.min(nimber, 1)];
      context.fillText(String(nimber), (start + stop - gap) / 2, (top + bottom) / 2, width - 4);
    }
  });
}
