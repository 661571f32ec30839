// <bricks-play>: a sum of games, to play and to solve.

import { html, nothing } from "lit";
import { MOST_HEAPS } from "../../engine/arguments.js";
import { call } from "../../engine/pool.js";
import { Inputs } from "../../ui/canvas.js";
import { checkBox, handleKey, menu } from "../../ui/controls.js";
import { Field, renderError } from "../../ui/field.js";
import { grouped, spaced } from "../../ui/format.js";
import { bigChip } from "../../ui/nimber.js";
import { Query } from "../../ui/query.js";
import { linkTo } from "../../ui/site.js";
import { View } from "../../ui/view.js";
import { renderBoard } from "./board.js";
import { renderHandles, renderPalette } from "./builder.js";
import { renderExplanation, renderOptions } from "./explanation.js";
import { Match } from "./match.js";
import styles from "./play.css";
import { shapeOf } from "./shapes.js";
import { brief, nameOf, order } from "./words.js";

/** @import { Move, Solution } from "../../engine/operations.js" */
/** @import { Shape, Spot } from "./shapes.js" */

const FALLBACK = "bricks(10)";
/** Enough for every part that can be drawn. */
const MOST_OPTIONS = 640;
const MOST_WINNING = 60;
const MOST_BOARDS = 60;

/** The view that explains a game. Chop has none. @param {string} game */
function linkToGame(game) {
  if (game === "wythoff" || game === "tribonacci") return linkTo("wythoff", { game });
  return game === "chop" ? undefined : linkTo("mex", { game: game.replace(/[{}]/g, "") });
}

export class PlayView extends View {
  static keys = ["position", "turn", "opponent", "first", "solution", "hint", "max-heaps"];
  static parts = ["position", "rules", "board", "solution"];
  static slideParts = ["rules", "board"];
  static styles = [styles];

  /** @type {Field<string>} */
  #field = new Field(this, {
    key: "position",
    fallback: FALLBACK,
    read: (text, signal) => call("position", [text], { signal }),
    commit: (_, position) => this.#set(position),
  });
  #solved = new Query(
    this,
    ({ signal }, /** @type {string} */ position, /** @type {number | undefined} */ maxHeaps) =>
      call("solve", [position, maxHeaps, MOST_OPTIONS, MOST_WINNING], { signal }),
  );
  /** @type {(Shape | undefined)[]} */
  #shapes = [];
  #inputs = new Inputs();
  /** @type {Match} */
  #match = new Match(this, (move) => this.#tell(move));
  /** @type {{ move: Move, spot?: Spot } | undefined} The move that is pointed at. */
  #lit;
  /** Whether the user has just tried a move that is not allowed. */
  #isRefused = false;
  #isBuilding = false;

  /** @returns {Record<string, string>} */
  get state() {
    const { opponent, turn } = this.#match;
    return {
      position: FALLBACK,
      turn,
      opponent,
      solution: this.#showsSolution ? "on" : "off",
      ...super.state,
    };
  }

  /** A bare element is a game to play, and a given position a problem to solve. @returns {boolean} */
  get #showsSolution() {
    return this.hasAttribute("solution")
      ? this.flag("solution")
      : this.hasAttribute("position") && this.shows("solution");
  }

  get #maxHeaps() {
    return this.whole("max-heaps", 1, MOST_HEAPS);
  }

  /** The solution, if it is that of the position as it is now. */
  get #solution() {
    return this.#field.isPending ? undefined : this.#solved.fresh;
  }

  /** Starts a new game. @param {string} position */
  #set(position) {
    this.change({ solution: this.state.solution, position, turn: null, hint: null });
  }

  willUpdate() {
    this.#field.update();
    if (this.#field.value) this.#solved.ask(this.#field.value, this.#maxHeaps);
    if (!this.#solution) [this.#lit, this.#isRefused] = [undefined, false];
    this.#match.update(this.#solution, this.#maxHeaps);
    if (!this.#inputs.changed(this.#solved.value, this.size)) return;
    const { parts = [], games = [] } = this.#solved.value ?? {};
    const room = ((this.size.width || 640) / this.size.em - 2) * 16;
    this.#shapes = parts
      .slice(0, MOST_BOARDS)
      .map((part) => shapeOf(games[part.game], part, parts.length === 1, room));
  }

  /** The keys go on to a part that still has a move. */
  updated() {
    super.updated();
    if (!this.shadowRoot?.activeElement?.matches(".spent")) return;
    /** @type {HTMLElement | null} */ (
      this.renderRoot.querySelector(".board:not(.spent)")
    )?.focus();
  }

  /** @param {Move} move @returns {string} */
  #tell(move) {
    const { parts = [], games = [] } = this.#solved.value ?? {};
    const [part, game] = [parts[move.part], games[parts[move.part].game]];
    return `${order(game, part, move)}${parts.length > 1 ? `, in ${nameOf(game, part)}` : ""}`;
  }

  /** @param {Move | undefined} move @param {Spot} [spot] */
  #light(move, spot) {
    if (move === this.#lit?.move && spot === this.#lit?.spot) return;
    this.#lit = move && { move, spot };
    this.#isRefused = false;
    this.requestUpdate();
  }

  /** @param {Move | undefined} move */
  #play(move) {
    if (!this.#solution || this.#solution.over || this.#match.isComputersTurn) return;
    if (move) return this.#match.play(move);
    this.#isRefused = true;
    this.requestUpdate();
  }

  /** @type {import("./explanation.js").MoveButton} */
  #button = (move, label) => {
    const [on, off] = [() => this.#light(move), () => this.#light(undefined)];
    return html`<button type="button" class="move" @click=${() => this.#play(move)}
      @pointerenter=${on} @focus=${on} @pointerleave=${off} @blur=${off}>${label}</button>`;
  };

  #toggleHint = () => this.change({ hint: this.flag("hint") ? null : "on" });

  render() {
    const solution = this.#solved.value;
    const keys = { u: () => this.#match.undo(), h: this.#toggleHint };
    const set = (/** @type {string} */ position) => this.#set(position);
    const further = Math.min((this.#maxHeaps ?? 2 ** 20) * 4, MOST_HEAPS);
    const build = () => {
      this.#isBuilding = !this.#isBuilding;
      this.requestUpdate();
    };
    return html`<div class="view" @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, keys)}>
      ${
        this.shows("position")
          ? html`<div class="prompt row"><label for="position">Position</label>${this.#field.renderInput("nim(3,4,5) + chop(4x5)")}
            <button type="button" class="options" aria-expanded=${this.#isBuilding ? "true" : "false"} @click=${build}>Build a sum</button></div>`
          : nothing
      }
      <div class="problems">${this.#field.renderError()}${renderError(this.#solved.error)}${this.renderProblems()}</div>
      ${solution && this.#isBuilding ? renderPalette(solution, set) : nothing}
      ${solution && this.shows("rules") ? this.#renderRules(solution) : nothing}
      ${solution && this.shows("board") ? [this.#renderTable(solution, this.#shapes), this.#renderControls()] : nothing}
      ${!solution && this.#solved.isPending ? html`<p class="note">Working it out…</p>` : nothing}
      ${
        solution && this.#showsSolution && !solution.over
          ? renderExplanation(
              solution,
              this.#button,
              html`<p><button type="button" @click=${() => this.change({ "max-heaps": further })}>Search further, to ${grouped(further)} heaps</button></p>`,
            )
          : nothing
      }
    </div>`;
  }

  /** @param {Solution} solution */
  #renderRules({ games }) {
    return html`<ul class="rules">${games.map(({ name, rules }) => {
      const link = !this.isOnSlide && linkToGame(name);
      return html`<li>${games.length > 1 ? html`<b>${spaced(name)}</b>` : nothing} ${rules} ${link ? html`<a href=${link}>Explore it</a>` : nothing}</li>`;
    })}</ul>`;
  }

  /** @param {Solution} solution @param {(Shape | undefined)[]} shapes */
  #renderTable(solution, shapes) {
    const { parts, games } = solution;
    const shown = this.#match.isComputersTurn
      ? { move: this.#match.coming, spot: undefined }
      : this.#lit;
    const marksWins = !this.#match.isComputersTurn && (this.#showsSolution || this.flag("hint"));
    const boards = shapes.map((shape, index) => {
      const [part, name] = [parts[index], nameOf(games[parts[index].game], parts[index])];
      const lit = shape?.spots.find((spot) =>
        shown?.spot
          ? spot === shown.spot
          : spot.option.move.part === shown?.move?.part &&
            spot.option.move.text === shown.move.text,
      );
      const board = shape
        ? renderBoard({
            shape,
            name,
            lit,
            marksWins,
            light: (spot) => this.#light(spot?.option.move, spot),
            play: (spot) => this.#play(spot?.option.move),
          })
        : html`<p class="numbers">${part.sizes.length > 3 ? brief(part.text) : part.sizes.map((size) => html`<b>${brief(size)}</b>`)}</p>
          ${part.options.length > 0 ? html`<details><summary>Choose what to leave</summary>${renderOptions(solution, part, this.#button, false)}</details>` : nothing}`;
      return html`<figure>${board}<figcaption>${name} ${this.#showsSolution && part.nimber ? bigChip(part.nimber) : nothing}
        ${this.#isBuilding ? renderHandles(solution, index, (position) => this.#set(position)) : nothing}</figcaption></figure>`;
    });
    return html`<div class="table card ${solution.over ? "over" : ""}">
      <div class="status" role="status">${this.#renderStatus(solution)}</div>
      <div class="boards">${boards}${parts.length > shapes.length ? html`<p class="note">and ${grouped(parts.length - shapes.length)} more parts</p>` : nothing}</div>
    </div>`;
  }

  /** @param {Solution} solution */
  #renderStatus(solution) {
    const { turn, opponent, lastMove, isComputersTurn } = this.#match;
    const names = opponent === "person" ? ["Player 1", "Player 2"] : ["You", "The computer"];
    const [mover, other] = turn === "you" ? names : names.reverse();
    const last = lastMove ? `${other}: ${lastMove.words}.` : "";
    if (solution.over) {
      const cause = solution.games.some((game) => game.name === "treblecross")
        ? "Three in a row."
        : "No move is left.";
      return html`<h2>${other === "You" ? "You win" : `${other} wins`}</h2><p>${last} ${cause}</p>`;
    }
    const heading =
      mover === "You" ? "Your move" : isComputersTurn ? "Thinking…" : `${mover} to move`;
    return html`<h2>${heading}</h2><p>${isComputersTurn ? last : (this.#advice(solution) ?? (last || "Click or tap a move to make it."))}</p>`;
  }

  /** @param {Solution} solution */
  #advice({ outcome, moves }) {
    if (this.#isRefused) return "The rules allow no such move.";
    if (this.#lit)
      return `${this.#tell(this.#lit.move).replace(/^./, (letter) => letter.toUpperCase())}.`;
    if (!this.flag("hint")) return undefined;
    if (outcome === "N") return `★ Hint: ${this.#tell(moves[0])}.`;
    return outcome === "P"
      ? "No move wins from here against best play. Hope for a slip."
      : "No hint: the outcome is unknown.";
  }

  #renderControls() {
    const match = this.#match;
    const isPerson = match.opponent === "person";
    return html`<div class="row controls">
      <div class="transport row">
        <button type="button" title="Undo (U)" aria-disabled=${match.canUndo ? "false" : "true"} @click=${() => match.undo()}>Undo</button>
        <button type="button" aria-disabled=${match.lastMove ? "false" : "true"} @click=${() => match.restart()}>New game</button>
        <button type="button" title="Hint (H)" aria-pressed=${this.flag("hint") ? "true" : "false"} @click=${this.#toggleHint}>Hint</button>
      </div>
      <div class="options row">
        ${menu(
          "Against",
          [
            ["perfect", "a perfect player"],
            ["fallible", "a fallible player"],
            ["person", "a second person"],
          ],
          match.opponent,
          (opponent) => this.change({ opponent }),
        )}
        ${menu(
          "Who starts",
          [
            ["you", isPerson ? "player 1" : "you"],
            ["opponent", isPerson ? "player 2" : "the computer"],
          ],
          match.first,
          (first) => match.restart(first),
        )}
        ${checkBox("Show the solution", this.#showsSolution, () => this.change({ solution: this.#showsSolution ? "off" : "on" }))}
      </div>
    </div>`;
  }
}
