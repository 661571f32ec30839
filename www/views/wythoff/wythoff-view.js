// <bricks-wythoff>: Wythoff's game, the Tribonacci game, and any rule on several numbers.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { BOARD_KEYS, BoardMatch } from "../../ui/board-match.js";
import { handleKey, menu } from "../../ui/controls.js";
import { Counting } from "../../ui/counting.js";
import games from "../../ui/games.css";
import onSlide from "../../ui/games-slide.css";
import ladder from "../../ui/ladder.css";
import match from "../../ui/match.css";
import { numberBox } from "../../ui/number-box.js";
import { labelled } from "../../ui/pieces.js";
import { planeStyles } from "../../ui/plane/plane.js";
import { Query } from "../../ui/query.js";
import { Stepper } from "../../ui/stepper.js";
import { View } from "../../ui/view.js";
import { Grid, MARKS } from "./grid.js";
import { whyNot } from "./refusals.js";
import { Rule } from "./rule.js";
import { renderSpelling } from "./spelling.js";
import { MOST_HEAP, Ways } from "./ways.js";
import styles from "./wythoff.css";

const MOST_K = 20;
const RESTART = { moves: null, first: null, zoom: null, center: null };
/** @type {[string, string][]} */
const GAMES = [
  ["wythoff", "Wythoff’s game"],
  ["tribonacci", "The Tribonacci game"],
];

export class WythoffView extends View {
  static keys = [
    "game",
    "k",
    "rule",
    "queen",
    "heaps",
    ...BOARD_KEYS,
    "board",
    "marks",
    "cell",
    "count",
    "step",
  ];
  static settings = ["autoplay"];
  static parts = ["rule", "play", "ways", "word", "count"];
  static slideParts = ["ways"];
  static styles = [planeStyles, match, games, ladder, styles, onSlide];

  #rule = new Rule(this, RESTART);
  /** @type {BoardMatch} */
  #play = new BoardMatch(this, (from, to) =>
    this.#isOwn ? "the rule has no such move" : whyNot(this.#k, from, to),
  );
  #grid = new Grid(this, this.#play);
  #stepper = new Stepper(this);
  #ways = new Ways(this, this.#stepper);
  #counting = new Counting(this);
  #spelling = new Query(this, ({ signal }, /** @type {import("./grid.js").Question} */ question) =>
    call("gridSpelling", question, { signal }),
  );

  /** Whether the game is a rule of the user's own. @returns {boolean} */
  get #isOwn() {
    return this.#k > 0 && this.#rule.isOwn;
  }

  /** @internal The three ways are those of the built-in games, and give way to the MEX table. @param {string} part @returns {boolean} */
  shows(part) {
    const isOnGrid = this.#k > 0 && (this.#isOwn || this.hasAttribute("cell"));
    if (isOnGrid && this.isOnSlide && !this.getAttribute("show")) return part === "play";
    if (part === "ways") return super.shows(part) && !(isOnGrid && super.shows("play"));
    return super.shows(part) && (part === "play" || this.#k > 0);
  }

  /** @returns {Stepper | undefined} */
  get #activeStepper() {
    return this.#grid.table.cell
      ? this.#grid.table.stepper
      : this.shows("ways")
        ? this.#stepper
        : undefined;
  }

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
    const start = this.#isOwn
      ? {}
      : this.#k
        ? {
            k: "1",
            queen: "14,11",
            ...(this.isCurrent && !this.#rule.isPending && { board: String(this.#grid.side) }),
          }
        : { heaps: "6,10,21" };
    return { game: "wythoff", ...start, marks: "p", step: "last", ...super.state };
  }

  /** @internal @returns {import("../../ui/clicker.js").Steps | undefined} */
  get clickerSteps() {
    return (this.#activeStepper ?? this.#play.match.playback).steps;
  }

  /** @param {string} name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(name, before, now) {
    super.attributeChangedCallback(name, before, now);
    if (name === "autoplay")
      this.#stepper.isPlaying = this.#grid.table.stepper.isPlaying = this.flag(name);
  }

  willUpdate() {
    const k = this.#k;
    this.#play.match.hintsByDefault = this.#marks !== "none";
    if (this.shows("ways")) this.#ways.update(k);
    else this.#stepper.last = undefined;
    if (k) return this.#updateGrid(k);
    this.#grid.clear();
    if (this.shows("play"))
      this.#play.update({ game: "tribonacci", most: MOST_HEAP }, "heaps", [6, 10, 21]);
    else this.#play.clear();
  }

  /** @param {number} k */
  #updateGrid(k) {
    this.#rule.update(k);
    const { game, isPending, isUnfinished } = this.#rule;
    this.#play.match.waitsFor = isUnfinished
      ? "It will move when you finish the rule and press Enter."
      : undefined;
    if (!game || isPending) return;
    if (this.shows("play")) this.#grid.update(game);
    else {
      this.#grid.clear();
      this.#play.clear();
    }
    const { isMisere } = this.#play;
    // The word also tells whether Wythoff's lines are worth drawing beside a rule's P-positions.
    if (game.letters.length === 2 && (this.shows("word") || game.own) && !(isMisere && game.splits))
      this.#spelling.ask([game.own, k, isMisere]);
    else this.#spelling.clear();
    const { further } = this.#grid;
    const numbers = game.own
      ? game.letters.map((letter, place) => further[place - 2] ?? letter)
      : ["x", "y", `k=${k}`];
    if (this.shows("count"))
      this.#counting.update(
        `${isMisere ? "misere " : ""}${game.own ?? "wythoff"}`,
        undefined,
        String(numbers),
      );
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

  #renderMenu() {
    /** @type {[string, string][]} */
    const named = this.#rule.named.map(([title, rule]) => [rule, title]);
    const chosen = this.#isOwn ? (this.#rule.game?.rule ?? "") : GAMES[this.#k ? 0 : 1][0];
    const games = [...GAMES, ...named];
    if (games.every(([game]) => game !== chosen)) games.push([chosen, "Your own rule"]);
    return menu("Game", games, chosen, (game) => {
      const isBuiltIn = GAMES.some(([name]) => name === game);
      this.#rule.reset();
      this.change({
        ...(isBuiltIn ? { game, rule: null } : { game: null, rule: game, k: null }),
        ...((this.#isOwn || !isBuiltIn) && { queen: null, cell: null, board: null, count: null }),
        ...RESTART,
      });
    });
  }

  /** @param {number} k */
  #renderK(k) {
    const set = (/** @type {number} */ k) => {
      this.#rule.reset();
      this.change({ k, ...RESTART });
    };
    // The rule beneath has a letter k of its own, so this box goes by another name.
    const label = "Width of the diagonal";
    return html`<span class="width">${labelled(label, numberBox(label, k, 1, MOST_K, set))}</span>`;
  }

  render() {
    const [k, spelling, [x, y] = []] = [this.#k, this.#spelling.value, this.#rule.game?.letters];
    const parts = [
      !this.shows("play")
        ? nothing
        : k
          ? this.#grid.render(this.#marks, Boolean(spelling))
          : this.#renderTribonacci(),
      this.shows("ways") ? this.#ways.render() : nothing,
      this.shows("word") && spelling && !this.#spelling.error ? renderSpelling(spelling) : nothing,
      this.shows("count") && x
        ? html`<section>${this.#counting.render("positions", `${x}=0..99, ${y}=0..99`)}</section>`
        : nothing,
    ];
    const keys = { ...this.#play.match.keys, ...this.#activeStepper?.keys };
    return html`<div class="view" tabindex="-1" @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, keys)}>
      <div class="prompt row">${this.#renderMenu()}${k && !this.#isOwn ? this.#renderK(k) : nothing}</div>
      ${k ? this.#rule.render(this.shows("rule")) : nothing}${this.renderProblems()}${parts}
    </div>`;
  }
}
