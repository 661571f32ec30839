// <bricks-mex>: one game, from its first heap to its period.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { handleKey, misereSwitch } from "../../ui/controls.js";
import { Field, renderError } from "../../ui/field.js";
import ladderStyles from "../../ui/ladder.css";
import { readKeepingMisere } from "../../ui/misere.js";
import { Query } from "../../ui/query.js";
import { nounFor } from "../../ui/sentences.js";
import { renderLink } from "../../ui/site.js";
import stretchStyles from "../../ui/stretches.css";
import { View } from "../../ui/view.js";
import { Blocks } from "./blocks.js";
import { Carpet } from "./carpet.js";
import { exportsOf } from "./exports.js";
import { asPower } from "./heaps.js";
import { Losing } from "./losing.js";
import styles from "./mex.css";
import { MOST_HEAPS, Proof } from "./proof.js";
import { Questions } from "./questions.js";
import { renderRule, SAMPLE_HEAP } from "./rule.js";
import tableStyles from "./table.css";
import { Table } from "./table.js";
import { Theorems } from "./theorems.js";

/** @typedef {[game: string, maxHeaps: number | undefined]} Game What every question to the engine starts with. */

const FALLBACK = "2,4,7";

export class MexView extends View {
  static keys = [
    "game",
    "heap",
    "first",
    "last",
    "predict",
    "guess",
    "speed",
    "max-heaps",
    "columns",
    "from",
    "ask",
    "count",
    "numbers",
    "tried",
  ];
  static settings = ["autoplay"];
  static parts = [
    "game",
    "result",
    "table",
    "strip",
    "proof",
    "blocks",
    "theorems",
    "carpet",
    "questions",
    "losing",
  ];
  static pageParts = ["game", "table", "proof", "blocks", "theorems", "carpet", "questions"];
  static slideParts = ["result", "table"];
  static sharedParts = ["game", "result", "table"];
  static styles = [ladderStyles, tableStyles, stretchStyles, styles];

  /** @type {Field<import("../../engine/operations.js").Description>} */
  #field = new Field(this, {
    key: "game",
    fallback: FALLBACK,
    display: (text) =>
      /^\d+(,[1-9]\d{0,18})+$/.test(text)
        ? text.replaceAll(",", ", ").replace(/\d{10,}/g, (move) => asPower(BigInt(move)) ?? move)
        : text,
    read: (text, signal, isTyped) =>
      readKeepingMisere(
        (text) => call("describe", [text], { signal }),
        text,
        isTyped ? this.#field.value : undefined,
      ),
    commit: ({ is_rule: isRule, name, text: game }) => {
      // Mending a typing slip keeps the step.
      if (name === this.gameName) return this.change({ game });
      // So does editing a rule, so that its moves can be watched as they change.
      if (isRule && this.#hasRule) return this.change({ game, guess: null, "max-heaps": null });
      this.change({
        game,
        heap: this.#table.first,
        guess: null,
        "max-heaps": null,
        from: null,
        tried: null,
      });
      this.#table.stepper.isPlaying = true;
    },
  });
  /** The rule on several numbers that was typed in place of a heap game, if it was one. */
  #gridRule = new Query(this, ({ signal }, /** @type {string} */ text) =>
    call("describeRule", [text, 1], { signal }),
  );
  #table = new Table(this);
  #proof = new Proof(this);
  #blocks = new Blocks(this);
  #theorems = new Theorems(this);
  #carpet = new Carpet(this);
  #questions = new Questions(this);
  #losing = new Losing(this);

  /** @internal @returns {string} */
  get gameName() {
    return this.#field.value?.name ?? "";
  }

  /** @internal Whether the game is given by a set of moves, and so has windows of a fixed length. @returns {boolean} */
  get subtracts() {
    return this.#field.value?.moves.length !== 0;
  }

  /** @internal Whether a finite set gives the game, as it does a sink game, which then has a period. @returns {boolean} */
  get isOfSet() {
    return this.#field.value?.is_of_set ?? false;
  }

  /** @internal Whether a move may leave two heaps. @returns {boolean} */
  get splits() {
    return this.#field.value?.splits ?? false;
  }

  /** @internal @returns {boolean} */
  get hasSaltus() {
    return this.#field.value?.has_saltus ?? false;
  }

  /** @returns {boolean} */
  get #hasRule() {
    return this.hasSaltus || (this.#field.value?.is_rule ?? false);
  }

  /** @param {string} game */
  #chooseRule(game) {
    this.change({ game, guess: null, "max-heaps": null, from: null });
    this.#table.go(BigInt(SAMPLE_HEAP));
  }

  /** @internal Whether the last move loses. @returns {boolean} */
  get isMisere() {
    return this.#field.value?.is_misere ?? false;
  }

  /** @internal What the numbers in the table are called. @returns {string} */
  get noun() {
    return nounFor({ is_misere: this.isMisere });
  }

  /** @internal @returns {Error | undefined} */
  get slip() {
    return this.#proof.slip;
  }

  /** The table keeps its heap, so that the two conventions can be compared. */
  #renderSwitch() {
    const game = this.#field.value?.switched;
    const toggle = () => this.change({ game, guess: null, "max-heaps": null });
    return game ? misereSwitch(this.isMisere, toggle) : nothing;
  }

  /** @internal Whether a move is so large that only stretches can solve the game. @returns {boolean} */
  get isHuge() {
    return this.#field.value?.is_huge ?? false;
  }

  /** @internal @returns {bigint} */
  get largestMove() {
    return BigInt(this.#field.value?.moves.at(-1) ?? 0);
  }

  /** @internal In sixteenths of an em, as its SVG figures count. @returns {number} */
  get figureWidth() {
    return Math.floor(((this.room.width || 640) * 16) / this.room.em);
  }

  /** @returns {Record<string, string>} */
  get state() {
    return { game: FALLBACK, heap: String(this.#table.first), ...super.state };
  }

  /** @internal @returns {import("../../ui/clicker.js").Steps | undefined} */
  get clickerSteps() {
    const isEndKnown = this.hasAttribute("last") || !this.#proof.isSearching;
    return this.#field.value && this.#parts.has("table") && isEndKnown
      ? this.#table.steps
      : undefined;
  }

  /** @internal @returns {import("../../ui/share.js").Export[]} */
  get exports() {
    return this.#field.value ? exportsOf(this, this.#game, this.#table.exportedHeaps) : [];
  }

  /** @returns {Game} */
  get #game() {
    return [this.gameName, this.whole("max-heaps", 1, MOST_HEAPS)];
  }

  /** While the learner predicts, nothing may give the nimbers away. */
  get #parts() {
    const parts = new Set(MexView.parts.filter((part) => this.shows(part)));
    if (parts.has("strip")) parts.add("table");
    if (this.slip) return new Set(["game", "table"].filter((part) => parts.has(part)));
    if (!parts.has("table") || !this.#table.hasSecrets) return parts;
    if (parts.has("proof")) parts.add("result");
    for (const part of ["proof", "blocks", "theorems", "carpet", "questions"]) parts.delete(part);
    return parts;
  }

  /** @param {string} name @param {string | null} before @param {string | null} now */
  attributeChangedCallback(name, before, now) {
    super.attributeChangedCallback(name, before, now);
    if (name === "autoplay") this.#table.stepper.isPlaying = this.flag(name);
  }

  /** @internal @param {bigint} heap */
  showInTable(heap) {
    this.#table.go(heap);
    const figure = /** @type {HTMLElement | null} */ (this.renderRoot.querySelector(".scroller"));
    figure?.focus({ preventScroll: true });
    figure?.scrollIntoView({ block: "nearest" });
  }

  willUpdate() {
    this.#field.update();
    if (this.#field.refusedText) this.#gridRule.ask(this.#field.refusedText);
    else this.#gridRule.clear();
    if (!this.#field.value) return;
    const game = this.#game;
    this.#proof.update(game, this.#parts.has("proof"));
    const parts = this.#parts;
    if (parts.has("table")) this.#table.update(game, this.#proof.cycle);
    if (parts.has("blocks")) this.#blocks.update(game, this.#proof.cycle);
    // A named game may subtract too, but only a set is written otherwise in a link.
    const isSet = this.gameName !== this.#field.value.text && !this.isMisere;
    // On the site these need the whole engine, whose download must not hold up the table.
    if (parts.has("theorems") && this.#hasTable)
      this.#theorems.update(isSet ? this.gameName : undefined);
    if (parts.has("carpet")) this.#carpet.update(game, this.#proof.cycle, this.#proof.reach);
    if (parts.has("questions")) this.#questions.update(game);
    if (parts.has("losing")) this.#losing.update(game);
  }

  /** Whether there is a table to draw, or none to wait for. */
  get #hasTable() {
    return !this.#parts.has("table") || !this.#table.isAwaited;
  }

  updated() {
    super.updated();
    if (this.#field.value && this.#hasTable) this.dispatchEvent(new Event("bricks-drawn"));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    handleKey(event, this.#parts.has("table") ? this.#table.keys : {});
  }

  render() {
    const parts = this.#parts;
    const part = (/** @type {string} */ name, /** @type {() => unknown} */ render) =>
      parts.has(name) && this.#field.value ? render() : nothing;
    const result = part("result", () => this.#proof.renderHeadline());
    const body = [
      this.shows("result") ? result : nothing,
      part("losing", () => this.#losing.render()),
      part("table", () => this.#table.render()),
      this.shows("result") ? nothing : result,
      part("proof", () => this.#proof.render()),
      part("blocks", () => this.#blocks.render()),
      part("theorems", () => this.#theorems.render()),
      part("carpet", () => this.#carpet.render()),
      part("questions", () => this.#questions.render(this.isOnSlide ? undefined : this.gameName)),
    ];
    const grid = this.#gridRule.fresh;
    const isPlainSet = this.subtracts && !this.isMisere;
    const prompt = html`<div class="prompt row ${this.#hasRule ? "ruled" : ""}"><label for="game">${isPlainSet ? "Each move takes" : "The game"}</label>${this.#field.renderInput("2, 4, 7")}${isPlainSet ? html`<span>bricks</span>` : nothing}${this.#renderSwitch()}</div>
      ${isPlainSet ? nothing : html`<p class="rules">${this.#field.value?.rules}</p>`}`;
    const rule =
      this.#hasRule && parts.has("game")
        ? renderRule(this.#table.step, this.gameName, (game) => this.#chooseRule(game))
        : nothing;
    return html`<div class="view" tabindex="-1" @keydown=${this.#onKey}>
      <div class="head">${parts.has("game") ? prompt : nothing}${this.#field.renderError()}${grid ? html`<p>${renderLink("Open this game as a grid", "wythoff", { rule: grid.rule, ...(grid.is_misere && { misere: "on" }) })}</p>` : nothing}${renderError(this.slip)}${rule}${this.renderProblems()}</div>
      ${body}
    </div>`;
  }
}
