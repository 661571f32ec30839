// A match against the computer on two or three heaps. The engine knows the rules.

import { html, nothing, svg } from "lit";
import { call } from "../../engine/pool.js";
import { numberBox } from "../../ui/controls.js";
import { renderError } from "../../ui/field.js";
import { listed } from "../../ui/format.js";
import { Query } from "../../ui/query.js";
import { named, positionsIn } from "../word/pieces.js";
import { dots, Grid, outline } from "./grid.js";
import { renderHeaps } from "./heaps.js";

/** @import { Standing } from "../../engine/words.js" */
/** @import { View } from "../../ui/view.js" */

/** @typedef {[k: number, most: number] | [word: string, board: number, horizon: number]} Rules */

const THINKING_MS = 650;
const CROWN = "M-.3-.28h.6l.08.5-.23-.2L0 .34-.15.02l-.23.2z";

export class Match {
  /** @type {number[] | undefined} */
  start;
  /** @type {number[] | undefined} What the user means to leave of three heaps. */
  draft;
  /** @type {number[] | undefined} A square that the user picked and cannot reach. */
  #refused;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #setup = { key: "", most: 0 };
  #view;
  #grid;
  #query;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#grid = new Grid(view);
    this.#query = new Query(
      view,
      async ({ signal }, /** @type {Rules} */ rules, /** @type {number[][]} */ path) => {
        const flat = new Uint32Array(path.flat());
        const standing = /** @type {Standing} */ (
          await (rules.length === 2
            ? call("wythoffTurn", [...rules, flat], { signal })
            : call("wordGame", [...rules, flat], { signal }))
        );
        this.draft = this.#refused = undefined;
        const position = path[standing.played];
        return {
          ...standing,
          position,
          path: path.slice(0, standing.played + 1),
          isCut: standing.played < path.length - 1,
          pPositions: positionsIn(standing.p_positions, position.length),
          reach: position.length === 2 ? outline(standing.options, position[0] + 1) : "",
        };
      },
    );
    view.work.add(this);
    view.addController(this);
  }

  get standing() {
    return this.#query.value;
  }

  get #isComputerFirst() {
    return this.#view.choice("first", ["you", "opponent"]) === "opponent";
  }

  get #isMine() {
    return ((this.standing?.played ?? 0) % 2 === 1) === this.#isComputerFirst;
  }

  /** Whether the computer is about to move. */
  get isPending() {
    return Boolean(this.#query.fresh?.reply) && !this.#isMine;
  }

  /**
   * @param {Rules} rules
   * @param {string} key the attribute that holds the first position
   * @param {number[]} fallback @param {number} most the largest heap
   */
  update(rules, key, fallback, most) {
    const heaps = fallback.length;
    const expected = `${heaps} numbers up to ${most}`;
    /** @param {string} text */
    const read = (text) => {
      const path = text.split("-").map((position) => position.split(",").map(Number));
      const fits = path.every((sizes) => sizes.length === heaps && Math.max(...sizes) <= most);
      return fits && /^\d+(\s*[,-]\s*\d+)*$/.test(text) ? path : undefined;
    };
    const start = this.#view.attribute(key, expected, (text) => read(text)?.[0]) ?? fallback;
    const moves = this.#view.attribute("moves", `positions of ${expected}`, read) ?? [];
    this.#setup = { key, most };
    if (this.standing && this.standing.position.length !== heaps) this.clear();
    this.start = start;
    this.#query.ask(rules, [start, ...moves]);
  }

  clear() {
    this.start = undefined;
    this.#query.clear();
  }

  hostUpdated() {
    if (!this.isPending) return this.hostDisconnected();
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      const reply = this.isPending && this.standing?.reply;
      if (reply) this.#keep(Infinity, reply);
    }, THINKING_MS);
  }

  hostDisconnected() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** Keeps the first `count` moves, and adds any `more`. @param {number} count @param {number[][]} more */
  #keep(count, ...more) {
    const [start, ...moves] = this.standing?.path ?? [];
    const kept = [...moves.slice(0, count), ...more];
    this.#view.change({ [this.#setup.key]: String(start), moves: kept.join("-") || null });
  }

  /** How many moves there were before the user's last. */
  get #beforeMyMove() {
    return (this.standing?.played ?? 0) - (this.#isMine ? 2 : 1);
  }

  undo = () => {
    if (this.#beforeMyMove >= 0) this.#keep(this.#beforeMyMove);
  };

  /** The number of the rule that allows a move, or 0. @param {number[]} to */
  ruleFor(to) {
    const { position = [], options = [] } = this.standing ?? {};
    if (to.some((size, heap) => size > position[heap])) return 0;
    return options[to.reduceRight((index, size, heap) => index * (position[heap] + 1) + size, 0)];
  }

  /** @param {number[]} to */
  move = (to) => {
    if (!this.#query.fresh?.reply || !this.#isMine) return;
    if (this.ruleFor(to)) return this.#keep(Infinity, to);
    this.#refused = to;
    this.#view.requestUpdate();
  };

  /**
   * Two heaps as a queen on a board.
   * @param {number} side @param {boolean} showsP
   * @param {{ layers?: unknown, beneath?: unknown, describe?: (cell: number[]) => unknown }} [extras]
   */
  renderBoard(side, showsP, { layers, beneath, describe } = {}) {
    if (!this.standing) return nothing;
    const { position, path, reach, pPositions, wins } = this.standing;
    const [x, y] = position.map((at) => at + 0.5);
    const queen = svg`<g class="queen" .style=${`transform: translate(${x}px, ${y}px) scale(${Math.max(1, side / 24)})`}><circle r=".56" /><path d=${CROWN} /></g>`;
    return this.#grid.render({
      label: `A board of ${side} by ${side}, with the queen on ${named(position)}.`,
      side,
      beneath,
      home: position,
      layers: [
        svg`<svg width=${side} height=${side}>
          <path class="reach" d=${reach} />${layers}
          <polyline class="trail" points=${path.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ")} />
          ${showsP ? [dots(pPositions, side), dots(wins, side, "win")] : nothing}
        </svg>`,
        Math.max(x, y) < side ? queen : nothing,
      ],
      pick: this.move,
      describe: (cell) => {
        const isP = showsP && pPositions.some((other) => String(other) === String(cell));
        return [
          named(cell),
          describe?.(cell),
          isP ? ": a P-position" : "",
          this.ruleFor(cell) ? ", one move away" : "",
        ];
      },
    });
  }

  /** @param {(rule: number) => string} explain says what allows a move */
  renderHeaps(explain) {
    const { position, path } = this.standing ?? {};
    return position && path
      ? renderHeaps(this, position, Math.max(...path[0], 12), explain, this.#view)
      : nothing;
  }

  /**
   * Whose move it is, and the controls.
   * @param {boolean} hints
   * @param {(size: number) => import("../../ui/view.js").Changes} [makeRoom] for a new heap
   */
  renderPanel(hints, makeRoom) {
    if (!this.standing) return renderError(this.#query.error);
    const { position, path, played, reply, wins, isCut } = this.standing;
    const [isMine, here, { key, most }] = [this.#isMine, named(position), this.#setup];
    const news = !reply
      ? `No move is left. ${isMine ? "The computer wins." : "You win!"}`
      : !isMine
        ? "The computer is thinking…"
        : played
          ? `The computer moved to ${here}. Your move.`
          : `Your move, from ${here}.`;
    const hint = wins.length
      ? `To win, move to ${listed(wins.map(named), "or", 4)}.`
      : `${here} is a P-position: whoever must move from it loses.`;
    /** @param {number} heap @param {number} size */
    const restart = (heap, size) =>
      this.#view.change({
        [key]: String(path[0].with(heap, size)),
        moves: null,
        ...makeRoom?.(size),
      });
    return html`<div class="card news" role="status">
        <b>${this.#refused ? `No move leads to ${named(this.#refused)}. ` : ""}${news}</b>
        <p>${hints && reply && isMine ? hint : ""}</p>
      </div>
      ${isCut ? html`<p class="alert" role="alert">Move ${played + 1} of “moves” breaks the rules, so the match stops before it.</p>` : nothing}
      ${renderError(this.#query.error)}
      <div class="transport row">
        <button title="Undo (U)" aria-disabled=${this.#beforeMyMove < 0} @click=${this.undo}>Undo</button>
        <button @click=${() => this.#view.change({ moves: null, first: null })}>New game</button>
        <button @click=${() => this.#view.change({ moves: null, first: "opponent" })}>Computer starts</button>
      </div>
      <div class="options row"><span class="label">Start from</span>
        ${path[0].map((size, heap) => numberBox(`Heap ${heap + 1} at the start`, size, 0, most, (size) => restart(heap, size)))}
      </div>`;
  }
}
