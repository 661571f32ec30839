// A family of one variable: a figure plotted against it, and its sequences stacked as rows.

import { html, nothing } from "lit";
import { Status } from "../../engine/survey.js";
import { Inputs, pointOf, prepare } from "../canvas.js";
import { handleKey, slider } from "../controls.js";
import { clamp, range } from "../format.js";
import { drawNimberRows } from "../nimber.js";
import { drawAxes, margins, penOf, roundNumbers } from "../plane/axes.js";
import { Query } from "../query.js";
import { css } from "./measures.js";

/** @import { Axis } from "../../engine/operations.js" */
/** @import { Survey } from "../../engine/survey.js" */
/** @import { AtlasView } from "./atlas-view.js" */
/** @import { Picture } from "./painter.js" */

const MOST_ROWS = 64;

export class LineFigure {
  /** @type {number | undefined} The cell under the pointer or the keyboard's cursor. */
  pointed;
  /** @type {Axis} */
  #axis = { name: "", first: 0, len: 1 };
  /** @type {Picture | undefined} */
  #picture;
  /** @type {Survey | undefined} */
  #survey;
  #inputs = new Inputs();
  #view;
  #sequences;

  /** @param {AtlasView} view */
  constructor(view) {
    this.#view = view;
    this.#sequences = new Query(
      view,
      async (
        { signal },
        /** @type {string} */ _map,
        /** @type {number[]} */ cells,
        /** @type {number} */ count,
      ) => this.#survey?.glimpses(cells, count, signal),
    );
    view.addController(this);
  }

  /** Which sequences are stacked, and the size of their cells. */
  get #rows() {
    const { figureWidth, room } = this.#view;
    const count = Math.min(this.#axis.len, MOST_ROWS);
    const first = clamp(this.#view.whole("row", 0, 2 ** 22) ?? 0, 0, this.#axis.len - count);
    const { left } = margins(room.em, String(this.#axis.first + this.#axis.len).length);
    const height = clamp(Math.floor((20 * room.em) / count), 5, room.em);
    const width = count > 16 ? 5 : height;
    return {
      first,
      count,
      left,
      height,
      width,
      heaps: Math.floor((figureWidth - left - 4) / width),
    };
  }

  /** @param {string} map what is being solved @param {Axis} axis @param {Survey | undefined} survey @param {Picture | undefined} picture */
  update(map, axis, survey, picture) {
    this.#axis = axis;
    this.#survey = survey;
    this.#picture =
      picture?.image.width === axis.len && picture.image.height === 1 ? picture : undefined;
    const { first, count, heaps } = this.#rows;
    this.#sequences.ask(map, range(first, count), heaps);
  }

  /** @param {number} width */
  #plot(width, pen = penOf(this.#view)) {
    const [picture, axis] = [this.#picture, this.#axis];
    // Classes have no size, so the dots stand at the period and the class colours them.
    const isPeriod = !picture || picture.measure.classes;
    const values = picture?.survey.columns[isPeriod ? "period" : picture.measure.column] ?? [];
    const format = isPeriod ? String : picture.measure.format;
    const isSolved = (/** @type {number} */ cell) => picture?.survey.status[cell] === Status.Solved;
    const { alarms = [], signs = [], column = "period" } = picture?.measure ?? {};
    const codes = picture?.survey.columns[column] ?? [];
    const isAlarm = (/** @type {number} */ cell) => isSolved(cell) && alarms.includes(codes[cell]);
    let most = 1;
    for (let cell = 0; cell < values.length; cell++)
      if (isSolved(cell)) most = Math.max(most, values[cell]);
    const { left, bottom } = margins(pen.em, format(most).length);
    const box = { left, top: 0, width: width - left - 4, height: Math.round(width * 0.45) };
    const stretch = picture?.scale === "log" && !isPeriod ? Math.log1p : Number;
    const xOf = (/** @type {number} */ cell) => left + ((cell + 0.5) * box.width) / axis.len;
    const yOf = (/** @type {number} */ value) =>
      box.height - 6 - (stretch(value) / stretch(most)) * (box.height - 18);
    const levels =
      stretch === Number
        ? roundNumbers(0, most, 6)
        : range(0, String(most).length).map((power) => 10 ** power);
    /** @param {CanvasRenderingContext2D} context */
    const draw = (context) => {
      context.fillStyle = pen.wash;
      context.fillRect(box.left, box.top, box.width, box.height);
      context.fillStyle = pen.paper;
      for (const level of levels) context.fillRect(box.left, Math.round(yOf(level)), box.width, 1);
      const radius = clamp(box.width / axis.len / 2, 1, 4);
      // Of very many members, a sample already fills every pixel.
      const stride = Math.ceil(axis.len / 20_000) | 1;
      Object.assign(context, { strokeStyle: pen.muted, lineWidth: 0.6 });
      for (let cell = 0; picture && cell < axis.len; cell += stride) {
        if (!isSolved(cell) && picture.survey.status[cell] !== Status.Unknown) continue;
        if (isAlarm(cell)) continue;
        context.fillStyle = css(picture.image.data.subarray(4 * cell));
        context.beginPath();
        context.arc(xOf(cell), isSolved(cell) ? yOf(values[cell]) : 5, radius, 0, 2 * Math.PI);
        context.fill();
        if (radius > 2) context.stroke();
      }
      Object.assign(context, {
        font: `700 ${pen.em * 1.1}px ${pen.font}`,
        textAlign: "center",
        textBaseline: "middle",
      });
      // Alarms are never sampled away: each column of pixels shows its first.
      for (let cell = 0, drawn = -1; picture && alarms.length > 0 && cell < axis.len; cell++) {
        if (xOf(cell) < drawn + 1 || !isAlarm(cell)) continue;
        drawn = xOf(cell);
        context.fillStyle = css(picture.image.data.subarray(4 * cell));
        context.fillText(signs[codes[cell]], drawn, yOf(values[cell]));
      }
      const across = roundNumbers(axis.first, axis.first + axis.len - 1, box.width / (pen.em * 4));
      drawAxes(
        context,
        pen,
        box,
        {
          title: axis.name,
          ticks: across.map((value) => [xOf(value - axis.first), String(value)]),
        },
        {
          title: isPeriod ? "Period" : picture.measure.name,
          ticks: levels.map((value) => [yOf(value), format(value)]),
        },
      );
    };
    return { width, height: box.height + bottom, draw, box, xOf };
  }

  /** @param {number} width @param {import("../plane/axes.js").Pen} pen */
  forExport(width, pen) {
    return this.#plot(width, pen);
  }

  hostUpdated() {
    const view = this.#view;
    const [plotCanvas, rowsCanvas] = /** @type {NodeListOf<HTMLCanvasElement>} */ (
      view.renderRoot.querySelectorAll("canvas.line")
    );
    const [marked, sequences] = [this.pointed ?? view.pinned, this.#sequences.value];
    if (
      !plotCanvas ||
      !this.#inputs.changed(
        plotCanvas,
        this.#picture,
        sequences,
        marked,
        view.figureWidth,
        view.themeValue("ink"),
      )
    )
      return;
    const pen = penOf(view);
    const plot = this.#plot(view.figureWidth);
    const context = prepare(plotCanvas, plot.width, plot.height);
    plot.draw(context);
    context.fillStyle = pen.accent;
    if (marked !== undefined) context.fillRect(plot.xOf(marked) - 0.5, 0, 1, plot.box.height);

    const { first, count, left, width, height, heaps } = this.#rows;
    const box = { left, top: 0, width: heaps * width, height: count * height };
    const stack = prepare(rowsCanvas, view.figureWidth, box.height + margins(pen.em, 0).bottom);
    drawNimberRows(view, stack, sequences?.map((glimpse) => glimpse?.nimbers ?? []) ?? [], {
      left,
      width,
      height,
    });
    const least = this.#axis.first + first;
    drawAxes(
      stack,
      pen,
      box,
      {
        title: "heap",
        ticks: roundNumbers(0, heaps - 1, box.width / (pen.em * 4)).map((heap) => [
          left + (heap + 0.5) * width,
          String(heap),
        ]),
      },
      {
        title: this.#axis.name,
        ticks: roundNumbers(least, least + count - 1, 8).map((value) => [
          (value - least + 0.5) * height,
          String(value),
        ]),
      },
    );
    Object.assign(stack, { strokeStyle: pen.accent, lineWidth: 2 });
    if (marked !== undefined && marked >= first && marked < first + count)
      stack.strokeRect(left, (marked - first) * height, box.width, height);
  }

  /** @param {number | undefined} cell */
  #point(cell) {
    if (cell !== this.pointed) this.#view.requestUpdate();
    this.pointed = cell;
  }

  /** @param {string} label @param {(event: MouseEvent) => number} cellAt */
  #renderCanvas(label, cellAt) {
    const view = this.#view;
    const within = (/** @type {number} */ cell) => clamp(Math.floor(cell), 0, this.#axis.len - 1);
    const walk = (/** @type {number} */ by) => () =>
      this.#point(within((this.pointed ?? view.pinned ?? -by) + by));
    const keys = {
      ArrowLeft: walk(-1),
      ArrowUp: walk(-1),
      ArrowRight: walk(1),
      ArrowDown: walk(1),
      Enter: () => view.pinCell(this.pointed),
    };
    return html`<canvas class="line" tabindex="0" role="application"
      aria-label="${label}. The arrow keys move between sets, and Enter pins one."
      @pointermove=${(/** @type {MouseEvent} */ event) => this.#point(within(cellAt(event)))}
      @click=${(/** @type {MouseEvent} */ event) => view.pinCell(within(cellAt(event)))}
      @pointerleave=${() => this.#point(undefined)} @blur=${() => this.#point(undefined)}
      @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, keys)}></canvas>`;
  }

  /** @param {unknown} legend */
  render(legend) {
    const { first, count, height } = this.#rows;
    const { name, len } = this.#axis;
    return html`${this.#renderCanvas(`A plot against ${name}`, (event) => {
      const { box } = this.#plot(this.#view.figureWidth);
      return ((pointOf(event).x - box.left) * len) / box.width;
    })}
      ${legend}
      <p class="label">The sequences, one to a row, in the colours of their nimbers</p>
      ${this.#renderCanvas("The sequences as rows", (event) => first + Math.min(pointOf(event).y / height, count - 1))}
      ${
        len > count
          ? html`<label class="control"><span>Rows from ${name} = ${this.#axis.first + first}</span>
        ${slider("First row", first, 0, len - count, (row) => this.#view.change({ row: row || null }))}</label>`
          : nothing
      }`;
  }

  renderTools() {
    return nothing;
  }
}
