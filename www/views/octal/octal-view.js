// <bricks-octal>: a map of every octal code of up to three digits.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { handleKey, menu } from "../../ui/controls.js";
import { renderError } from "../../ui/field.js";
import { counted, grouped, range } from "../../ui/format.js";
import { Query } from "../../ui/query.js";
import { linkTo } from "../../ui/site.js";
import { View } from "../../ui/view.js";
import styles from "./octal.css";
import { codeAt, found, solveCodes } from "./solving.js";

const CODE = /^0?(4?\.)([0-7]{1,3})$/;
const EXPECTED = "an octal code of up to three digits, such as .137";
const DIGITS = range(0, 8);
const COLORS = /** @type {const} */ (["period", "preperiod"]);
/** The least value of each shade after the first. */
const SHADES = [2, 10, 30, 100, 1000];

/** A code as it is usually written. @param {string} code */
const short = (code) => code.replace(/(\..)0?0$|0$/, "$1");
const shadeOf = (/** @type {number} */ value) => SHADES.filter((least) => value >= least).length;

export class OctalView extends View {
  static keys = ["code", "color"];
  static parts = ["two", "three"];
  static slideParts = ["two"];
  static styles = [styles];

  /** @type {string | undefined} */
  #pointed;
  #survey = new Query(this, solveCodes);
  #rules = new Query(this, ({ signal }, /** @type {string} */ code) =>
    call("describe", [code], { signal }),
  );

  /** @returns {Record<string, string>} */
  get state() {
    return { code: ".77", color: "period", ...super.state };
  }

  get #chosen() {
    const read = (/** @type {string} */ text) => CODE.exec(text) ?? undefined;
    const [, point = ".", digits = "77"] = this.attribute("code", EXPECTED, read) ?? [];
    return {
      point,
      index: Number.parseInt(digits.padEnd(3, "0"), 8),
      code: point + digits.padEnd(3, "0"),
    };
  }

  get #color() {
    return this.choice("color", COLORS) ?? "period";
  }

  willUpdate() {
    this.#survey.ask(this.#chosen.point, this.shows("three") ? 1 : 8);
    this.#rules.ask(this.#pointed ?? this.#chosen.code);
  }

  /** @param {string | undefined} code */
  #point(code) {
    if (code === this.#pointed) return;
    this.#pointed = code;
    this.requestUpdate();
  }

  /** @param {HTMLInputElement} box */
  #type(box) {
    if (box.reportValidity()) this.change({ code: box.value });
  }

  /** A table of 64 codes, `step` apart. @param {string} caption @param {number} first @param {number} step */
  #renderPanel(caption, first, step) {
    const { point, index: chosen } = this.#chosen;
    const cell = (/** @type {number} */ index) => {
      const [code, answer] = [codeAt(point, index), found.get(codeAt(point, index))];
      const value = answer?.status === "periodic" ? answer[this.#color] : undefined;
      const text =
        value === undefined ? "?" : value < 1000 ? value : `${Math.floor(value / 1000)}k`;
      const kind = value === undefined ? answer && "unknown" : `shade-${shadeOf(value)}`;
      return html`<td class="${kind} ${index === chosen ? "chosen" : ""}" title=${short(code)}
        @pointerenter=${() => this.#point(code)} @click=${() => this.change({ code: short(code) })}>${answer && text}</td>`;
    };
    const place = (chosen - first) / step;
    const move = (/** @type {number} */ by) => () => {
      const to = Number.isInteger(place) && place >= 0 && place < 64 ? (place + by + 64) % 64 : 0;
      this.#pointed = undefined;
      this.change({ code: short(codeAt(point, first + to * step)) });
    };
    const keys = {
      ArrowLeft: move(-1),
      ArrowRight: move(1),
      ArrowUp: move(-8),
      ArrowDown: move(8),
    };
    const rowName = (/** @type {number} */ row) =>
      codeAt(point, first + row * 8 * step).slice(0, step > 1 ? -2 : -1);
    return html`<table tabindex="0" aria-label="${caption}. The arrow keys choose a code." @pointerleave=${() => this.#point(undefined)}
      @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, keys)}>
      <tr><td></td>${DIGITS.map((digit) => html`<th scope="col">${digit}</th>`)}</tr>
      ${DIGITS.map((row) => html`<tr><th scope="row">${rowName(row)}</th>${DIGITS.map((column) => cell(first + (row * 8 + column) * step))}</tr>`)}
    </table>`;
  }

  /** The code in view, with what is known of it. */
  #headline() {
    const code = this.#pointed ?? this.#chosen.code;
    const [answer, game] = [found.get(code), short(code)];
    const result =
      answer?.status === "periodic"
        ? html`has <em>period ${grouped(answer.period)}</em> and <em>preperiod ${grouped(answer.preperiod)}</em>`
        : answer && html`is <em>unknown after ${counted(answer.searched, "heap")}</em>`;
    return { answer, game, line: html`${game} ${result ?? "is being worked out…"}` };
  }

  #renderReadout() {
    const { answer, game, line } = this.#headline();
    const links = [
      [
        answer?.status === "unknown" ? "Search further in its MEX table" : "Its MEX table",
        linkTo("mex", { game }),
      ],
      ["Play it", linkTo("play", { position: `${game}(12)`, solution: "off" })],
    ];
    return html`<div class="readout card stack">
      <div class="stack" role="status"><h2>${line}</h2><p>${this.#rules.value?.rules}</p></div>
      <p class="row">${links.map(([name, link]) => (link ? html`<a href=${link}>${name}</a>` : nothing))}</p>
    </div>`;
  }

  render() {
    const { point, code } = this.#chosen;
    const answers = [...found]
      .filter(([code]) => code.startsWith(point))
      .map(([, answer]) => answer);
    const unknown = answers.filter((answer) => answer.status === "unknown").length;
    const least = [this.#color === "period" ? 1 : 0, ...SHADES];
    const spanOf = (/** @type {number} */ shade) =>
      shade === SHADES.length
        ? "1,000+"
        : [...new Set([least[shade], least[shade + 1] - 1])].join("–");
    return html`<div class="view">
      ${this.renderProblems()}${renderError(this.#survey.error)}
      <div class="top">
        ${this.shows("two") ? html`<section class="two stack"><h2>Two digits</h2>${this.#renderPanel("Codes of two digits", 0, 8)}</section>` : nothing}
        <div class="stack">
          <div class="options row">
            <label class="control"><span>Code</span><input class="notation" size="5" required pattern=${CODE.source} title=${EXPECTED} .value=${short(code)} @change=${(/** @type {Event} */ event) => this.#type(/** @type {HTMLInputElement} */ (event.currentTarget))} /></label>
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
                ["4.", "4: split freely"],
              ],
              point,
              (to) => this.change({ code: short(code.replace(point, to)) }),
            )}
          </div>
          <p class="legend chips">${least.map((_, shade) => html`<span class="shade-${shade}">${spanOf(shade)}</span>`)}<span class="unknown">? unknown</span></p>
          <p class="note">${this.#survey.isPending ? "So far, " : ""}${counted(answers.length - unknown, "period")} proved, and ${unknown} unknown after a short search.
            A code is its row followed by its column.</p>
          ${this.#renderReadout()}
        </div>
      </div>
      ${
        this.shows("three")
          ? html`<section class="stack"><h2 class="following">Three digits <small aria-hidden="true">${this.#headline().line}</small></h2><div class="three">${DIGITS.map((digit) => this.#renderPanel(`Codes that start ${point}${digit}`, digit * 64, 1))}</div></section>`
          : nothing
      }
    </div>`;
  }
}
