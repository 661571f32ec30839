// <bricks-play>: a sum of games, to play and to solve.

import { html, nothing } from "lit";
import { MOST_HEAPS } from "../../engine/arguments.js";
import { call } from "../../engine/pool.js";
import { Inputs } from "../../ui/canvas.js";
import { checkBox, handleKey } from "../../ui/controls.js";
import { Field, renderError } from "../../ui/field.js";
import { abridged, grouped } from "../../ui/format.js";
import match from "../../ui/match.css";
import { MATCH_KEYS, Match } from "../../ui/match.js";
import { readKeepingMisere } from "../../ui/misere.js";
import { bigChip } from "../../ui/nimber.js";
import { linkTo } from "../../ui/site.js";
import { View } from "../../ui/view.js";
import { renderBoard, winningSpots } from "./board.js";
import { renderBuilder } from "./builder.js";
import { renderExplanation, renderOptions } from "./explanation.js";
import styles from "./play.css";
import { shapeOf } from "./shapes.js";

/** @import { Play, ShownGame, Standing, WrittenPosition } from "../../engine/operations.js" */
/** @import { Shape, Spot } from "./spots.js" */

const FALLBACK = "bricks(10)";

/** The view that explains a game, if one does. @param {ShownGame} game */
function linkToGame({ name, picture, table, rule }) {
  if (rule) return linkTo("wythoff", { rule });
  if (table) return linkTo("mex", { game: table });
  return ["queen", "heaps"].includes(picture) ? linkTo("wythoff", { game: name }) : undefined;
}

/**
 * @param {{ start: string, position?: string, maxHeaps?: number }} setup
 * @param {string} moves @param {number} chance @param {AbortSignal} signal
 */
const ask = ({ start, position, maxHeaps }, moves, chance, signal) =>
  call("sumMatch", [start, moves, position, maxHeaps, chance], { signal });

export class PlayView extends View {
  static keys = ["position", "turn", "start", ...MATCH_KEYS, "solution", "build", "max-heaps"];
  static parts = ["position", "rules", "board", "solution"];
  static slideParts = ["rules", "board"];
  static styles = [match, styles];

  /** @type {Field<WrittenPosition & { isTicked?: boolean }>} */
  #field = new Field(this, {
    key: "position",
    fallback: FALLBACK,
    read: (text, signal, isTyped) =>
      readKeepingMisere(
        (text) => call("position", [text], { signal }),
        text,
        isTyped ? this.#field.value : undefined,
      ),
    commit: ({ text, isTicked }, typed) => {
      // Mending a typing slip keeps the match.
      if (text !== this.#field.value?.text) this.#begin(isTicked ? text : typed, false);
    },
    display: (text) => (this.#isPlaced ? text : (this.#match.standing?.position ?? text)),
  });
  /** @type {(Shape | undefined)[]} */
  #shapes = [];
  #inputs = new Inputs();
  /** @type {Match<Parameters<typeof ask>[0], Standing>} */
  #match = new Match(this, {
    ask,
    attributesFor: (now) => ({ solution: this.state.solution, ...now }),
  });
  /** @type {{ move: Play, spot?: Spot } | undefined} The move that is pointed at. */
  #lit;
  /** @type {string | undefined} Why what the user has just tried is no move. */
  #refusal;
  #wasOnBoard = false;

  /** @returns {Record<string, string>} */
  get state() {
    const { opponent, first } = this.#match;
    return {
      ...(this.#isPlaced && { position: FALLBACK }),
      ...(!this.hasAttribute("moves") && { turn: first }),
      opponent,
      solution: this.#showsSolution ? "on" : "off",
      ...super.state,
    };
  }

  /** @internal @returns {import("../../ui/clicker.js").Steps | undefined} */
  get clickerSteps() {
    return this.shows("board") ? this.#match.playback.steps : undefined;
  }

  /** A bare element is a game to play, and a given position a problem to solve. @returns {boolean} */
  get #showsSolution() {
    return this.hasAttribute("solution")
      ? this.flag("solution")
      : this.hasAttribute("position") && this.shows("solution");
  }

  get #isBuilding() {
    return this.flag("build");
  }

  get #maxHeaps() {
    return this.whole("max-heaps", 1, MOST_HEAPS);
  }

  /** Whether the position is given, and not only a start and the moves that lead to it. */
  get #isPlaced() {
    return this.hasAttribute("position") || !this.hasAttribute("start");
  }

  /** @param {string} position @param {boolean} canUndo */
  #begin(position, canUndo) {
    const { solution } = this.state;
    this.#match.begin({ solution, position, turn: null, start: null }, { canUndo });
  }

  willUpdate() {
    this.#wasOnBoard = Boolean(this.shadowRoot?.activeElement?.matches(".board"));
    this.#field.update();
    const position = this.#isPlaced ? this.#field.value?.text : undefined;
    const start = this.getAttribute("start") ?? position;
    const isRead = !this.#isPlaced || (position && !this.#field.isPending);
    this.#match.waitsFor = this.#isBuilding
      ? "It will move when you close “Build a sum”."
      : this.#field.isUnfinished
        ? "It will move when you finish the position and press Enter."
        : undefined;
    this.#match.update(
      start && isRead ? { start, position, maxHeaps: this.#maxHeaps } : undefined,
      this.choice("turn", ["you", "opponent"]),
    );
    if (!this.#match.fresh) this.#lit = this.#refusal = undefined;
    if (!this.#inputs.changed(this.#match.standing, this.room)) return;
    const { parts = [] } = this.#match.standing ?? {};
    const room = ((this.room.width || 640) / this.room.em - 2) * 16;
    this.#shapes = parts.map((part) => shapeOf(part, room, parts.length === 1));
  }

  /** The keys go on to a part that still has a move. */
  updated() {
    super.updated();
    if (!this.#wasOnBoard || this.shadowRoot?.activeElement?.matches(".board:not(.spent)")) return;
    /** @type {HTMLElement | null} */ (
      this.renderRoot.querySelector(".board:not(.spent)")
    )?.focus();
  }

  /** @param {Play | undefined} move @param {Spot} [spot] */
  #light(move, spot) {
    if (move === this.#lit?.move && spot === this.#lit?.spot) return;
    this.#lit = move && { move, spot };
    this.#refusal = undefined;
    this.requestUpdate();
  }

  /** @param {string} reason */
  #refuse(reason) {
    if (this.#match.isOpen) this.#refusal = reason;
    this.requestUpdate();
  }

  /** @type {import("./explanation.js").MoveButton} */
  #button = (move, label) => {
    const [on, off] = [() => this.#light(move), () => this.#light(undefined)];
    return html`<button type="button" class="move" @click=${(/** @type {MouseEvent} */ event) => event.detail < 2 && this.#match.play(move)}
      @pointerenter=${on} @focus=${on} @pointerleave=${off} @blur=${off}>${label}</button>`;
  };

  #edit = (/** @type {string} */ position) => this.#begin(position, true);

  render() {
    const { standing, fresh, error, keys } = this.#match;
    const further = Math.min((this.#maxHeaps ?? 2 ** 20) * 4, MOST_HEAPS);
    const isWorking = !fresh && !error && (this.#field.isPending || this.#field.value);
    const build = () => this.change({ build: this.#isBuilding ? null : "on" });
    return html`<div class="view ${standing && !fresh ? "stale" : ""}" @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, keys)}>
      ${
        this.shows("position")
          ? html`<div class="prompt row"><label for="position">Position</label>${this.#field.renderInput("nim(3,4,5) + chop(4x5)")}
            <button type="button" class="options" aria-expanded=${this.#isBuilding ? "true" : "false"} @click=${build}>Build a sum</button></div>`
          : nothing
      }
      <div class="problems">${this.#field.renderError()}${renderError(error)}${this.renderProblems()}</div>
      ${standing && this.#isBuilding ? renderBuilder(standing, this.#edit) : nothing}
      ${standing && this.shows("rules") ? this.#renderRules(standing) : nothing}
      ${standing && this.shows("board") ? [this.#renderTable(standing), this.#renderControls()] : nothing}
      ${isWorking ? html`<p class="working ${standing ? "late" : "note"}">Working it out…</p>` : nothing}
      ${
        standing && this.#showsSolution && !standing.ending
          ? renderExplanation(
              standing,
              this.#button,
              this.#shapes.flatMap((shape) => (shape ? winningSpots(shape) : [])).length,
              html`<p><button type="button" @click=${() => this.change({ "max-heaps": further })}>Search further, to ${grouped(further)} ${standing.misere?.searched ? "positions" : "heaps"}</button></p>`,
            )
          : nothing
      }
    </div>`;
  }

  /** @param {Standing} standing */
  #renderRules({ games, is_misere: isMisere }) {
    return html`<ul class="rules">${games.map((game) => {
      const link = !this.isOnSlide && linkToGame(game);
      return html`<li>${games.length > 1 ? html`<b>${game.name}</b>` : nothing} ${game.rules} ${link ? html`<a href=${link}>Explore it</a>` : nothing}</li>`;
    })}${isMisere ? html`<li><b>Misère play:</b> whoever makes the last move loses.</li>` : nothing}</ul>`;
  }

  /** @param {Standing} standing */
  #renderTable(standing) {
    const [{ parts, part_count: count }, match] = [standing, this.#match];
    const shown = match.isComputersTurn ? { move: match.coming, spot: undefined } : this.#lit;
    const marksWins = match.hints || (this.#showsSolution && !match.isComputersTurn);
    const boards = parts.map((part, index) => {
      const shape = this.#shapes[index];
      // Splitting leaves many rows, so one that has been emptied gives up its place.
      if (shape?.runs && part.sizes[0] === "0" && !standing.ending && !this.#isBuilding)
        return nothing;
      const lit = shape?.spots.find((spot) =>
        shown?.spot ? spot === shown.spot : spot.option.text === shown?.move?.text,
      );
      const board = shape
        ? renderBoard({
            shape,
            name: part.name,
            lit,
            marksWins,
            showsNimbers: this.#showsSolution && !standing.is_misere,
            light: (spot) => this.#light(spot?.option, spot),
            play: (spot) => match.play(spot.option),
            refuse: (reason) => this.#refuse(reason),
          })
        : html`<p class="numbers">${part.picture === "strip" && part.sizes.length > 3 ? nothing : part.sizes.map((size) => html`<b>${abridged(size)}</b>`)}</p>
          ${part.options.length > 0 ? html`<details ?open=${part.picture === "numbers"}><summary>Choose what to leave</summary>${renderOptions(part, this.#button)}</details>` : nothing}`;
      return html`<figure>${board}<figcaption>${part.name} ${this.#showsSolution && part.nimber && !standing.misere?.searched ? bigChip(part.nimber) : nothing}</figcaption></figure>`;
    });
    return html`<div class="table card">
      ${match.renderStatus(this.#advice(standing) ?? (match.report || "Point at a game below to see a move, and click or tap to make it."))}
      <div class="boards">${boards}${count > parts.length ? html`<p class="note">and ${grouped(count - parts.length)} more games</p>` : nothing}</div>
    </div>`;
  }

  /** @param {Standing} standing */
  #advice({ outcome, wins }) {
    if (this.#refusal) return this.#refusal;
    if (this.#lit)
      return `${this.#lit.move.name.order.replace(/^./, (letter) => letter.toUpperCase())}.`;
    if (!this.#match.hints) return undefined;
    if (wins.length > 0) return `★ Hint: ${wins[0].name.order}.`;
    return outcome === "P"
      ? "No move wins from here against best play. Hope for a mistake."
      : "No hint: no winning move is known.";
  }

  #renderControls() {
    const toggle = () => this.change({ solution: this.#showsSolution ? "off" : "on" });
    return this.#match.renderControls(
      ({ switched, record }) => ({
        solution: this.state.solution,
        position: switched,
        start: record.moves.length > 0 ? record.switched_start : null,
      }),
      checkBox("Show the solution", this.#showsSolution, toggle),
    );
  }
}
