// The `step` attribute of a view, with its buttons, keys and playing.

import { html } from "lit";
import { iconButton, slider } from "./controls.js";
import { clamp } from "./format.js";

/** @import { View } from "./view.js" */

const BEAT_MS = 1400;

export class Stepper {
  /** @type {number | undefined} The last step, once it is known. */
  last;
  isPlaying = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    view.addController(this);
  }

  get at() {
    const step =
      this.#view.getAttribute("step") === "last" ? undefined : this.#view.whole("step", 0, 999);
    return Math.min(step ?? Infinity, this.last ?? 0);
  }

  /** @returns {import("./clicker.js").Steps | undefined} */
  get steps() {
    return this.last === undefined ? undefined : { at: this.at, last: this.last, go: this.go };
  }

  /** @param {number} step @param {boolean} [keepsPlaying] */
  go = (step, keepsPlaying = false) => {
    const last = this.last ?? 0;
    this.hostDisconnected();
    this.isPlaying = keepsPlaying && step < last;
    this.#view.change({ step: clamp(step, 0, last) });
    this.#view.requestUpdate();
  };

  /** @satisfies {Record<string, () => void>} */
  keys = {
    Home: () => this.go(0),
    ArrowLeft: () => this.go(this.at - 1),
    " ": () => (this.isPlaying ? this.go(this.at) : this.#advance()),
    ArrowRight: () => this.go(this.at + 1),
    End: () => this.go(Infinity),
  };

  #advance() {
    this.go(this.at === this.last ? 0 : this.at + 1, true);
  }

  hostUpdated() {
    if (this.isPlaying && this.last) this.#timer ??= setTimeout(() => this.#advance(), BEAT_MS);
  }

  hostDisconnected() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** The controls, and what the step shows in words. @param {unknown} sentence */
  render(sentence) {
    const { at, last = 0, keys, isPlaying } = this;
    return html`<div class="transport row">
        ${iconButton("first", "First", keys.Home, { key: "Home", isOff: at === 0 })}
        ${iconButton("back", "Back", keys.ArrowLeft, { key: "←", isOff: at === 0 })}
        ${iconButton(isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play", keys[" "], { key: "space" })}
        ${iconButton("forward", "Forward", keys.ArrowRight, { key: "→", isOff: at === last })}
        ${iconButton("last", "Last", keys.End, { key: "End", isOff: at === last })}
        ${slider("Step", at, 0, last, this.go)}
      </div>
      <p class="sentence" aria-live=${isPlaying ? "off" : "polite"}>${sentence}</p>`;
  }
}
