// The variables that are not axes: a slider for each, which can be played like a film.

import { html, nothing } from "lit";
import { iconButton, menu, numberBox, slider } from "../controls.js";
import { clamp } from "../format.js";

/** @import { Layout, Slider } from "../../engine/operations.js" */

const FRAME_MS = 90;

/** The `at` attribute for some sliders. @param {Slider[]} sliders */
export function writeHeld(sliders) {
  return sliders.map(({ name, value }) => `${name}=${value}`).join(",");
}

export class Film {
  /** @type {string | undefined} The variable that is playing. */
  #playing;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Whether the first variable is to play, once it is known. */
  #isDue = false;
  #view;

  /** @param {import("../view.js").View} view */
  constructor(view) {
    this.#view = view;
    view.addController(this);
  }

  /** The values in the `at` attribute. @returns {[string, number][]} */
  get held() {
    const read = (/** @type {string} */ text) => {
      const pairs = text.split(",").map((pair) => /^\s*([a-z])\s*=\s*(-?\d{1,15})\s*$/i.exec(pair));
      return pairs.every((pair) => pair !== null)
        ? pairs.map(([, name, value]) => /** @type {[string, number]} */ ([name, Number(value)]))
        : undefined;
    };
    return this.#view.attribute("at", "values such as c=40,d=50", read) ?? [];
  }

  /** @param {Slider[]} sliders @param {string} name @param {number} value */
  #set(sliders, name, value) {
    const moved = sliders.map((slider) => (slider.name === name ? { ...slider, value } : slider));
    this.#view.change({ at: writeHeld(moved) });
  }

  /** @param {boolean} isOn */
  autoplay(isOn) {
    this.#isDue = isOn;
    this.#playing = undefined;
  }

  /** A clicker goes through the values of the first variable. @param {Slider[]} sliders */
  steps(sliders) {
    if (sliders.length === 0) return undefined;
    const { name, first, last, value } = sliders[0];
    const wanted = clamp(new Map(this.held).get(name) ?? value, first, last);
    const go = (/** @type {number} */ step) => {
      this.#playing = undefined;
      this.#set(sliders, name, first + step);
    };
    return { at: wanted - first, last: last - first, go };
  }

  /** @param {Slider[]} sliders @param {boolean} isFrameShown */
  update(sliders, isFrameShown) {
    if (this.#isDue && sliders.length > 0) {
      const { name, first, last, value } = sliders[0];
      [this.#isDue, this.#playing] = [false, name];
      // The attribute cannot change in the middle of a drawing.
      if (value === last) return queueMicrotask(() => this.#set(sliders, name, first));
    }
    const playing = sliders.find(({ name }) => name === this.#playing);
    if (isFrameShown && playing?.value === playing?.last) this.#playing = undefined;
    if (!playing || !this.#playing || !isFrameShown) return this.hostDisconnected();
    this.#timer ??= setTimeout(() => this.#set(sliders, playing.name, playing.value + 1), FRAME_MS);
  }

  hostDisconnected() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** @param {Layout} layout */
  render({ sliders }) {
    const wanted = new Map(this.held);
    return sliders.map(({ name, first, last, value }) => {
      const isPlaying = this.#playing === name;
      const set = (/** @type {number} */ to) => {
        this.#playing = undefined;
        this.#set(sliders, name, to);
      };
      const toggle = () => {
        this.#playing = isPlaying ? undefined : name;
        if (!isPlaying && value === last) this.#set(sliders, name, first);
        this.#view.requestUpdate();
      };
      return html`<p class="held"><b>${name} = ${value}</b></p><div class="row transport">
        ${iconButton(isPlaying ? "pause" : "play", `${isPlaying ? "Pause" : "Play"} ${name}`, toggle)}
        <label class="control"><b>${name} =</b>${numberBox(`Value of ${name}`, value, first, last, set)}</label>
        ${slider(`Slide ${name}`, wanted.get(name) ?? value, first, last, set)}
      </div>`;
    });
  }

  /** Menus for which variables are the axes. Choosing the other axis swaps the two. @param {Layout} layout */
  renderAxisMenus({ x, y, sliders }) {
    if (!y) return nothing;
    const names = [x.name, y.name, ...sliders.map(({ name }) => name)].sort();
    /** @type {[string, string][]} */
    const options = names.map((name) => [name, name]);
    const choose = (/** @type {string} */ across, /** @type {string} */ up) =>
      this.#view.change({ x: across, y: up, at: null, zoom: null, center: null, cell: null });
    return html`<span class="control">${menu("Across", options, x.name, (name) => choose(name, name === y.name ? x.name : y.name))}
      ${menu("Up", options, y.name, (name) => choose(name === x.name ? y.name : x.name, name))}</span>`;
  }
}
