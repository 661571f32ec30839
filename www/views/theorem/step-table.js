// A step of a proof as the MEX table draws it: a column for each heap, a row for each move, and the
// mex beneath.

import { html, nothing } from "lit";
import { counted, grouped, range } from "../../ui/format.js";
import { chip } from "../../ui/nimber.js";

/** @import { MemberProof, StepColumn, StepTable } from "../../engine/operations.js" */

/** A heap with more digits goes by its formula alone. */
const MOST_DIGITS = 6;
/** In ems: the labels of the rows, the column that says where a move lands, a cell, and a letter of a heading. */
const [LABELS, LANDINGS, CELL, LETTER] = [4.2, 9, 1.95, 0.42];

/** How many heaps the step has in the set on show. @param {StepTable} table */
export const heapsIn = ({ columns, last }) =>
  BigInt(last.value) - BigInt(columns[0].heap.value) + 1n;

/** @param {(number | null)[]} choices */
const isTooLarge = (choices) => choices.every((nimber) => nimber === null);

/** @param {(number | null)[]} choices */
function renderCell(choices) {
  if (isTooLarge(choices))
    return html`<span class="none" role="img" aria-label="too large">–</span>`;
  return choices.map(
    (nimber, index) =>
      html`${index > 0 ? " or " : ""}${nimber === null ? "too large" : chip(nimber)}`,
  );
}

/**
 * The columns with their headings. Where they repeat, a second group follows as far as the set has one.
 * @param {StepTable} table
 * @returns {(StepColumn & { formula: string, number: string, isCopy: boolean })[]}
 */
function headed(table) {
  const { columns, width, repeats, last } = table;
  const first = columns[0].heap;
  const [start, count] = [BigInt(first.value), heapsIn(table)];
  const isShort = String(last.value).length <= MOST_DIGITS;
  if (repeats && width === 1) {
    const number = count < 1n ? "none" : count > 1n ? `${start} to ${last.value}` : `${start}`;
    const formula = `${first.formula} to ${last.formula}`;
    return [{ ...columns[0], formula, number: isShort ? number : "", isCopy: false }];
  }
  const hasCopy = repeats && isShort && width === columns.length && count > width;
  const shown = hasCopy ? Math.min(2 * width, Number(count)) : columns.length;
  return range(0, shown).map((index) => ({
    ...columns[index % width],
    formula: index < width ? columns[index].heap.formula : "",
    number: isShort && index < count ? String(start + BigInt(index)) : "",
    isCopy: index >= width,
  }));
}

/** @param {MemberProof} proof @param {StepTable} table @param {number} ems the room across */
export function renderStepTable({ moves, at }, table, ems) {
  const all = headed(table);
  const hasFormulas = table.columns.some(({ heap }) => heap.formula !== String(heap.value));
  const hasBothLines =
    (hasFormulas || all.length === 1) &&
    all.some((each) => each.number && each.formula !== each.number);
  const longest = Math.max(
    ...all.flatMap(({ formula, number }) => [formula.length, number.length]),
  );
  const hasLandings = ems > 32;
  const room = ems - LABELS - (hasLandings ? LANDINGS : 0) - (table.repeats ? 1.2 : 0);
  const fitting = Math.max(Math.floor(room / Math.max(CELL, longest * LETTER + 0.45)), 1);
  // The second group is there to be compared with the first, so it never takes a line of its own.
  const columns = all.slice(0, Math.max(table.columns.length, fitting));
  const lines = Math.ceil(columns.length / fitting);
  const across = Math.ceil(columns.length / lines);

  /** @param {number} line */
  const renderLine = (line) => {
    const part = columns.slice(line * across, (line + 1) * across);
    const goesOn = table.repeats && table.width > 1 && line === lines - 1;
    const look = (/** @type {number} */ index) =>
      `${part[index].isCopy ? "copy" : ""} ${line * across + index === table.width ? "seam" : ""}`;
    const dots = goesOn ? html`<td>…</td>` : nothing;
    const end = (/** @type {string} */ text) =>
      hasLandings ? html`<td class="lands">${text}</td>` : nothing;
    /** @param {string} label @param {string[]} headings */
    const heapRow = (label, headings, last = "") =>
      html`<tr><th scope="row">${label}</th>${headings.map((text, index) => (text ? html`<th scope="col" class=${look(index)}>${text}</th>` : html`<td class=${look(index)}></td>`))}${dots}${end(last)}</tr>`;
    const numbers = part.map((each) => each.number || (hasBothLines ? "" : each.formula));
    return html`<table class="step-table">
      <thead>${
        hasBothLines
          ? heapRow(
              "heap",
              part.map((each) => each.formula),
            )
          : nothing
      }
        ${heapRow(hasBothLines ? (at.includes(",") ? "in this set" : `if ${at.replace("=", " = ")}`) : "heap", numbers, "the move lands in")}</thead>
      <tbody>${moves.map(
        ({ formula }, move) =>
          html`<tr><th scope="row">take ${formula}</th>${part.map(({ reached }, index) => html`<td class=${look(index)}>${renderCell(reached[move])}</td>`)}${dots}${end(table.lands_in[move] || "too large to take")}</tr>`,
      )}</tbody>
      <tfoot><tr><th scope="row">mex</th>${part.map(({ mex }, index) => html`<td class=${look(index)}>${chip(mex)}</td>`)}${dots}${end("the heap’s own nimber")}</tr></tfoot>
    </table>`;
  };
  const hasDash = table.columns.some(({ reached }) => reached.some(isTooLarge));
  const rest = table.width - table.columns.length;
  return html`<div class="step-tables" tabindex="0" role="group" aria-label="The nimbers that each move reaches">${range(0, lines).map(renderLine)}</div>
    ${hasDash ? html`<p class="note">A dash is a move that is too large for its heap.</p>` : nothing}
    ${rest > 0 ? html`<p class="note">These are the first ${grouped(table.columns.length)} columns. The proof as LaTeX also has the other ${counted(rest, "column")}.</p>` : nothing}`;
}
