// Save PNG, SVG and CSV. A file is of the input on screen, and so waits for that input's result.

import { html, nothing } from "lit";
import { legendOf } from "../../ui/atlas/legend.js";
import { SCALE_NAMES } from "../../ui/atlas/measures.js";
import { download } from "../../ui/download.js";
import { renderError } from "../../ui/field.js";
import { PRINT_PEN, penOf } from "../../ui/plane/axes.js";
import { toPng, toSvg } from "../../ui/plane/sheet.js";

/** @import { Survey } from "../../engine/survey.js" */
/** @typedef {"PNG" | "SVG" | "CSV"} Format */

const WIDTHS = { PNG: 1100, SVG: 720 };
/** More cells to a side would make an SVG too large for a paper. */
const MOST_SVG_CELLS = 128;

export class Saving {
  /** @type {Map<Format, Survey | undefined>} What was asked for, with its survey once that is known. */
  #waiting = new Map();
  /** @type {{ error: Error, state: string } | undefined} It is shown only while the view is as it was then. */
  #failure;
  #view;
  #csvOf;

  /**
   * @param {import("../../ui/atlas/atlas-view.js").AtlasView} view
   * @param {(survey: Survey) => Promise<Blob | undefined>} csvOf
   */
  constructor(view, csvOf) {
    this.#csvOf = csvOf;
    this.#view = view;
    view.addController(this);
  }

  /** Asking again withdraws the request. @param {Format} format */
  #ask(format) {
    if (!this.#waiting.delete(format)) this.#waiting.set(format, undefined);
    this.#failure = undefined;
    this.#view.film.stop();
    this.#view.requestUpdate();
  }

  hostUpdated() {
    const view = this.#view;
    if (!view.isCurrent) return;
    const { survey, hasFailed, isComplete } = view.runner;
    for (const [format, wanted = survey] of this.#waiting) {
      this.#waiting.set(format, wanted);
      const isLost =
        !survey || survey !== wanted || hasFailed || (format !== "CSV" && view.mapError);
      if (!isLost && !(format === "CSV" ? isComplete : !view.isBusy)) continue;
      this.#waiting.delete(format);
      view.requestUpdate();
      if (isLost) continue;
      (format === "CSV" ? this.#saveCsv(survey) : this.#savePicture(format)).catch((error) => {
        this.#failure = { error, state: JSON.stringify(view.state) };
        view.requestUpdate();
      });
    }
  }

  /** @param {Survey} survey */
  async #saveCsv(survey) {
    const csv = await this.#csvOf(survey);
    if (csv) download(csv, "bricks-sweep.csv");
  }

  /** @param {"PNG" | "SVG"} format */
  async #savePicture(format) {
    const { painter, figure, mapTitle } = this.#view;
    const picture = /** @type {import("../../ui/atlas/painter.js").Picture} */ (painter.picture);
    if (format === "SVG" && "cellsAcross" in figure && figure.cellsAcross > MOST_SVG_CELLS)
      throw new Error(
        `An SVG holds up to ${MOST_SVG_CELLS} × ${MOST_SVG_CELLS} cells. Zoom in, narrow the ranges, or save a PNG.`,
      );
    const pen = format === "SVG" ? PRINT_PEN : penOf(this.#view);
    const legend = legendOf(picture, pen.absent);
    if (legend.ramp) legend.title += ` (colours: ${SCALE_NAMES[picture.scale]})`;
    const drawing = figure.forExport(WIDTHS[format], pen);
    const file =
      format === "SVG"
        ? toSvg(mapTitle, drawing, legend)
        : await toPng(pen, mapTitle, drawing, legend);
    if (file) download(file, `bricks-heatmap.${format.toLowerCase()}`);
  }

  /** @param {Format[]} formats */
  render(formats) {
    const { survey, hasFailed } = this.#view.runner;
    const button = (/** @type {Format} */ format) =>
      html`<button type="button" ?disabled=${!survey || hasFailed} aria-pressed=${this.#waiting.has(format) ? "true" : nothing}
        @click=${() => this.#ask(format)}>Save ${format}${this.#waiting.has(format) ? " when ready…" : ""}</button>`;
    if (this.#failure?.state !== JSON.stringify(this.#view.state)) this.#failure = undefined;
    return [formats.map(button), renderError(this.#failure?.error)];
  }
}
