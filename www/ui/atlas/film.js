// The variables that are not axes: a slider for each, which can be played like a film.

import { html, nothing } from "lit";
import { menu } from "../controls.js";
import { clamp } from "../format.js";
import { numberBox } from "../number-box.js";
import { Stepper } from "../stepper.js";

/** @import { Layout, Slider } from "../../engine/operations.js" */

const FRAME_MS = 90;

/** The `at` attribute for some sliders. @param {Slider[]} sliders */
export function writeHeld(sliders) {
  return sliders.map(({ name, value }) => `${name}=${value}`).join(",");
}

export class Film {
  /** @type {Map<string, Stepper>} One for each variable that has had a slider. */
  #steppers = new Map();
  /** @type {Slider[]} */
  #sliders = [];
  /** @type {Slider[]} The sliders as they were last moved, which the layout takes a moment to follow. */
  #moved = [];
  #isFrameShown = false;
  /** Whether the first variable is to play, once it is known. */
  #isDue = false;
  /** @type {boolean | undefined} */
  #playsOnClick;
  #hasPlayed = false;
  #view;

  /** @param {import("../view.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  get #latest() {
    return writeHeld(this.#moved) === this.#view.getAttribute("at") ? this.#moved : this.#sliders;
  }

  /** @param {string} name @returns {import("../stepper.js").Track | undefined} */
  #track(name) {
    const slider = this.#sliders.find((slider) => slider.name === name);
    if (!slider) return undefined;
    const { first, last } = slider;
    const latestOf = (/** @type {Slider} */ { name, value }) =>
      this.#latest.find((other) => other.name === name)?.value ?? value;
    const show = (/** @type {number} */ value) => {
      for (const [other, stepper] of this.#steppers) if (other !== name) stepper.stop();
      this.#moved = this.#sliders.map((each) => ({
        ...each,
        value: each === slider ? value : latestOf(each),
      }));
      this.#view.change({ at: writeHeld(this.#moved) });
    };
    const at = clamp(latestOf(slider), first, last);
    // Only autoplay plays from the end, and it need not wait for the last frame to start again.
    return { at, first, last, show, beatMs: FRAME_MS, isHeld: !this.#isFrameShown && at < last };
  }

  /** @param {string} name */
  #stepper(name) {
    const stepper = this.#steppers.get(name) ?? new Stepper(this.#view, () => this.#track(name));
    this.#steppers.set(name, stepper);
    return stepper;
  }

  /** @param {boolean} isOn */
  autoplay(isOn) {
    this.stop();
    this.#isDue = isOn;
  }

  stop() {
    this.#isDue = false;
    for (const stepper of this.#steppers.values()) stepper.stop();
  }

  /**
   * A clicker goes through the values of the first variable. On a slide that opens on the last, one
   * click plays them all.
   * @returns {import("../clicker.js").Steps | undefined}
   */
  get steps() {
    const stepper = this.#sliders[0] && this.#stepper(this.#sliders[0].name);
    const steps = stepper?.steps;
    if (!steps || !this.#view.isOnSlide) return steps;
    this.#playsOnClick ??= steps.at === steps.last && steps.last > 0;
    if (!this.#playsOnClick) return steps;
    this.#hasPlayed ||= stepper.isPlaying;
    const go = (/** @type {number} */ step) => {
      this.#hasPlayed = step > 0;
      stepper.go(step > 0 ? -Infinity : Infinity, step > 0);
    };
    return { at: Number(this.#hasPlayed), last: 1, go, printsAsItIs: true };
  }

  /** @param {Slider[]} sliders @param {boolean} isFrameShown */
  update(sliders, isFrameShown) {
    this.#sliders = sliders;
    this.#isFrameShown = isFrameShown;
    for (const [name, stepper] of this.#steppers) stepper.isPlaying &&= Boolean(this.#track(name));
    if (!this.#isDue || sliders.length === 0) return;
    this.#isDue = false;
    this.#stepper(sliders[0].name).isPlaying = true;
  }

  /** @param {Layout} layout */
  render({ sliders }) {
    return sliders.map(({ name, first, last, value }) => {
      const stepper = this.#stepper(name);
      return html`<p class="held"><b>${name} = ${value}</b></p><div class="row transport">
        ${stepper.renderPlay(name)}
        <label class="control" @focusin=${() => stepper.stop()}><b>${name} =</b>${numberBox(`Value of ${name}`, value, first, last, stepper.go)}</label>
        ${stepper.renderSlider(`Slide ${name}`)}
      </div>`;
    });
  }

  /** Menus for which variables are the axes. Choosing the other axis swaps the two. @param {Layout} layout */
  renderAxisMenus({ x, y, sliders }) {
    if (!y) return nothing;
    const names = [x.name, y.name, ...sliders.map(({ name }) => name)].sort();
    /** @type {[string, string][]} */
    const options = names.map((name) => [name, name]);
    const choose = (/** @type {string} */ across, /** @type {string} */ up) => {
      const at = writeHeld(sliders.filter(({ name }) => name !== across && name !== up)) || null;
      this.#view.change({
        x: across,
        y: up,
        at,
        zoom: null,
        center: null,
        cell: null,
        pin: null,
        heap: null,
      });
    };
    return html`<span class="control">${menu("Across", options, x.name, (name) => choose(name, name === y.name ? x.name : y.name))}
      ${menu("Up", options, y.name, (name) => choose(name === x.name ? y.name : x.name, name))}</span>`;
  }
}
