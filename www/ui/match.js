// A match of any game: whose turn it is, the computer's replies, hints and Undo. Its start and its
// moves are attributes, so a link or a reload brings all of it back.

import { html } from "lit";
import { menu, misereSwitch } from "./controls.js";
import { Playback } from "./playback.js";
import { Query } from "./query.js";

/** @import { Play, Standing } from "../engine/operations.js" */
/** @import { Changes, View } from "./view.js" */

/** @typedef {(typeof PLAYERS)[number]} Player */

/** The attributes that every match has, beside the one that holds its start. */
export const MATCH_KEYS = ["moves", "first", "opponent", "hint"];
const OPPONENTS = /** @type {const} */ (["perfect", "fallible", "person"]);
const PLAYERS = /** @type {const} */ (["you", "opponent"]);
/** How long the computer shows a move before it makes it. */
const PAUSE_MS = 800;

/** Who is to move, so many moves after or before `player`. @param {Player} player @param {number} moves */
const after = (player, moves) => PLAYERS[(PLAYERS.indexOf(player) + moves) % 2];

/**
 * @template Setup all but the moves that the engine needs to know
 * @template {Standing} Answer
 */
export class Match {
  /** @type {string | undefined} While this is set, the computer does not move, and this says until when. */
  waitsFor;
  /** Whether winning moves are shown where the `hint` attribute does not say. */
  hintsByDefault = false;
  /** @type {Player} Who made the first move. The turn follows from this, whichever standing is on show. */
  #opener = "you";
  /** Whether the setup is still being read. */
  #isWaiting = false;
  /** Whether a move has been made that the standing does not yet have. */
  #hasMoved = false;
  /** @type {Changes[]} The matches that edits replaced, for Undo. */
  #replaced = [];
  /** @type {{ move: Play, id: ReturnType<typeof setTimeout> } | undefined} */
  #timer;
  /** Whether a clicker made the last move, and so makes the next too. */
  #isClicked = false;
  #view;
  #attributesFor;
  #query;

  /**
   * @param {View} view
   * @param {object} game
   * @param {(setup: Setup, moves: string, chance: number, signal: AbortSignal) => Promise<Answer>} game.ask
   * @param {(now: { start: string | null, position: string, turn: Player }) => Changes} game.attributesFor
   *   the view's own attributes for a moment of the match. `start` is null before the first move.
   */
  constructor(view, { ask, attributesFor }) {
    this.#view = view;
    this.#attributesFor = attributesFor;
    this.#query = new Query(
      view,
      ({ signal }, /** @type {Setup} */ setup, /** @type {string} */ moves) =>
        ask(setup, moves, Math.random() * 2 ** 32, signal),
    );
    /** @type {Playback<Setup>} */
    this.playback = new Playback(view, ask, (moves, position) => {
      this.#go(moves, position, after(this.#opener, moves.length));
      this.#isClicked = true;
    });
    view.work.add(this);
    view.addController(this);
  }

  /** The last that is known, which may be that of an earlier position. */
  get standing() {
    return this.#query.value;
  }

  /** The standing, if it is that of the attributes as they are now. */
  get fresh() {
    return this.#isWaiting ? undefined : this.#query.fresh;
  }

  get error() {
    return this.#query.error;
  }

  get opponent() {
    return this.#view.choice("opponent", OPPONENTS) ?? "perfect";
  }

  get first() {
    return this.#view.choice("first", PLAYERS) ?? "you";
  }

  get #turn() {
    return after(this.#opener, this.#played);
  }

  get isComputersTurn() {
    return this.#turn === "opponent" && this.opponent !== "person";
  }

  /** Whether the user can move now. */
  get isOpen() {
    return Boolean(this.fresh && !this.fresh.ending) && !this.isComputersTurn;
  }

  /** Whether the winning moves are to be shown now. */
  get hints() {
    return this.#wantsHints && !this.isComputersTurn && !this.standing?.ending;
  }

  get #wantsHints() {
    return this.#view.hasAttribute("hint") ? this.#view.flag("hint") : this.hintsByDefault;
  }

  /** The move that the computer is about to make. */
  get coming() {
    const { opponent, fresh } = this;
    if (opponent === "person" || !this.isComputersTurn || this.waitsFor) return undefined;
    return this.#isClicked ? undefined : (fresh?.[opponent] ?? undefined);
  }

  get isPending() {
    return this.coming !== undefined;
  }

  /**
   * Call before each render.
   * @param {Setup | undefined} setup nothing while it is being read
   * @param {Player} [turn] who is to move, where that does not follow from who was first
   */
  update(setup, turn) {
    this.#isWaiting = setup === undefined;
    if (setup !== undefined) this.#query.ask(setup, this.#view.getAttribute("moves") ?? "");
    if (!this.fresh || setup === undefined) return;
    this.playback.update(setup, this.fresh.record);
    this.#opener = turn ? after(turn, this.#played) : this.first;
    this.#hasMoved = false;
  }

  clear() {
    this.#query.clear();
    this.playback.clear();
  }

  hostUpdated() {
    const move = this.coming;
    if (move === this.#timer?.move) return;
    this.hostDisconnected();
    if (move) this.#timer = { move, id: setTimeout(() => this.#make(move), PAUSE_MS) };
  }

  hostDisconnected() {
    clearTimeout(this.#timer?.id);
    this.#timer = undefined;
  }

  /** Makes the user's move, if it is their turn. @param {Pick<Play, "text" | "to">} move */
  play(move) {
    if (this.isOpen) this.#make(move);
  }

  /** @param {Pick<Play, "text" | "to">} move */
  #make({ text, to }) {
    if (!this.fresh) return;
    this.#go([...this.fresh.record.moves, text], to, after(this.#turn, 1));
    this.#hasMoved = true;
  }

  /** @param {string[]} moves @param {string} position @param {Player} turn @param {Changes} [more] */
  #go(moves, position, turn, more) {
    const start = (moves.length > 0 && this.standing?.record.start) || null;
    this.#change({
      ...this.#attributesFor({ start, position, turn }),
      moves: moves.join("-") || null,
      ...(!this.hintsByDefault && { hint: null }),
      ...more,
    });
  }

  /** @param {Changes} changes */
  #change(changes) {
    this.hostDisconnected();
    // The standing is out of date from this moment, and not only from the next render.
    this.#isWaiting = true;
    this.#isClicked = false;
    this.#view.change(changes);
    this.#view.requestUpdate();
  }

  /** How many of the standing's moves Undo takes back: against the computer, to the user's turn. */
  get #undone() {
    if (this.isComputersTurn) return 1;
    return this.#hasMoved ? 0 : this.opponent === "person" ? 1 : 2;
  }

  get #played() {
    return this.standing?.record.moves.length ?? 0;
  }

  undo = () => {
    const [standing, undone] = [this.#hasMoved ? this.standing : this.fresh, this.#undone];
    if (!standing) return;
    if (undone > this.#played) return this.#change(this.#replaced.pop() ?? {});
    const position = [...standing.record.earlier, standing.position][
      standing.record.earlier.length - undone
    ];
    const moves = standing.record.moves.slice(0, this.#played - undone);
    this.#go(moves, position, after(this.#turn, undone));
  };

  /** Plays again from the start. @param {Player} [first] */
  #restart(first) {
    const standing = this.#hasMoved ? this.standing : this.fresh;
    if (standing) this.#go([], standing.record.start, first ?? this.first, first && { first });
  }

  /**
   * Begins a match from another start.
   * @param {Changes} changes @param {{ canUndo?: boolean }} [options]
   */
  begin(changes, { canUndo = false } = {}) {
    const all = { ...changes, moves: null, ...(!this.hintsByDefault && { hint: null }) };
    const before = Object.keys(all).map((name) => [name, this.#view.getAttribute(name)]);
    this.#replaced = canUndo ? [...this.#replaced, Object.fromEntries(before)] : [];
    this.#hasMoved = false;
    this.#change(all);
  }

  #toggleHint = () => {
    const wants = !this.#wantsHints;
    this.#view.change({ hint: wants === this.hintsByDefault ? null : wants ? "on" : "off" });
  };

  keys = { u: this.undo, h: this.#toggleHint };

  /** The player to move, and then the other. */
  get #names() {
    const names = this.opponent === "person" ? ["Player 1", "Player 2"] : ["You", "The computer"];
    return this.#turn === "you" ? names : names.reverse();
  }

  /** The last move in a sentence, if there was one. */
  get report() {
    const last = this.standing?.record.last;
    return last ? `${this.#names[1]} ${last}.` : "";
  }

  /**
   * Whose move it is, or who has won.
   * @param {string} advice what to tell a person whose move it is
   * @param {string} [from] more about where they move from
   */
  renderStatus(advice, from = "") {
    const [[mover, other], ending] = [this.#names, this.standing?.ending];
    const isMisere = this.standing?.is_misere;
    const winner = isMisere ? mover : other;
    const [heading, sentence] = ending
      ? [
          winner === "You" ? "You win!" : `${winner} wins.`,
          `${this.report} ${ending}${isMisere ? " The last move loses." : ""}`,
        ]
      : this.isComputersTurn
        ? [
            this.waitsFor
              ? "The computer is waiting"
              : this.#isClicked
                ? "The computer to move"
                : "Thinking…",
            this.waitsFor ?? this.report,
          ]
        : [`${mover === "You" ? "Your move" : `${mover} to move`}${from}`, advice];
    return html`<div class="status ${ending ? "over" : ""}" role="status"><h2>${heading}</h2><p>${sentence}</p></div>`;
  }

  /**
   * @param {(standing: Answer) => Changes} switched the same match under the other convention
   * @param {unknown} [options] more of the view's own
   */
  renderControls(switched, options) {
    const toggle = () => this.fresh && this.#change(switched(this.fresh));
    const isPerson = this.opponent === "person";
    const canUndo = this.#undone <= this.#played || this.#replaced.length > 0;
    const hasBegun = this.#played > 0 || this.#hasMoved;
    const fault = this.standing?.record.fault;
    return html`${fault && html`<p class="alert" role="alert">${fault}</p>`}
    <div class="row controls">
      <div class="transport row">
        <button type="button" title="Undo (U)" aria-disabled=${!canUndo} @click=${this.undo}>Undo</button>
        <button type="button" aria-disabled=${!hasBegun} @click=${() => hasBegun && this.#restart()}>New game</button>
        <button type="button" title="Hint (H)" aria-pressed=${this.#wantsHints} @click=${this.#toggleHint}>Hint</button>
      </div>
      <div class="options row">
        ${menu(
          "Against",
          [
            ["perfect", "a perfect player"],
            ["fallible", "a player who makes mistakes"],
            ["person", "a second person"],
          ],
          this.opponent,
          (opponent) => this.#view.change({ opponent }),
        )}
        ${menu(
          "Who starts",
          [
            ["you", isPerson ? "player 1" : "you"],
            ["opponent", isPerson ? "player 2" : "the computer"],
          ],
          this.first,
          (first) => this.#restart(/** @type {Player} */ (first)),
        )}
        ${misereSwitch(this.standing?.is_misere ?? false, toggle)}
        ${options}
      </div>
    </div>`;
  }
}
