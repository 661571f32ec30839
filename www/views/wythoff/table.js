// The grid as a MEX table: it fills one cell at a time, with the working for that cell.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { renderBoard } from "../../ui/board.js";
import { Inputs } from "../../ui/canvas.js";
import { renderError } from "../../ui/field.js";
import { grouped, listed, range, withRanges } from "../../ui/format.js";
import { renderCount } from "../../ui/ladder.js";
import { chip } from "../../ui/nimber.js";
import { named } from "../../ui/pieces.js";
import { Plane, windowAttributes } from "../../ui/plane/plane.js";
import { Query } from "../../ui/query.js";
import { nounFor, reachedBy } from "../../ui/sentences.js";
import { Stepper } from "../../ui/stepper.js";

/** @import { GridStep } from "../../engine/operations.js" */
/** @import { Scene } from "../../ui/plane/plane.js" */
/** @import { View } from "../../ui/view.js" */
/** @import { Picture, Square } from "./drawing.js" */
/** @import { Question } from "./grid.js" */

const MOST_LISTED = 24;

/** The cells of a square in the order in which they are filled, and the turn of each. @param {Square} square */
function inOrder({ side, order }) {
  const [cells, turns] = [new Uint32Array(side * side), new Uint32Array(side * side)];
  let turn = 0;
  for (const line of range(0, order === "diagonals" ? 2 * side - 1 : side))
    for (let along = 0; along < side; along++) {
      const [x, y] =
        order === "columns" ? [line, along] : [along, order === "rows" ? line : line - along];
      if (y < 0 || y >= side) continue;
      cells[turn] = y * side + x;
      turns[y * side + x] = turn++;
    }
  return { side, cells, turns };
}

export class Table {
  /** @type {number[] | undefined} The position in hand, while the table is on show. */
  cell;
  /** @type {ReturnType<typeof inOrder> | undefined} */
  #order;
  #inputs = new Inputs();
  #view;
  #step;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.plane = new Plane(view, windowAttributes(view));
    this.#step = new Query(
      view,
      ({ signal }, /** @type {Question} */ question, /** @type {number[]} */ cell) =>
        call("gridStep", [...question, cell], { signal }),
    );
    this.stepper = new Stepper(view, () => {
      if (!this.#order || !this.cell) return undefined;
      const [{ side, cells, turns }, [x, y]] = [this.#order, this.cell];
      return {
        at: Math.max(x, y) < side ? turns[y * side + x] : cells.length - 1,
        last: cells.length - 1,
        show: (turn) => this.#go({ x: cells[turn] % side, y: Math.floor(cells[turn] / side) }),
        isHeld: this.#step.isPending,
      };
    });
  }

  /** @param {{ x: number, y: number }} cell */
  #go({ x, y }) {
    this.cell = [x, y, ...(this.cell ?? []).slice(2)];
    this.#view.change({ cell: String(this.cell) });
  }

  /** @param {Question} question @param {Square | undefined} square */
  update(question, square) {
    if (!this.cell) return this.#step.clear();
    this.#step.ask(question, this.cell);
    if (this.#inputs.changed(square?.side, square?.order)) this.#order = square && inOrder(square);
  }

  get isPending() {
    return this.#step.isPending;
  }

  /** What the drawing needs of the step. @returns {Picture["step"]} */
  get step() {
    if (!this.#order || !this.cell) return undefined;
    const [{ side, turns }, [x, y, ...further], { at }] = [this.#order, this.cell, this.stepper];
    const options = (this.#step.fresh?.options ?? [])
      .flatMap(({ leaves }) => leaves.map((position) => position.map(Number)))
      .filter(([x, y, ...rest]) => Math.max(x, y) < side && String(rest) === String(further));
    const reached = new Set(options.map(([x, y]) => y * side + x));
    return {
      cell: { x, y },
      options: [...reached].map((cell) => ({ x: cell % side, y: Math.floor(cell / side) })),
      isLater: (x, y) => turns[y * side + x] > at,
    };
  }

  /** @param {number} side @param {Pick<Scene, "draw" | "inputs"> & { letters: string[], describe: (cell: number[]) => unknown }} scene */
  renderBoard(side, { describe, inputs = [], ...scene }) {
    const [x, y, ...further] = this.cell ?? [];
    return renderBoard(this.plane, {
      ...scene,
      inputs: [...inputs, String(this.cell), this.#step.fresh],
      label: `A MEX table of ${side} by ${side}, filled up to ${named(this.cell ?? [])}.`,
      side,
      home: { x, y },
      pick: (cell) => {
        this.stepper.stop();
        this.#go(cell);
      },
      describe: (cell) => [named([...cell, ...further]), describe(cell)],
    });
  }

  /** @param {boolean} isMisere */
  renderWorking(isMisere) {
    const step = this.#step.error ? undefined : this.#step.value;
    return html`${this.stepper.render(step ? sentenceFor(step, isMisere) : nothing)}${renderError(this.#step.error)}
      ${step ? renderOptions(step, isMisere) : nothing}`;
  }
}

/** @param {GridStep} step @param {boolean} isMisere */
function sentenceFor(step, isMisere) {
  const [{ position, nimber, options, more }, noun] = [step, nounFor({ is_misere: isMisere })];
  const [from, reached] = [named(position), reachedBy(step)];
  const last = html`<span class="whole">${chip(nimber)}.</span>`;
  const verdict =
    nimber === 0 ? ` So ${from} is a P-position: whoever must move from it loses.` : "";
  if (options.length === 0)
    return isMisere
      ? html`From ${from} there is no move. In misère play a player who cannot move has won, so its value is ${last}`
      : html`From ${from} there is no move, so nothing is reached and its nimber is ${last}${verdict}`;
  if (more)
    return html`From ${from} there are too many moves to list. The first ${noun} that none reaches is ${last}${verdict}`;
  return html`From ${from} the ${options.length > 1 ? "moves reach" : "only move reaches"} ${noun}${reached.length > 1 ? "s" : ""} ${listed(withRanges(reached))}. The first one missing is ${last}${verdict}`;
}

/** @param {GridStep} step @param {boolean} isMisere */
function renderOptions(step, isMisere) {
  const { options, more, nimber } = step;
  if (options.length === 0) return nothing;
  const hidden = options.length - MOST_LISTED;
  return html`<div class="card stack">
    <p class="label">Where the moves lead</p>
    <ul class="leads">
      ${options.slice(0, MOST_LISTED).map(({ leaves, nimber }) => html`<li>${leaves.map(named).join(" + ")} ${chip(nimber)}</li>`)}
      ${hidden > 0 ? html`<li class="note">and ${more ? "many" : grouped(hidden)} more</li>` : nothing}
    </ul>
    ${options.some(({ leaves }) => leaves.length > 1) ? html`<p class="note">Several positions are worth the XOR of their nimbers: add in binary, without carrying.</p>` : nothing}
    <p class="label">The first ${nounFor({ is_misere: isMisere })} not reached</p>
    ${renderCount(more ? [] : reachedBy(step), nimber)}
  </div>`;
}
