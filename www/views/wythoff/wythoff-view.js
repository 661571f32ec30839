// <bricks-wythoff>: Wythoff's game and the Tribonacci game, and their P-positions in three ways.

import { html, nothing } from "lit";
import { BOARD_KEYS, BoardMatch } from "../../ui/board-match.js";
import { handleKey, menu } from "../../ui/controls.js";
import games from "../../ui/games.css";
import onSlide from "../../ui/games-slide.css";
import match from "../../ui/match.css";
import { numberBox } from "../../ui/number-box.js";
import { labelled } from "../../ui/pieces.js";
import { planeStyles } from "../../ui/plane/plane.js";
import { Stepper } from "../../ui/stepper.js";
import { View } from "../../ui/view.js";
import { MARKS, Queen } from "./queen.js";
import { whyNot } from "./refusals.js";
import { MOST_HEAP, Ways } from "./ways.js";

const MOST_K = 20;
/** @type {[string, string][]} */
const GAMES = [
  ["wythoff", "Wythoff’s game"],
  ["tribonacci", "The Tribonacci game"],
];

export class WythoffView extends View {
  static keys = ["game", "k", "queen", "heaps", ...BOARD_KEYS, "board", "marks", "step"];
  static settings = ["autoplay"];
  static parts = ["play", "ways"];
  static slideParts = ["ways"];
  static styles = [planeStyles, match, games, onSlide];

  /** @type {BoardMatch} */
  #play = new BoardMatch(this, (from, to) => whyNot(this.#k, from, to));
  #queen = new Queen(this, this.#play);
  #stepper = new Stepper(this);
  #ways = new Ways(this, this.#stepper);

  /** The k of k-Wythoff, or 0 for the Tribonacci game. */
  get #k() {
    const game = this.choice(
      "game",
      GAMES.map(([name]) => name),
    );
    return game === "tribonacci" ? 0 : (this.whole("k", 1, MOST_K) ?? 1);
  }

  get #marks() {
    return (
      this.choice(
        "marks",
        MARKS.map(([name]) => name),
      ) ?? "p"
    );
  }

  /** @returns {Record<string, string>} */
  get state() {
    /** @type {Record<string, string>} */
    const start = this.#k
      ? { k: "1", queen: "14,11", ...(this.isCurrent && { board: String(this.#queen.side) }) }
      : { heaps: "6,10,21" };
    return { game: "wythoff", ...start, marks: "p", step: "last", ...super.state };
  }

  /** @internal @returns {import("../../ui/clicker.js").Steps | undefined} */
  get clickerSteps() {
    return this.shows("ways") ? this.#stepper.steps : this.#play.match.playback.steps;
  }

  /** @param {string} name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(name, before, now) {
    super.attributeChangedCallback(name, before, now);
    if (name === "autoplay") this.#stepper.isPlaying = this.flag(name);
  }

  willUpdate() {
    const k = this.#k;
    this.#play.match.hintsByDefault = this.#marks !== "none";
    if (!this.shows("play")) this.#play.clear();
    else if (k) this.#queen.update(k, this.#marks);
    else this.#play.update({ game: "tribonacci", most: MOST_HEAP }, "heaps", [6, 10, 21]);
    if (this.shows("ways")) this.#ways.update(k);
  }

  #renderTribonacci() {
    return html`<section class="beside">
      <div class="stack">
        ${this.#play.renderHeaps((rule) => `allowed by rule ${rule}`)}
        <p>Whoever takes the last brick ${this.#play.fate}. From heaps a ≤ b ≤ c, a move takes</p>
        <ol>
          <li>any numbers from one heap or two; or</li>
          <li>some from all three, if the largest amount is at most the other two added up; or</li>
          <li>the same number from two heaps and more than twice that from the third, unless heap c ends up larger than heap a and smaller than heap b.</li>
        </ol>
      </div>
      <div class="stack">
        <h2>${this.#play.isMisere ? "Leave" : "Take"} the last brick</h2>
        ${this.#play.renderPanel()}
      </div>
    </section>`;
  }

  render() {
    const k = this.#k;
    const restart = { moves: null, first: null, zoom: null, center: null };
    const rule = `Take from one heap, or ${k === 1 ? "equally" : "nearly equally"} from both.`;
    const parts = [
      !this.shows("play")
        ? nothing
        : k
          ? this.#queen.render(k, this.#marks)
          : this.#renderTribonacci(),
      this.shows("ways") ? this.#ways.render() : nothing,
    ];
    return html`<div class="view" tabindex="-1" @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, { ...this.#play.match.keys, ...(this.shows("ways") && this.#stepper.keys) })}>
      <div class="prompt row">
        ${menu("Game", GAMES, GAMES[k ? 0 : 1][0], (game) => this.change({ game, ...restart }))}
        ${
          k
            ? labelled(
                "k",
                numberBox("k", k, 1, MOST_K, (k) => this.change({ k, ...restart })),
              )
            : nothing
        }
        ${k ? html`<span class="note">${this.isOnSlide ? "" : rule} The two amounts must differ by less than k.</span>` : nothing}
      </div>
      ${this.renderProblems()}${parts}
    </div>`;
  }
}
