// Small things that the views of words and of their games both draw.

import { html } from "lit";
import { nimberClass } from "./nimber.js";

/** The class that colours a letter. @param {string} letter @param {string} [alphabet] */
export const letterClass = (letter, alphabet = "abc") => nimberClass(alphabet.indexOf(letter) + 1);

/** @param {string} letter @param {string} [alphabet] */
export const tile = (letter, alphabet) =>
  html`<span class="chip ${letterClass(letter, alphabet)}">${letter}</span>`;

/** "(3, 5)". @param {(number | string)[]} heaps */
export const named = (heaps) => `(${heaps.join(",\u00a0")})`;

/**
 * @param {unknown[]} head @param {unknown[][]} rows
 * @param {(row: number) => string} [classOf]
 */
export function table(head, rows, classOf = () => "") {
  return html`<table>
    <tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr>
    ${rows.map((row, index) => html`<tr class=${classOf(index)}>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
  </table>`;
}

/** Whether a step is past, lit or still to come. @param {number} step @param {number} now */
export const tense = (step, now) => (step < now ? "" : step === now ? "lit" : "later");

/** @param {unknown} label @param {unknown} control */
export const labelled = (label, control) =>
  html`<label class="control"><span>${label}</span>${control}</label>`;
