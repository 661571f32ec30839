// The long sequence in rows. When the row width is a multiple of the period, the columns line up.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { Inputs, pointOf, prepare } from "../../ui/canvas.js";
import { slider } from "../../ui/controls.js";
import { renderError } from "../../ui/field.js";
import { clamp, grouped, range } from "../../ui/format.js";
import { drawNimberRows } from "../../ui/nimber.js";
import { numberBox } from "../../ui/number-box.js";
import { Query } from "../../ui/query.js";
import { heapAttribute, written } from "./heaps.js";

/** @import { Game, MexView } from "./mex-view.js" */
/** @import { Proved } from "./proof.js" */

const MOST_COLUMNS = 2048;
/** A prime, so that few periods line up before the reader has dragged. */
const COLUMNS = 37;
/** In ems. */
const HEIGHT = 15;
const LARGEST_CELL = 1.25;
const HANDLE = 1.6;

export class Carpet {
  /** @type {{ preperiod: bigint, period: number, saltus: bigint } | undefined} A period too long for a row may be rounded. */
  #cycle;
  /** @type {{ x: number, columns: number, cell: number } | undefined} Where a drag began. */
  #drag;
  /** @type {number | undefined} The place of the cell under the pointer. */
  #pointed;
  #inputs = new Inputs();
  #view;
  #cloth;

  /** @param {MexView} view */
  constructor(view) {
    this.#view = view;
    this.#cloth = new Query(
      view,
      async (
        { signal },
        /** @type {Game} */ game,
        /** @type {string} */ from,
        /** @type {number} */ columns,
        /** @type {number} */ rows,
        /** @type {number} */ count,
      ) => ({
        from: BigInt(from),
        columns,
        rows,
        nimbers: await call("nimbers", [...game, [BigInt(from), count]], { signal }),
      }),
    );
    view.addController(this);
  }

  get #columns() {
    return this.#view.whole("columns", 1, MOST_COLUMNS) ?? COLUMNS;
  }

  get #from() {
    return heapAttribute(this.#view, "from") ?? 0n;
  }

  /** The width of a cell. @param {number} columns */
  #cell(columns) {
    const { width, em } = this.#view.room;
    return Math.min(LARGEST_CELL * em, Math.max(width - HANDLE * em, 100) / columns);
  }

  /** @param {Game} game @param {Proved | undefined} cycle @param {number} reach how many heaps can be known */
  update(game, cycle, reach) {
    this.#cycle = cycle && { ...cycle, period: Number(cycle.period) };
    const rows = Math.round((HEIGHT * this.#view.room.em) / Math.max(this.#cell(this.#columns), 5));
    const count = clamp(reach - Number(this.#from), 1, this.#columns * rows);
    this.#cloth.ask(game, String(this.#from), this.#columns, rows, count);
  }

  hostUpdated() {
    const view = this.#view;
    const canvas = /** @type {HTMLCanvasElement | null} */ (
      view.renderRoot.querySelector(".carpet canvas")
    );
    const cloth = this.#cloth.value;
    if (
      !canvas ||
      !cloth ||
      !this.#inputs.changed(canvas, cloth, view.room, view.themeValue("ink"))
    )
      return;
    const { columns, rows, nimbers } = cloth;
    const [width, height] = [this.#cell(columns), HEIGHT * view.room.em];
    const lines = range(0, rows).map((row) => nimbers.subarray(row * columns, (row + 1) * columns));
    drawNimberRows(view, prepare(canvas, width * columns, height), lines, {
      left: 0,
      width,
      height: height / rows,
    });
  }

  /** A width that is dragged close to a multiple of a long period settles on it. @param {number} columns */
  #dragTo(columns) {
    const period = this.#cycle?.period ?? 1;
    const nearest = Math.max(Math.round(columns / period), 1) * period;
    const snaps = Math.abs(nearest - columns) <= Math.min(period / 12, columns / 25);
    this.#view.change({ columns: clamp(snaps ? nearest : Math.round(columns), 1, MOST_COLUMNS) });
  }

  /** @param {PointerEvent} event */
  #onHandle(event) {
    const handle = /** @type {HTMLElement} */ (event.currentTarget);
    if (event.type === "pointerdown") {
      handle.setPointerCapture(event.pointerId);
      const scale = handle.getBoundingClientRect().height / handle.offsetHeight;
      this.#drag = {
        x: event.clientX,
        columns: this.#columns,
        cell: this.#cell(this.#columns) * scale,
      };
    } else if (this.#drag && handle.hasPointerCapture(event.pointerId)) {
      this.#dragTo(this.#drag.columns + (event.clientX - this.#drag.x) / this.#drag.cell);
    }
  }

  /** @param {MouseEvent} event */
  #onCloth(event) {
    const cloth = this.#cloth.value;
    if (!cloth) return;
    const { x, y } = pointOf(event);
    const column = clamp(Math.floor(x / this.#cell(cloth.columns)), 0, cloth.columns - 1);
    const row = clamp(
      Math.floor((y * cloth.rows) / (HEIGHT * this.#view.room.em)),
      0,
      cloth.rows - 1,
    );
    this.#pointed = event.type === "pointerleave" ? undefined : row * cloth.columns + column;
    this.#view.requestUpdate();
  }

  #caption() {
    const [cloth, cycle] = [this.#cloth.value, this.#cycle];
    if (!cloth) return "";
    const { from, columns, nimbers } = cloth;
    if (this.#pointed !== undefined && this.#pointed < nimbers.length) {
      return `Heap ${written(from + BigInt(this.#pointed))} has ${this.#view.noun} ${nimbers[this.#pointed]}.`;
    }
    const heaps = `Heaps ${written(from)} to ${written(from + BigInt(nimbers.length - 1))}, ${grouped(columns)} to a row.`;
    if (cycle && cycle.period > MOST_COLUMNS) return `${heaps} The period is too long for one row.`;
    if (!cycle || columns % cycle.period > 0)
      return `${heaps} Change the row width until every row is the same.`;
    const start = cycle.preperiod > from ? ` from heap ${written(cycle.preperiod)} on` : "";
    const periods = columns / cycle.period;
    const rise = `each row is ${written(BigInt(periods) * cycle.saltus)} higher than the last`;
    return `${heaps} That is ${periods} × the period, so ${cycle.saltus ? rise : "the columns line up"}${start}.`;
  }

  render() {
    const [view, cycle, columns] = [this.#view, this.#cycle, this.#columns];
    const period = cycle && cycle.period <= MOST_COLUMNS ? cycle.period : undefined;
    const isAligned = period !== undefined && columns % period === 0;
    const snapped =
      period && period * clamp(Math.round(columns / period), 1, Math.floor(MOST_COLUMNS / period));
    const widest = Math.max(clamp(2.5 * (period ?? 0), 100, MOST_COLUMNS), columns);
    const onHandle = (/** @type {PointerEvent} */ event) => this.#onHandle(event);
    const onCloth = (/** @type {PointerEvent} */ event) => this.#onCloth(event);
    const skip = cycle && this.#from === 0n && cycle.preperiod > 2 * columns ? cycle.preperiod : 0;
    return html`<section class="carpet stack">
      <h2>The long sequence</h2>
      <div class="loom ${isAligned ? "aligned" : ""}" data-prevent-swipe>
        <canvas role="img" aria-label="The nimbers as coloured rows" @pointermove=${onCloth} @pointerleave=${onCloth}></canvas>
        <div class="handle" title="Drag to change the row width" @pointerdown=${onHandle} @pointermove=${onHandle}></div>
      </div>
      ${renderError(this.#cloth.error)}
      <p class="note caption">${this.#caption()}</p>
      <div class="row options">
        <label class="control"><span>Row width</span>${numberBox("Row width", columns, 1, MOST_COLUMNS, (columns) => view.change({ columns }))}</label>
        ${slider("Drag the row width", columns, 1, Math.floor(widest), (to) => (Math.abs(to - columns) > 1 ? this.#dragTo(to) : view.change({ columns: to })))}
        ${period ? html`<button type="button" @click=${() => view.change({ columns: snapped })}>Snap to the period</button>` : nothing}
        ${skip || this.#from ? html`<button type="button" @click=${() => view.change({ from: skip || null })}>${skip ? "Skip the preperiod" : "Start at heap 0"}</button>` : nothing}
      </div>
    </section>`;
  }
}
