// Whose turn it is, the moves so far, and the computer's replies.

import { call } from "../../engine/pool.js";
import { Query } from "../../ui/query.js";

/** @import { Move, Solution } from "../../engine/operations.js" */
/** @import { View } from "../../ui/view.js" */

export const OPPONENTS = /** @type {const} */ (["perfect", "fallible", "person"]);
const PLAYERS = /** @type {const} */ (["you", "opponent"]);
/** How long the computer shows a move before it makes it. */
const PAUSE_MS = 900;

export class Match {
  /** @type {{ position: string, turn: string, words: string }[]} The state before each move, and the move. */
  #history = [];
  /** The position that the history leads to. */
  #latest = "";
  /** @type {{ move: Move, id: ReturnType<typeof setTimeout> } | undefined} */
  #timer;
  #view;
  #words;
  #reply;

  /** @param {View} view @param {(move: Move) => string} words tells a move in the present position */
  constructor(view, words) {
    this.#view = view;
    this.#words = words;
    this.#reply = new Query(
      view,
      (
        { signal },
        /** @type {string} */ position,
        /** @type {number | undefined} */ maxHeaps,
        /** @type {string} */ opponent,
      ) =>
        call("reply", [position, maxHeaps, opponent === "fallible", Math.random() * 2 ** 32], {
          signal,
        }),
    );
    view.addController(this);
  }

  get opponent() {
    return this.#view.choice("opponent", OPPONENTS) ?? "perfect";
  }

  get first() {
    return this.#view.choice("first", PLAYERS) ?? "you";
  }

  get turn() {
    return this.#view.choice("turn", PLAYERS) ?? this.first;
  }

  get isComputersTurn() {
    return this.turn === "opponent" && this.opponent !== "person";
  }

  /** The move that the computer is about to make. */
  get coming() {
    return this.#reply.fresh ?? undefined;
  }

  get lastMove() {
    return this.#history.at(-1);
  }

  /** Against the computer, undoing goes back to the user's last turn. */
  get #undoTo() {
    return this.#history.findLastIndex(({ turn }) => turn === "you" || this.opponent === "person");
  }

  get canUndo() {
    return this.#undoTo >= 0;
  }

  /** @param {Solution | undefined} solution of the position as it is now @param {number | undefined} maxHeaps */
  update(solution, maxHeaps) {
    if (solution && solution.position !== this.#latest) this.#history = [];
    this.#latest = solution?.position ?? this.#latest;
    if (solution && !solution.over && this.isComputersTurn)
      this.#reply.ask(solution.position, maxHeaps, this.opponent);
    else this.#reply.clear();
  }

  hostUpdated() {
    const move = this.coming;
    if (move === this.#timer?.move) return;
    this.hostDisconnected();
    if (move) this.#timer = { move, id: setTimeout(() => this.play(move), PAUSE_MS) };
  }

  hostDisconnected() {
    clearTimeout(this.#timer?.id);
    this.#timer = undefined;
  }

  /** @param {Move} move */
  play(move) {
    this.#history.push({ position: this.#latest, turn: this.turn, words: this.#words(move) });
    this.#go(move.to, this.turn === "you" ? "opponent" : "you");
  }

  undo() {
    if (!this.canUndo) return;
    const [{ position, turn }] = this.#history.splice(this.#undoTo);
    this.#go(position, turn);
  }

  /** @param {string} [first] */
  restart(first = this.first) {
    const [start] = this.#history.splice(0);
    this.#view.change({ first });
    this.#go(start?.position ?? this.#latest, first);
  }

  /** @param {string} position @param {string} turn */
  #go(position, turn) {
    this.hostDisconnected();
    this.#reply.clear();
    this.#latest = position;
    this.#view.change({ ...this.#view.state, position, turn, hint: null });
    this.#view.requestUpdate();
  }
}
