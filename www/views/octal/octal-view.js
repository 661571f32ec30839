// <bricks-octal>: a map of every octal code of up to three digits.

import { html, nothing, svg } from "lit";
import { BricksError } from "../../engine/error.js";
import { call } from "../../engine/pool.js";
import { menu } from "../../ui/controls.js";
import { Field, renderError } from "../../ui/field.js";
import { counted, grouped, range } from "../../ui/format.js";
import { renderLegend } from "../../ui/plane/legend.js";
import { Plane, planeStyles } from "../../ui/plane/plane.js";
import { Query } from "../../ui/query.js";
import { linkTo } from "../../ui/site.js";
import { View } from "../../ui/view.js";
import styles from "./octal.css";
import { codeAt, found, solveCodes } from "./solving.js";

/** @import { Point } from "../../ui/plane/viewport.js" */
/** @typedef {{ first: number, step: number, plane: Plane }} Panel */

const FALLBACK = { text: ".77", digits: [0, 7, 7] };
const DIGITS = range(0, 8);
const COLORS = /** @type {const} */ (["period", "preperiod"]);
/** From this width, in ems, the readout stands beside the first map. The stylesheet has the same. */
const WIDE = 38;
/** The least value of each shade after the first. */
const SHADES = [2, 10, 30, 100, 1000];
/** Viridis, as in the heatmap. */
const SHADE_COLORS = ["#440154", "#414487", "#2a788e", "#22a884", "#7ad151", "#fde725"];

const shadeOf = (/** @type {number} */ value) => SHADES.filter((least) => value >= least).length;

/** The rows of a panel read downwards. */
const CELLS = range(0, 64).map((place) => ({ x: place % 8, y: 7 - Math.floor(place / 8) }));
/** @param {Panel} panel @param {Point} cell */
const indexAt = ({ first, step }, { x, y }) => first + ((7 - y) * 8 + x) * step;

/** @param {(typeof COLORS)[number]} color @returns {import("../../ui/plane/legend.js").Legend} */
function legendOf(color) {
  const least = [color === "period" ? 1 : 0, ...SHADES];
  const spanOf = (/** @type {number} */ shade) =>
    shade === SHADES.length
      ? "1,000+"
      : [...new Set([least[shade], least[shade + 1] - 1])].join("–");
  /** @type {[string, string][]} */
  const swatches = SHADE_COLORS.map((fill, shade) => [spanOf(shade), fill]);
  const title = color === "period" ? "Period" : "Preperiod";
  return { title, swatches: [...swatches, ["? unknown", "var(--absent)"]] };
}

/** @param {string} text @param {AbortSignal} signal */
async function readCode(text, signal) {
  const game = await call("describe", [text], { signal });
  if (game.digits.length > 0 && game.digits.length <= 4) return game;
  throw new BricksError(
    "invalid",
    "The map has the octal codes of up to three digits, such as .137.",
  );
}

export class OctalView extends View {
  static keys = ["code", "color"];
  static parts = ["two", "three"];
  static slideParts = ["two"];
  static styles = [planeStyles, styles];

  /** Each panel has 64 codes, `step` apart: first those of two digits, then those of three. */
  #panels = [[0, 8], ...DIGITS.map((digit) => [digit * 64, 1])].map(([first, step]) => ({
    first,
    step,
    plane: new Plane(this),
  }));
  #field = new Field(this, { key: "code", fallback: FALLBACK.text, read: readCode });
  /** The usual name of each code, by the digit before the point and then by its index. */
  #names = new Query(this, async ({ signal }) => ({
    ".": await call("octalCodes", [0], { signal }),
    "4.": await call("octalCodes", [4], { signal }),
  }));
  #lastChosen = 0;
  #survey = new Query(this, solveCodes);
  #rules = new Query(this, ({ signal }, /** @type {string} */ code) =>
    call("describe", [code], { signal }),
  );

  /** @returns {Record<string, string>} */
  get state() {
    return { code: FALLBACK.text, color: "period", ...super.state };
  }

  get #chosen() {
    const [before, ...after] = (this.#field.value ?? FALLBACK).digits;
    const index = range(0, 3).reduce((index, place) => 8 * index + (after[place] ?? 0), 0);
    return {
      point: before === 0 ? /** @type {const} */ (".") : /** @type {const} */ ("4."),
      index,
    };
  }

  /** @param {number} index */
  #nameOf(index, point = this.#chosen.point) {
    return this.#names.value?.[point][index] ?? "";
  }

  /** Whether it is known which map to show. */
  get #isRead() {
    return Boolean(
      this.#names.value && (this.#field.value || !this.#field.isPending || this.#rules.value),
    );
  }

  get #color() {
    return this.choice("color", COLORS) ?? "period";
  }

  willUpdate() {
    this.#field.update();
    // Where the engine could not start, the box says so, and offers to try again.
    if (this.#field.isPending && this.#names.error) this.#names.clear();
    this.#names.ask();
    if (!this.#isRead) return;
    // A code that is typed or chosen takes over from a pointer that rests on another.
    if (this.#chosen.index !== this.#lastChosen && this.#inView !== this.#chosen.index)
      for (const { plane } of this.#panels) plane.release();
    this.#lastChosen = this.#chosen.index;
    const [{ point, index }, step] = [this.#chosen, this.shows("three") ? 1 : 8];
    // The chosen code is solved even when no map on show has it.
    this.#survey.ask(point, step, index % step === 0 ? 0 : index);
    this.#rules.ask(this.#nameOf(this.#inView));
  }

  /** The index of the code under the pointer or the keyboard's cursor, or else of the chosen one. */
  get #inView() {
    const panel = this.#panels.find(({ plane }) => plane.pointed);
    return panel?.plane.pointed ? indexAt(panel, panel.plane.pointed) : this.#chosen.index;
  }

  /** @param {Panel} panel */
  #renderPanel(panel) {
    const [{ point, index: chosen }, { first, step, plane }] = [this.#chosen, panel];
    const cell = (/** @type {Point} */ { x, y }) => {
      const code = codeAt(point, indexAt(panel, { x, y }));
      const answer = found.get(code);
      const value = answer?.status === "periodic" ? answer[this.#color] : undefined;
      const text =
        value === undefined ? "?" : value < 1000 ? value : `${Math.floor(value / 1000)}k`;
      const shade = value === undefined ? undefined : shadeOf(value);
      const kind =
        shade === undefined ? (answer ? "unknown" : "waiting") : shade < 3 ? "dark" : "light";
      return svg`<g class=${kind} data-code=${this.#nameOf(indexAt(panel, { x, y }))} transform="translate(${x + 0.5} ${y + 0.5}) scale(.025 -.025)">
        <rect x="-19" y="-19" width="38" height="38" rx="3" fill=${shade === undefined ? nothing : SHADE_COLORS[shade]} /><text>${answer && text}</text></g>`;
    };
    const rowName = (/** @type {number} */ y) =>
      codeAt(point, indexAt(panel, { x: 0, y })).slice(0, step > 1 ? -2 : -1);
    return plane.render({
      label: `Codes ${step > 1 ? "of two digits" : `that start ${point}${first / 64}`}. The arrow keys choose a code.`,
      x: { len: 8 },
      y: { len: 8, label: rowName },
      layers: CELLS.map(cell),
      pinned: CELLS.find((cell) => indexAt(panel, cell) === chosen),
      pick: (cell) => {
        this.change({ code: this.#nameOf(indexAt(panel, cell)) });
        // The codes of three digits have their answer in their heading, which stays in sight.
        if (step > 1 && this.room.width < WIDE * this.room.em) this.bringIntoSight(".readout");
      },
      picksByArrows: true,
    });
  }

  /** The code in view, with what is known of it. */
  #headline() {
    const index = this.#inView;
    const [answer, game] = [found.get(codeAt(this.#chosen.point, index)), this.#nameOf(index)];
    const result =
      answer?.status === "periodic"
        ? html`has <em>period ${grouped(answer.period)}</em> and <em>preperiod ${grouped(answer.preperiod)}</em>`
        : answer && html`is <em>unknown after ${counted(answer.searched, "heap")}</em>`;
    return { answer, game, line: html`${game} ${result ?? "is being worked out…"}` };
  }

  #renderLinks() {
    const { answer, game } = this.#headline();
    const links = [
      [
        answer?.status === "unknown" ? "Search further in its MEX table" : "Its MEX table",
        linkTo("mex", { game }),
      ],
      ["Play it", linkTo("play", { position: `${game}(12)`, solution: "off" })],
    ];
    return html`<p class="row">${links.map(([name, link]) => (link ? html`<a href=${link}>${name}</a>` : nothing))}</p>`;
  }

  #renderReadout() {
    return html`<div class="readout card stack">
      <div class="stack" role="status"><h2>${this.#headline().line}</h2><p>${this.#rules.value?.rules}</p></div>
      ${this.#renderLinks()}
    </div>`;
  }

  render() {
    const { point, index } = this.#chosen;
    if (!this.#isRead) return html`<div class="view">${this.#field.renderError()}</div>`;
    const answers = [...found]
      .filter(([code]) => code.startsWith(point) && (this.shows("three") || code.endsWith("0")))
      .map(([, answer]) => answer);
    const unknown = answers.filter((answer) => answer.status === "unknown").length;
    const [two, ...three] = this.#panels;
    return html`<div class="view">
      ${this.renderProblems()}${renderError(this.#survey.error)}
      <div class="top">
        ${this.shows("two") ? html`<section class="two stack"><h2>Two digits</h2>${this.#renderPanel(two)}</section>` : nothing}
        <div class="stack">
          <div class="options row">
            <label class="control"><span>Code</span>${this.#field.renderInput(".137")}</label>
            ${menu(
              "Colour by",
              COLORS.map((color) => [color, color]),
              this.#color,
              (color) => this.change({ color }),
            )}
            ${menu(
              "Before the point",
              [
                [".", "0"],
                ["4.", "4: may split and take nothing"],
              ],
              point,
              (to) => this.change({ code: this.#nameOf(index, to === "." ? to : "4.") }),
            )}
          </div>
          ${this.#field.renderError()}
          ${renderLegend(legendOf(this.#color))}
          <p class="note">${this.#survey.isPending ? "So far, " : ""}${counted(answers.length - unknown, "period")} proved, and ${unknown} unknown after a short search.
            Each square is one game. Its code is the digit of its row, then the digit of its column.</p>
          ${this.#renderReadout()}
        </div>
      </div>
      ${
        this.shows("three")
          ? html`<section><div class="following"><h2>Three digits <small aria-hidden="true">${this.#headline().line}</small></h2>${this.#renderLinks()}</div><div class="three">${three.map((panel) => this.#renderPanel(panel))}</div></section>`
          : nothing
      }
    </div>`;
  }
}
