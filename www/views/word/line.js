// The line that cuts the grid and spells a word, with its Beatty pair.

import { html, nothing, svg } from "lit";
import { call } from "../../engine/pool.js";
import { pointOf } from "../../ui/canvas.js";
import { slider } from "../../ui/controls.js";
import { clamp, range } from "../../ui/format.js";
import { labelled, letterClass, table } from "../../ui/pieces.js";
import { Query } from "../../ui/query.js";

/** @import { Portrait } from "../../engine/operations.js" */

/** How many letters the figure spells. */
export const LETTERS = 11;
const [WIDTH, HEIGHT, LEFT, BOTTOM] = [40, 30, 16, 314];
/** The slope's handle stays on the grid here. */
const HANDLE = 9;
/** A press that moves fewer pixels than this is a click, which changes nothing. */
const SLOP = 3;
const [across, up] = [
  (/** @type {number} */ x) => LEFT + x * WIDTH,
  (/** @type {number} */ y) => BOTTOM - y * HEIGHT,
];

export class Line {
  /** @type {{ isSlope: boolean, pressedAt: number | undefined } | undefined} The handle in hand, and where it was pressed until it moves. */
  #held;
  #setWord;
  #snap;

  /** @param {import("../../ui/view.js").View} view @param {(word: string) => void} setWord */
  constructor(view, setWord) {
    this.#setWord = setWord;
    this.#snap = new Query(
      view,
      async ({ signal }, /** @type {number} */ percent, /** @type {string} */ intercept) =>
        this.#set(await call("slopeNear", [percent], { signal }), intercept),
    );
  }

  /** @param {string} slope @param {string} intercept */
  #set(slope, intercept) {
    this.#setWord(`sturmian(${slope}${intercept === "0" ? "" : `, ${intercept}`})`);
  }

  /** @param {Portrait} word @param {import("../../ui/stepper.js").Stepper} stepper */
  render(word, stepper) {
    const [theta, rho, first] = word.line.map((millionths) => millionths / 1e6);
    const [[slope, intercept], step] = [word.texts, stepper.at];
    /** @param {number} percent */
    const tilt = (percent) => {
      this.#snap.cancel();
      // An intercept with a root would not mix with the root of the new slope.
      this.#snap.ask(percent, /^[\d./]+$/.test(intercept) ? intercept : rho.toFixed(2));
    };
    /** @param {number} twentieths */
    const lift = (twentieths) => {
      this.#snap.cancel();
      this.#set(slope, String(twentieths / 20));
    };
    /** @param {PointerEvent} event */
    const drag = (event) => {
      const figure = /** @type {HTMLElement} */ (event.currentTarget);
      const [point, scale] = [pointOf(event), 510 / figure.offsetWidth];
      const [x, y] = [(point.x * scale - LEFT) / WIDTH, (BOTTOM - point.y * scale) / HEIGHT];
      const isGrip = /** @type {Element} */ (event.target).closest(".handle");
      if (event.type === "pointerdown" && event.button === 0 && isGrip) {
        figure.setPointerCapture(event.pointerId);
        this.#held = { isSlope: x > 1.5, pressedAt: point.y };
      }
      if (!this.#held || Math.abs(point.y - (this.#held.pressedAt ?? Infinity)) < SLOP) return;
      this.#held.pressedAt = undefined;
      if (!this.#held.isSlope) lift(clamp(Math.round(20 * y), 0, 19));
      else tilt(clamp(Math.round((100 * (y - rho)) / Math.max(x, 1)), 1, 99));
    };
    const release = () => {
      this.#held = undefined;
    };

    let height = Math.floor(first);
    const columns = [...word.start.slice(0, step)].map((letter, index) => {
      const [left, isLit] = [across(index + 1), index + 1 === step];
      if (letter === "a") height++;
      const crossing = clamp((height - rho) / theta || 0, index + 1, index + 2);
      return svg`<g class=${letterClass(letter)}>
        <rect class="band" x=${left} y=${up(10)} width=${WIDTH} height=${10 * HEIGHT} />
        <rect class="key ${isLit ? "lit" : ""}" x=${left + 4} y=${BOTTOM + 6} width=${WIDTH - 8} height="28" rx="5" />
        <text class="letter" x=${left + WIDTH / 2} y=${BOTTOM + 20}>${letter}</text>
        ${letter === "a" ? svg`<circle class="crossing" cx=${across(crossing)} cy=${up(height)} r="4.5" />` : nothing}
      </g>`;
    });
    const grid = range(0, LETTERS + 2).map(
      (at) =>
        `M${across(at)} ${up(0)}V${up(10)}M${across(0)} ${up(Math.min(at, 10))}H${across(LETTERS + 1)}`,
    );
    const handle = (/** @type {number} */ x, /** @type {string} */ name) =>
      svg`<g class="handle" @touchstart=${(/** @type {Event} */ event) => event.preventDefault()} transform="translate(${across(x)} ${up(rho + x * theta)})"><circle r="13" /><text>${name}</text></g>`;
    const letter = word.start[step - 1];
    const sentence = step
      ? `In column ${step} the line crosses ${letter === "a" ? "a" : "no"} horizontal line of the grid, so letter ${step} is ${letter}.`
      : "Follow the line y = θx + ρ to the right, a column at a time.";
    const [as, bs] = word.letters.map(({ places }) => places);
    const isBeatty = intercept === "0" && !word.period;
    const place = (/** @type {number | undefined} */ at) =>
      at === step ? html`<mark>${at}</mark>` : (at ?? "…");
    return html`${stepper.render(sentence)}
      <div class="beside cutting">
        <div class="line" @pointerdown=${drag} @pointermove=${drag} @lostpointercapture=${release} data-prevent-swipe>
          <svg viewBox="0 0 510 368" role="img" aria-label="A line of slope ${slope} cuts the grid and spells ${word.start.slice(0, LETTERS)}.">
            <path class="rule" d=${grid.join("")} />${columns}
            <path class="cut" d="M${across(0)} ${up(rho)}L${across(LETTERS + 1)} ${up(rho + (LETTERS + 1) * theta)}" />
            ${range(1, LETTERS).map((n) => svg`<text x=${across(n + 0.5)} y=${BOTTOM + 45}>${n}</text>`)}
            ${handle(0, "ρ")}${handle(HANDLE, "θ")}
          </svg>
        </div>
        <div class="stack">
          <div class="options stack">
            ${labelled("Slope θ", slider("Slope θ, in hundredths", Math.round(theta * 100), 1, 99, tilt))}
            ${labelled("Intercept ρ", slider("Intercept ρ, in twentieths", Math.round(rho * 20), 0, 19, lift))}
          </div>
          <h2>${isBeatty ? "The Beatty pair" : "The places of the letters"}</h2>
          ${table(
            ["n", ...(isBeatty ? ["nth a: ⌊n/θ⌋", "nth b: ⌊n/(1−θ)⌋"] : ["nth a", "nth b"])],
            range(0, 7).map((n) => [n + 1, place(as[n]), place(bs[n])]),
          )}
          <p class="note">Every whole number from 1 on is in exactly one of the two columns. ⌊x⌋ means x rounded down.${isBeatty ? "" : " For an irrational θ and ρ = 0, they are the Beatty pair ⌊n/θ⌋ and ⌊n/(1−θ)⌋."}</p>
        </div>
      </div>`;
  }
}
