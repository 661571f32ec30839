// <bricks-word>: an infinite word, how it grows, its factors, and whether a game stands behind it.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { BOARD_KEYS } from "../../ui/board-match.js";
import { handleKey } from "../../ui/controls.js";
import { Field } from "../../ui/field.js";
import { abridged, grouped } from "../../ui/format.js";
import games from "../../ui/games.css";
import onSlide from "../../ui/games-slide.css";
import match from "../../ui/match.css";
import { letterClass, tile } from "../../ui/pieces.js";
import { planeStyles } from "../../ui/plane/plane.js";
import { Stepper } from "../../ui/stepper.js";
import { View } from "../../ui/view.js";
import { Factors } from "./factors.js";
import { Fractal } from "./fractal.js";
import { Game } from "./game.js";
import { renderGrowth, stagesOf } from "./growth.js";
import { LETTERS, Line } from "./line.js";
import styles from "./word.css";

/** @import { Portrait } from "../../engine/operations.js" */

const FALLBACK = "fibonacci";

/** @param {string} text */
const cut = (text) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

export class WordView extends View {
  static keys = ["word", "step", "n", "board", "horizon", "layer", "start", ...BOARD_KEYS];
  static settings = ["autoplay"];
  static parts = ["growth", "letters", "factors", "fractal", "game", "play"];
  static slideParts = ["growth"];
  static styles = [planeStyles, match, games, styles, onSlide];

  /** A match belongs to its word. @param {string} word @param {string} [name] as the engine writes it */
  #setWord = (word, name = word) => {
    if (name === this.#field.value?.name) this.change({ word });
    else this.change({ word, start: null, moves: null, first: null, zoom: null, center: null });
  };
  /** @type {Field<Portrait>} */
  #field = new Field(this, {
    key: "word",
    fallback: FALLBACK,
    read: (text, signal) => call("portrait", [text], { signal }),
    commit: ({ name }, text) => this.#setWord(text, name),
  });
  #stepper = new Stepper(this);
  #line = new Line(this, this.#setWord);
  #factors = new Factors(this);
  #fractal = new Fractal(this);
  #game = new Game(this);

  /** @returns {Record<string, string>} */
  get state() {
    const defaults = { word: FALLBACK, step: "last", n: "3", board: "20", horizon: "2000" };
    return { ...defaults, ...this.#game.state, ...super.state };
  }

  /** @internal @returns {import("../../ui/clicker.js").Steps | undefined} */
  get clickerSteps() {
    return this.shows("growth") ? this.#stepper.steps : this.#game.steps;
  }

  /** @param {string} name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(name, before, now) {
    super.attributeChangedCallback(name, before, now);
    if (name === "autoplay") this.#stepper.isPlaying = this.flag(name);
  }

  willUpdate() {
    this.#field.update();
    const word = this.#field.value;
    if (!word) return;
    this.#stepper.last = word.kind === "line" ? LETTERS : stagesOf(word).length - 1;
    if (this.shows("factors")) this.#factors.update(word.name);
    if (this.shows("fractal") && word.is_tribonacci) this.#fractal.update();
    if (this.shows("game")) this.#game.update(word.name, word.letters.length);
  }

  /** @param {Portrait} word */
  #renderParts(word) {
    const alphabet = word.letters.map(({ letter }) => letter).join("");
    const { width, em } = this.room;
    const part = (/** @type {string} */ name, /** @type {() => unknown} */ render) =>
      this.shows(name) ? render() : nothing;
    return [
      part(
        "growth",
        () => html`<section class="stack">
          <p class="sentence" role="status">${describe(word, alphabet)}</p>
          <p class="ribbon">${[...word.start.slice(0, 60)].map((letter) => tile(letter, alphabet))}</p>
          ${word.kind === "line" ? this.#line.render(word, this.#stepper) : renderGrowth(word, alphabet, this.#stepper, width / em)}
        </section>`,
      ),
      part("letters", () => renderLetters(word, alphabet)),
      part("factors", () => this.#factors.render(alphabet)),
      word.is_tribonacci ? part("fractal", () => this.#fractal.render()) : nothing,
      part("game", () => this.#game.render(alphabet.length)),
    ];
  }

  render() {
    const parts = this.#field.value && this.#renderParts(this.#field.value);
    return html`<div class="view" tabindex="-1" @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, { ...this.#game.keys, ...(this.shows("growth") && this.#stepper.keys) })}>
      <div class="head">
        <div class="prompt row"><label for="word">The word</label>${this.#field.renderInput("a->ab, b->a")}</div>
        ${this.#field.renderError()}${this.renderProblems()}
      </div>
      ${parts}
    </div>`;
  }
}

/** @param {Portrait} word @param {string} alphabet */
function describe({ kind, letters, texts, line, period }, alphabet) {
  const [first, second] = texts.map(cut);
  if (kind === "morphism") {
    const rules = letters.map(
      ({ letter, image }) => `${letter}\u00a0→\u00a0${cut(image) || "nothing"}`,
    );
    return html`<b>The infinite word</b> that grows from the rules ${rules.join(", ")}.`;
  }
  if (kind === "directive")
    return html`<b>An Arnoux–Rauzy word</b> on ${alphabet.length} letters. Its steps add the letters ${first} in turn, again and again.`;
  return period
    ? html`<b>Periodic, not Sturmian:</b> the slope θ = ${first} is a fraction, so the word has period ${abridged(period)}.`
    : html`<b>A Sturmian word:</b> the slope θ = ${first} = ${(line[0] / 1e6).toFixed(6)}… is irrational, and the line starts at height ρ = ${second}.`;
}

/** @param {Portrait} word @param {string} alphabet */
function renderLetters({ letters, counted, kind }, alphabet) {
  return html`<section class="stack">
    <h2>Where the letters stand</h2>
    ${letters.map(({ letter, count, places }) => {
      const share = `${((100 * count) / counted).toFixed(2)}%`;
      return html`<div class="tally ${letterClass(letter, alphabet)}">
        ${tile(letter, alphabet)}<b .style=${`--share: ${share}`}>${share}</b>
        <span>${places.length ? `at ${places.join(", ")}${count > places.length ? ", …" : ""}` : "only further on"}</span>
      </div>`;
    })}
    <p class="note">Counted in the first ${grouped(counted)} letters.${kind === "line" ? " In the whole word, the shares are exactly θ and 1 − θ." : ""}</p>
  </section>`;
}
