// A pasted or dropped list of games, as a sortable table.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { Status } from "../../engine/survey.js";
import { UNPINNED } from "../../ui/atlas/atlas-view.js";
import { iconButton } from "../../ui/controls.js";
import { renderError, textIn } from "../../ui/field.js";
import { counted, grouped, spaced } from "../../ui/format.js";
import { Query } from "../../ui/query.js";
import { chosenColumns, renderColumns } from "./columns.js";
import { isKept, isSafe } from "./kept-lists.js";
import { fetchList, LONGEST_IN_LINK, storeList } from "./long-lists.js";

/** @import { Runner } from "../../ui/atlas/runner.js" */

/** A longer list stays out of the text box, which would be slow to lay out. */
const LONGEST_IN_BOX = 200_000;
const LARGEST_FILE = 32 * 2 ** 20;
const PAGE = 50;
const BAD_ROWS_SHOWN = 100;

const HEADINGS = /** @type {const} */ ([
  ["line", "Line"],
  ["preperiod", "Preperiod"],
  ["period", "Period"],
  ["outcome_period", "Win/lose period"],
  ["max_nimber", "Largest nimber"],
]);
const SORTS = HEADINGS.flatMap(([key]) => [key, /** @type {const} */ (`-${key}`)]);

/** UTF-8, unless a byte-order mark announces UTF-16, as for the command. @param {File} file */
async function textOf(file) {
  if (file.size > LARGEST_FILE) {
    throw new Error(
      `“${file.name}” is too large: the limit in the page is 32 MB. “bricks sweep --sets” takes any size.`,
    );
  }
  // Unlike a TextDecoder, a FileReader heeds the mark.
  const reader = new FileReader();
  reader.readAsText(file, "utf-8");
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  if (reader.error) throw new Error(`Cannot read “${file.name}”: ${reader.error.message}`);
  const text = String(reader.result);
  await call("checkIsText", [file.name, text.slice(0, 100)]);
  return text;
}

/** The figures of a game that need not be a set. @param {string[]} cells as in a sweep's CSV */
function renderListed([preperiod, period, , outcomePeriod, maxNimber, , status, searched, saltus]) {
  const figure = (/** @type {string} */ digits) => digits && grouped(BigInt(digits));
  const note = (/** @type {string} */ text, /** @type {number} */ span) =>
    html`<td colspan=${span} class="number note" .style=${"white-space: normal"}>${text}</td>`;
  if (status === "aperiodic") return note("has no period", 4);
  if (status === "unknown") return note(`unknown after ${counted(BigInt(searched), "heap")}`, 4);
  // Huge figures would not fit their columns.
  if (period.length > 9 || preperiod.length > 9) {
    return note(`preperiod ${figure(preperiod)}, period ${figure(period)}`, 4);
  }
  const figures = saltus ? [preperiod, period] : [preperiod, period, outcomePeriod, maxNimber];
  return html`${figures.map((digits, index) => html`<td class="number" data-name=${HEADINGS[index + 1][1]}>${figure(digits)}</td>`)}
    ${saltus ? note(`nimbers rise by ${figure(saltus)} each period`, 2) : nothing}`;
}

/** @param {string} text */
const firstLine = (text) => /\S.*/.exec(text)?.[0];

export class ListTable {
  /** The text that the `list` attribute stands for. `sets` is then empty. */
  #longText = "";
  #storing = { isPending: false };
  /** How many texts have been given, and how many of those were taken up. */
  #typed = 0;
  #edits = 0;
  /** @type {Error | undefined} */
  #fileError;
  /** @type {{ key: string, cells: Uint32Array } | undefined} */
  #sorted;
  #view;
  #runner;
  /** @type {Query<[string[], boolean, string | null, string | null, number], import("../../engine/operations.js").List>} */
  #list;

  /** @param {import("./heatmap-view.js").HeatmapView} view @param {Runner} runner */
  constructor(view, runner) {
    this.#view = view;
    this.#runner = runner;
    this.#list = new Query(view, async ({ signal }, columns, carry, sets, list) => {
      const text = list && !sets ? await fetchList(list) : "";
      signal.throwIfAborted();
      if (!this.#storing.isPending) this.#longText = text;
      return call("readList", [sets || text, columns, carry], { signal });
    });
    for (const work of [this.#list, this.#storing]) view.intake.add(work);
    view.work.add(this.#storing);
  }

  /** Why a link would not show this list to someone else. */
  get caveat() {
    const list = this.#view.getAttribute("list");
    if (!list || !isKept(list)) return undefined;
    return isSafe(list)
      ? "This list is too long for a link, and is kept in this browser for a week. Save it as CSV to share it."
      : "This list is too long for a link, and the browser would not store it, so a reload will lose it. Save it as CSV.";
  }

  get #text() {
    return this.#view.getAttribute("sets") || this.#longText;
  }

  /** @param {string} text */
  async setText(text) {
    const [view, isLong] = [this.#view, text.length > LONGEST_IN_LINK];
    // Columns that were chosen under one header mean nothing under another.
    const isSameList = firstLine(text) === firstLine(this.#text);
    const columns = isSameList ? view.getAttribute("columns") : null;
    const typed = ++this.#typed;
    this.#storing.isPending = true;
    const list = isLong ? await storeList(text) : null;
    if (typed !== this.#typed) return;
    this.#storing.isPending = false;
    this.#longText = isLong ? text : "";
    this.#fileError = undefined;
    this.#edits++;
    view.change({ ...UNPINNED, sets: isLong ? "" : text, list, columns, row: null });
    view.requestUpdate();
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    try {
      this.setText(await textOf(file));
    } catch (error) {
      if (!this.#view.hasAttribute("sets")) this.#view.change({ ...UNPINNED, sets: "" });
      this.#fileError = /** @type {Error} */ (error);
      this.#view.requestUpdate();
    }
  }

  /** The list's results as CSV, in the order on show. @param {import("../../engine/survey.js").Survey} survey */
  csvOf(survey) {
    const { carriedNames, carried } = this.#list.value ?? {};
    const order = this.#order(this.#view.choice("sort", SORTS) ?? "line");
    return survey.csv({ order, carriedNames, carried });
  }

  /** Call in place of `update` while a family is on show. */
  clear() {
    this.#list.clear();
    this.#fileError = undefined;
    this.#longText = "";
  }

  update() {
    const view = this.#view;
    const [typed, stored] = [view.getAttribute("sets"), view.getAttribute("list")];
    this.#list.ask(chosenColumns(view), view.flag("carry"), typed, stored, this.#edits);
    const sets = this.#list.value?.sets;
    if (sets?.length) this.#runner.update(sets, sets.length);
    else this.#runner.clear();
  }

  /** The rows in the chosen order. Those with no proved period count as the greatest. @param {(typeof SORTS)[number]} sort */
  #order(sort) {
    const { survey, revision, isComplete } = this.#runner;
    const key = `${sort} ${this.#edits} ${survey?.size} ${isComplete || (survey?.size ?? 0) < 20_000 ? revision : ""}`;
    if (!survey || this.#sorted?.key === key) return this.#sorted?.cells ?? new Uint32Array();
    const name = /** @type {(typeof HEADINGS)[number][0]} */ (sort.replace("-", ""));
    const cells = new Uint32Array(survey.size).map((_, cell) => cell);
    if (name !== "line") {
      const values = new Uint32Array(survey.columns[name]).map((value, cell) =>
        survey.status[cell] === Status.Solved ? value : 2 ** 32 - 1,
      );
      cells.sort((a, b) => values[a] - values[b] || a - b);
    }
    this.#sorted = { key, cells: sort.startsWith("-") ? cells.reverse() : cells };
    return cells;
  }

  render() {
    const [text, bad] = [this.#text, this.#list.value?.bad ?? []];
    const isBoxed = text.length <= LONGEST_IN_BOX;
    const onFile = (/** @type {Event} */ event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      this.open(input.files?.[0]);
      // Otherwise choosing the same file again, once it is corrected, would be no change.
      input.value = "";
    };
    return html`<label class="stack"><span class="note">One set or other game a line. Paste from an editor or a spreadsheet, or drop a CSV or JSON file here.</span>
        <textarea rows="5" spellcheck="false" aria-label="List of sets" .value=${isBoxed ? text : ""}
          placeholder=${isBoxed ? "2, 4, 7\n3, 5, 9" : "This list is too long to edit here."}
          @input=${(/** @type {Event} */ event) => this.setText(textIn(event))}></textarea>
      </label>
      <input type="file" aria-label="Open a list of sets" @change=${onFile} />
      ${this.caveat && text ? html`<p class="note">${this.caveat}</p>` : nothing}
      ${renderError(this.#fileError ?? this.#list.error)}
      ${this.#list.value && text ? renderColumns(this.#view, this.#list.value, this.#list.isPending) : nothing}
      ${this.#list.value?.passedOver && text ? html`<p class="note">${this.#list.value.passedOver}</p>` : nothing}
      ${
        bad.length === 0
          ? nothing
          : html`<div class="alert bad-rows" role="alert" tabindex="0"><b>${counted(bad.length, "row")} left out.</b>
        ${bad.slice(0, BAD_ROWS_SHOWN).map(([line, cause]) => html`<p>Line ${line}: ${cause}</p>`)}
        ${bad.length > BAD_ROWS_SHOWN ? "…" : nothing}</div>`
      }
      ${this.#renderTable()}`;
  }

  #renderTable() {
    const [list, survey] = [this.#list.value, this.#runner.survey];
    const sort = this.#view.choice("sort", SORTS) ?? "line";
    if (!list || !survey) return nothing;
    const row = Math.min(this.#view.whole("row", 0, 2 ** 32) ?? 0, survey.size - 1);
    const first = row - (row % PAGE);
    const turn = (/** @type {number} */ page) => this.#view.change({ row: page * PAGE || null });
    const [line, ...figures] = HEADINGS.map(([key, name]) => {
      const direction = sort === key ? "ascending" : sort === `-${key}` ? "descending" : "none";
      const choose = () => {
        this.#view.change({
          row: null,
          sort:
            direction === "descending" || (direction === "none" && key === "line")
              ? key
              : `-${key}`,
        });
      };
      return html`<th class="number" aria-sort=${direction}><button type="button" class="link" @click=${choose}>${name}</button></th>`;
    });
    const cellsOf = (/** @type {number} */ cell) => {
      const listed = survey.listed.get(cell);
      if (listed) return renderListed(listed);
      if (survey.status[cell] === Status.Solved) {
        return HEADINGS.map(([key, name]) =>
          key === "line"
            ? nothing
            : html`<td class="number" data-name=${name}>${grouped(survey.columns[key][cell])}</td>`,
        );
      }
      const text =
        survey.status[cell] === Status.Unknown
          ? `unknown after ${counted(survey.columns.searched[cell], "heap")}`
          : "…";
      return html`<td colspan="4" class="number note">${text}</td>`;
    };
    return html`<div class="sheet sets"><table>
        <thead><tr>${line}<th>Game</th>${figures}${list.carriedNames.map((name) => html`<th class="carried">${name}</th>`)}</tr></thead>
        <tbody>${[...this.#order(sort).subarray(first, first + PAGE)].map(
          (cell) => html`<tr>
          <td class="number note" data-name="Line">${list.lines[cell]}</td>
          <td><button type="button" class="link" @click=${() => this.#view.pinSet(list.sets[cell])}>${spaced(list.sets[cell])}</button></td>
          ${cellsOf(cell)}
          ${list.carried[cell]?.map((text, index) => html`<td class="carried" data-name=${list.carriedNames[index]} title=${text}>${text}</td>`)}
        </tr>`,
        )}</tbody>
      </table></div>
      ${
        survey.size <= PAGE
          ? nothing
          : html`<div class="row">
        ${iconButton("back", "Earlier rows", () => turn(first / PAGE - 1), { isOff: first === 0 })}
        ${iconButton("forward", "Later rows", () => turn(first / PAGE + 1), { isOff: first + PAGE >= survey.size })}
        <span class="note">${grouped(first + 1)} to ${grouped(Math.min(first + PAGE, survey.size))} of ${grouped(survey.size)}</span>
      </div>`
      }`;
  }
}
