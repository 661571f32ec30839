// Goes through a view's steps: by buttons, keys, a slider, a clicker, or playing.

import { html } from "lit";
import { iconButton, slider } from "./controls.js";
import { isBeingExported } from "./deck.js";
import { clamp } from "./format.js";

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Track What there is to step through. The view's attributes hold the place.
 * @property {number} at
 * @property {number} last where Last leads, and playing stops
 * @property {(step: number) => void} show writes a step into the attributes
 * @property {number} [first] 0 by default
 * @property {number} [limit] how far Forward goes, if that is past `last`
 * @property {boolean} [playsOn] whether playing also goes on to `limit`
 * @property {number} [beatMs] how long each step is played for
 * @property {boolean} [isHeld] playing waits, as for a step that is not drawn yet
 * @property {() => void} [reveal] given while the step hides an answer, which Forward shows first
 */

const BEAT_MS = 1400;
const MOST_STEPS = 999_999;

export class Stepper {
  /** @type {number | undefined} The last step of the `step` attribute, once it is known. */
  last;
  isPlaying = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #view;
  #read;

  /**
   * @param {View} view
   * @param {() => Track | undefined} [track] none while the steps are unknown. By default they are
   * the values of the `step` attribute up to `this.last`, where they open.
   */
  constructor(view, track = () => this.#stepAttribute()) {
    this.#view = view;
    this.#read = track;
    view.addController(this);
  }

  /** @returns {Track | undefined} */
  #stepAttribute() {
    const [view, last] = [this.#view, this.last];
    if (last === undefined) return undefined;
    const step = view.getAttribute("step") === "last" ? last : view.whole("step", 0, MOST_STEPS);
    return { at: Math.min(step ?? last, last), last, show: (step) => view.change({ step }) };
  }

  /** The track with its defaults, and the `end` at which playing stops. */
  get #track() {
    const track = this.#read() ?? { at: 0, last: 0, show: () => {}, isHeld: true };
    const { first = 0, last, limit = last, playsOn } = track;
    return { ...track, first, limit, end: playsOn ? limit : last };
  }

  get at() {
    return this.#track.at;
  }

  /** For a view's `clickerSteps`. @returns {import("./clicker.js").Steps | undefined} */
  get steps() {
    if (!this.#read()) return undefined;
    const { at, first, last } = this.#track;
    return { at: at - first, last: last - first, go: (step) => this.go(first + step) };
  }

  /** @param {number} step @param {boolean} [keepsPlaying] */
  go = (step, keepsPlaying = false) => {
    const { first, limit, end, show } = this.#track;
    const to = clamp(step, first, limit);
    this.stop();
    this.isPlaying = keepsPlaying && to !== end && to !== limit;
    show(to);
  };

  stop() {
    this.hostDisconnected();
    this.isPlaying = false;
    this.#view.requestUpdate();
  }

  /** For `handleKey`. @satisfies {Record<string, () => void>} */
  keys = {
    Home: () => this.go(-Infinity),
    ArrowLeft: () => this.go(this.at - 1),
    " ": () => {
      if (this.isPlaying) return this.stop();
      if (!this.#track.reveal) return this.#advance();
      this.isPlaying = true;
      this.#view.requestUpdate();
    },
    ArrowRight: () => {
      const { at, limit, reveal } = this.#track;
      this.stop();
      if (reveal) reveal();
      else if (at < limit) this.go(at + 1);
    },
    End: () => this.go(this.#track.last),
  };

  /** Playing from the end starts again. */
  #advance() {
    const { at, first, end, limit } = this.#track;
    this.go(at === end || at === limit ? first : at + 1, true);
  }

  hostUpdated() {
    if (!this.isPlaying || isBeingExported(this.#view)) return this.hostDisconnected();
    const { isHeld, reveal, beatMs = BEAT_MS } = this.#track;
    if (isHeld || reveal) this.hostDisconnected();
    else this.#timer ??= setTimeout(() => this.isPlaying && this.#advance(), beatMs);
  }

  hostDisconnected() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** @param {string} [name] of what is played, in a view with several steppers and so no key */
  renderPlay(name) {
    const [icon, verb] = this.isPlaying ? ["pause", "Pause"] : ["play", "Play"];
    return iconButton(
      /** @type {"play" | "pause"} */ (icon),
      name ? `${verb} ${name}` : verb,
      this.keys[" "],
      { key: name ? undefined : "space" },
    );
  }

  renderButtons() {
    const [{ at, first, last, limit, reveal }, keys] = [this.#track, this.keys];
    return html`<div class="step-buttons">
      ${iconButton("first", "First", keys.Home, { key: "Home", isOff: at === first })}
      ${iconButton("back", "Back", keys.ArrowLeft, { key: "←", isOff: at === first })}
      ${this.renderPlay()}
      ${iconButton("forward", "Forward", keys.ArrowRight, { key: "→", isOff: at === limit && !reveal })}
      ${iconButton("last", "Last", keys.End, { key: "End", isOff: at === last })}
    </div>`;
  }

  /** @param {string} label */
  renderSlider(label) {
    const { at, first, last } = this.#track;
    return slider(label, at, first, Math.max(last, at), this.go);
  }

  /** The usual controls, and what the step shows in words. @param {unknown} sentence */
  render(sentence) {
    return html`<div class="transport row">${this.renderButtons()}${this.renderSlider("Step")}</div>
      <p class="sentence" aria-live=${this.isPlaying ? "off" : "polite"}>${sentence}</p>`;
  }
}
