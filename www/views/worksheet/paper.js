// One version as it is printed: the sheet or its key.

import { html, nothing } from "lit";
import { nimberClass } from "../../ui/nimber.js";
import { renderPhrase } from "../../ui/sentences.js";
import { rowNames, workingOf } from "./key.js";

/** @import { Exercise, SheetTable } from "../../engine/operations.js" */

/** More lines of working than this are set in columns. */
const FEW_LINES = 8;

/**
 * A table that wraps, with what `cell` draws beneath each heap.
 * @param {Exercise} exercise @param {SheetTable} table @param {(nimber: number, heap: number) => unknown} cell
 */
export function renderTable({ tables }, table, cell) {
  const [above, below] = rowNames(table);
  return html`${tables.length > 1 ? html`<p class="label">${table.game}</p>` : nothing}
    <div class="grid" role="group" aria-label="The ${below}s of ${table.game}">
      <div class="names" aria-hidden="true"><small>${above}</small><small>${below}</small></div>
      <div class="cells">${table.nimbers.map((nimber, heap) => html`<div><small>${heap}</small>${cell(nimber, heap)}</div>`)}</div>
    </div>`;
}

/** @param {Exercise} exercise */
export function renderBlank(exercise) {
  return [
    exercise.tables.map((table) =>
      renderTable(exercise, table, () => html`<span class="box"></span>`),
    ),
    exercise.kind === "table" ? nothing : html`<div class="room"></div>`,
  ];
}

/** @param {Exercise} exercise */
export function renderKey(exercise) {
  const { tables, repeat, answer } = exercise;
  /** @param {number} heap */
  const windows = (heap) => {
    const starts = repeat ? [repeat.preperiod, repeat.preperiod + repeat.period] : [];
    const holds = starts.map((start) => heap >= start && heap < start + (repeat?.window ?? 0));
    return holds.map((isHeld, index) => (isHeld ? `in-window-${index + 1}` : "")).join(" ");
  };
  /** @param {number} nimber @param {number} heap */
  const cell = (nimber, heap) =>
    html`<span class="box chip ${nimberClass(nimber)} ${windows(heap)}">${nimber}</span>`;
  const lines = workingOf(exercise);
  return html`${tables.map((table) => renderTable(exercise, table, cell))}
    <p class="answer">${answer}</p>
    <ul class="worked ${lines.length > FEW_LINES ? "long" : ""}">${lines.map((line) => html`<li>${renderPhrase(line)}</li>`)}</ul>`;
}

/**
 * @param {object} page
 * @param {string} page.heading @param {number} page.number @param {Exercise[]} page.exercises
 * @param {"sheet" | "key" | "student"} page.side
 * @param {boolean} [page.isOnlyPrinted]
 * @param {(exercise: Exercise) => unknown} page.body
 * @param {(exercise: Exercise) => unknown} [page.tools]
 */
export function renderPaper({ heading, number, exercises, side, isOnlyPrinted, body, tools }) {
  /** @param {Exercise} exercise */
  const section = (exercise) => html`<section class="exercise" data-text=${exercise.text}>
    <div class="lead"><h3>${exercises.indexOf(exercise) + 1}. ${exercise.title}</h3>${tools?.(exercise)}<p>${exercise.statement}</p></div>
    ${body(exercise)}
  </section>`;
  // A sheet has two pages, so that printing on both sides gives each student a leaf of their own.
  const half = Math.ceil(exercises.length / 2);
  const pages = side === "sheet" ? [exercises.slice(0, half), exercises.slice(half)] : [exercises];
  return html`<article class="paper ${side} ${isOnlyPrinted ? "only-printed" : ""}">${pages.map(
    (page) => html`<div class="page">
      <div class="running"><div class="top"><h2>${heading}${side === "key" ? ": key" : ""}</h2>
        ${side === "sheet" ? html`<span class="name">Name</span>` : nothing}<b>Version ${number}</b></div></div>
      ${page.length > 0 ? page.map(section) : html`<p class="note only-printed">This side is for your working.</p>`}
    </div>`,
  )}</article>`;
}
