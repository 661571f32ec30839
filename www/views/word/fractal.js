// The Rauzy fractal: the Tribonacci word as a staircase in space, seen from along its own direction.

import { html } from "lit";
import { call } from "../../engine/pool.js";
import { Inputs, prepare } from "../../ui/canvas.js";
import { Query } from "../../ui/query.js";
import { STEPS } from "./rauzy-steps.js";

const POINTS = 66_012;

export class Fractal {
  #drawn = new Inputs();
  #view;
  #letters;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#letters = new Query(view, ({ signal }) =>
      call("letters", ["tribonacci", POINTS], { signal }),
    );
    view.addController(this);
  }

  update() {
    this.#letters.ask();
  }

  hostUpdated() {
    const [view, word] = [this.#view, this.#letters.value?.word];
    const canvas = /** @type {HTMLCanvasElement | null} */ (
      view.renderRoot.querySelector(".fractal")
    );
    const width = Math.min(canvas?.parentElement?.offsetWidth ?? 0, 28 * view.room.em);
    if (!canvas || !word || !width || !this.#drawn.changed(canvas, width)) return;
    const context = prepare(canvas, width, 0.8 * width);
    const scale = width / 3;
    const places = ["a", "b", "c"].map((piece, index) => {
      context.fillStyle = view.themeValue(`nimber-${index + 1}`);
      let [x, y, count, sumX, sumY] = [0.39 * width, 0.41 * width, 0, 0, 0];
      for (const letter of word) {
        if (letter === piece) {
          context.fillRect(x, y, scale / 90, scale / 90);
          [count, sumX, sumY] = [count + 1, sumX + x, sumY + y];
        }
        const [dx, dy] = STEPS["abc".indexOf(letter)];
        x += dx * scale;
        y -= dy * scale;
      }
      return [sumX / count, sumY / count];
    });
    context.font = `600 ${scale / 7}px ${view.themeValue("font")}`;
    context.fillStyle = view.themeValue("on-nimber");
    for (const [index, [x, y]] of places.entries()) context.fillText("abc"[index], x, y);
  }

  render() {
    return html`<section class="beside">
      <div><canvas class="fractal" role="img" aria-label="The Rauzy fractal, in three pieces: one for each of a, b and c."></canvas></div>
      <div class="stack">
        <h2>The Rauzy fractal</h2>
        <p>Walk through space, a step along one axis for each a, along another for each b and along the third for each c. The walk never strays far from one straight line.</p>
        <p>Seen from along that line, its corners fill this shape. Each is coloured by the letter that comes next, and each of the three pieces is a smaller copy of the whole.</p>
      </div>
    </section>`;
  }
}
