// Keeps a picture of a survey up to date. The colouring is done by a worker, and solves nothing.

import { release } from "../../engine/buffers.js";
import { call } from "../../engine/pool.js";
import { Query } from "../query.js";
import { PENDING_COLOR, UNKNOWN_COLOR } from "./measures.js";

/** @import { Legend } from "../../engine/operations.js" */
/** @import { Survey } from "../../engine/survey.js" */
/** @import { Measure, SCALES } from "./measures.js" */
/** @import { Runner } from "./runner.js" */

/**
 * @typedef {object} Picture
 * @property {ImageData} image a pixel for each cell
 * @property {HTMLCanvasElement} canvas the same, ready to draw
 * @property {Legend} legend
 * @property {Survey} survey
 * @property {Survey["counts"]} counts as they were when it was painted
 * @property {Measure} measure
 * @property {(typeof SCALES)[number]} scale
 */

export class Painter {
  #canvas = document.createElement("canvas");
  /** @type {ImageData | undefined} */
  #retired;
  #runner;
  /** @type {Query<[number, number, Measure, Picture["scale"]], Picture>} */
  #query;

  /** @param {import("../view.js").View} view @param {Runner} runner */
  constructor(view, runner) {
    this.#runner = runner;
    this.#query = new Query(view, async ({ signal }, _revision, width, measure, scale) => {
      const survey = /** @type {Survey} */ (runner.survey);
      const counts = { ...survey.counts };
      const brush = {
        scale: measure.classes ? /** @type {const} */ ("classes") : scale,
        warm: measure.isWarm ?? false,
        classes: measure.classes?.map(([, color]) => color) ?? [],
        unknown: measure.unknownColor ?? UNKNOWN_COLOR,
        pending: PENDING_COLOR,
      };
      const { image: pixels, legend } = await call(
        "paint",
        [survey.status, /** @type {Uint32Array} */ (survey.columns[measure.column]), width, brush],
        { signal },
      );
      signal.throwIfAborted();
      const image = new ImageData(pixels.data, pixels.width, pixels.height);
      const canvas = this.#canvas;

      if (canvas.width !== image.width || canvas.height !== image.height)
        Object.assign(canvas, { width: image.width, height: image.height });
      canvas.getContext("2d")?.putImageData(image, 0, 0);
      // The picture on show is read until this one replaces it, but not the one before that.
      release([this.#retired]);
      this.#retired = this.picture?.image;
      return { image, canvas, legend, survey, counts, measure, scale };
    });
  }

  /** The latest picture, which may be of an earlier survey while the next is still being drawn. */
  get picture() {
    return this.#query.value;
  }

  get error() {
    return this.#query.error;
  }

  get isPending() {
    return this.#query.isPending;
  }

  /** @param {number} width @param {Measure} measure @param {Picture["scale"]} scale */
  update(width, measure, scale) {
    // The picture of an earlier family must not stand under the axes of one that failed.
    if (this.#runner.hasFailed || !this.#runner.survey) return this.#query.clear();
    // One picture at a time: cancelling each for the next could leave none on show.
    if (this.#runner.hasNews && !this.#query.isPending)
      this.#query.ask(this.#runner.revision, width, measure, scale);
  }
}
