// A match on two or three small heaps, drawn as a queen on a board or as rows of bricks.

import { html, nothing, svg } from "lit";
import { call } from "../engine/pool.js";
import { dots, outline, renderBoard } from "./board.js";
import { renderError } from "./field.js";
import { listed } from "./format.js";
import { renderHeaps } from "./heaps.js";
import { MATCH_KEYS, Match } from "./match.js";
import { numberBox } from "./number-box.js";
import { named } from "./pieces.js";
import { Plane, windowAttributes } from "./plane/plane.js";

/** @import { BoardGame, Play } from "../engine/operations.js" */
/** @import { Scene } from "./plane/plane.js" */
/** @import { Changes, View } from "./view.js" */

/** The attributes of a match on a board, beside the one that holds its start. */
export const BOARD_KEYS = [...MATCH_KEYS, "misere", "zoom", "center"];
const CROWN = "M-.3-.28h.6l.08.5-.23-.2L0 .34-.15.02l-.23.2z";

/**
 * @param {{ game: BoardGame, start: number[], isMisere: boolean }} setup @param {string} moves @param {number} chance
 * @param {AbortSignal} signal
 */
async function ask({ game, start, isMisere }, moves, chance, signal) {
  const standing = await call("boardMatch", [game, start, moves, chance, isMisere], { signal });
  const heaps = standing.path[standing.path.length - 1];
  return {
    ...standing,
    heaps,
    outline: heaps.length === 2 ? outline(standing.reach, heaps[0] + 1) : "",
  };
}

/** @param {Play[]} moves */
function targets(moves) {
  const labels = moves.map(({ name }) => name.label);
  return listed(labels, "or", 4);
}

/** How misère play differs from normal play here. @param {Play[]} wins @param {Play[]} normalWins */
function departure(wins, normalWins) {
  const texts = (/** @type {Play[]} */ moves) => String(moves.map(({ text }) => text).sort());
  if (texts(wins) === texts(normalWins)) return "The same moves would win in normal play.";
  return `This differs from normal play, where ${normalWins.length ? `the move to ${targets(normalWins)}` : "no move"} would win.`;
}

export class BoardMatch {
  /** @type {number[] | undefined} */
  start;
  /** @type {number[] | undefined} What the user means to leave of three heaps. */
  #draft;
  /** @type {number[] | undefined} A square that the user picked and cannot reach. */
  #refused;
  #setup = { key: "", most: 0 };
  #view;
  #whyNot;
  #window;
  #plane;

  /**
   * @param {View} view
   * @param {(from: number[], to: number[]) => string} whyNot says why a move that enlarges no heap is against the rules
   */
  constructor(view, whyNot) {
    this.#view = view;
    this.#whyNot = whyNot;
    this.#window = windowAttributes(view);
    this.#plane = new Plane(view, this.#window);
    this.match = new Match(view, { ask, attributesFor: () => this.#startingAt(this.start) });
  }

  /** Whether the last move loses. */
  get isMisere() {
    return this.#view.flag("misere");
  }

  /** What becomes of whoever makes the last move. */
  get fate() {
    return this.isMisere ? "loses" : "wins";
  }

  /** How many times over the board is enlarged. */
  get zoom() {
    return this.#window.read().zoom ?? 1;
  }

  /** Enlarges the board around the queen. @param {number} zoom */
  zoomTo(zoom) {
    const [x, y] = this.match.standing?.heaps ?? [0, 0];
    this.#window.write(zoom > 1 ? { zoom, center: { x, y } } : {});
  }

  /** @param {number[] | undefined} start @returns {Changes} */
  #startingAt(start) {
    return { [this.#setup.key]: start?.join(",") };
  }

  /**
   * @param {BoardGame} game
   * @param {string} key the attribute that holds the start
   * @param {number[]} fallback
   */
  update(game, key, fallback) {
    const [{ most }, count] = [game, fallback.length];
    const start = this.#view.attribute(key, `${count} numbers up to ${most}`, (text) => {
      const sizes = text.split(",").map((size) => (/^\s*\d+\s*$/.test(size) ? Number(size) : NaN));
      return sizes.length === count && Math.max(...sizes) <= most ? sizes : undefined;
    });
    if (this.start && this.start.length !== count) this.clear();
    this.#setup = { key, most };
    this.start = start ?? fallback;
    this.match.update({ game, start: this.start, isMisere: this.isMisere });
    if (!this.match.fresh) this.#draft = this.#refused = undefined;
  }

  clear() {
    this.start = undefined;
    this.match.clear();
  }

  /** The number of the rule that allows a move, or 0. @param {number[]} to */
  #ruleFor(to) {
    const { heaps = [], reach = [] } = this.match.standing ?? {};
    if (to.some((size, heap) => size > heaps[heap])) return 0;
    return reach[to.reduceRight((index, size, heap) => index * (heaps[heap] + 1) + size, 0)];
  }

  /** @param {number[]} to */
  #move = (to) => {
    // The second half of a double click lands on the queen.
    if (!this.match.isOpen || String(to) === String(this.match.standing?.heaps)) return;
    if (this.#ruleFor(to)) return this.match.play({ text: to.join(","), to: "" });
    this.#refused = to;
    this.#view.requestUpdate();
  };

  /**
   * Two heaps as a queen on a board.
   * @param {number} side @param {boolean} showsP
   * @param {Pick<Scene, "layers" | "draw" | "inputs"> & { describe?: (cell: number[]) => unknown }} [extras]
   */
  renderBoard(side, showsP, { layers, describe, ...scene } = {}) {
    if (!this.match.standing) return nothing;
    const { heaps, path, outline, p_positions: pPositions, wins } = this.match.standing;
    const [[x, y], span] = [heaps, side / this.zoom];
    const queen = svg`<g class="queen" .style=${`transform: translate(${x + 0.5}px, ${y + 0.5}px) scale(${Math.max(1, span / 24)})`}><circle r=".56" /><path d=${CROWN} /></g>`;
    const hinted = this.match.hints ? wins.map(({ sizes }) => sizes.map(Number)) : [];
    return renderBoard(this.#plane, {
      ...scene,
      label: `A board of ${side} by ${side}, with the queen on ${named(heaps)}.`,
      side,
      span,
      home: { x, y },
      layers: svg`<path class="reach" d=${outline} />${layers}
        <polyline class="trail" points=${path.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ")} />
        ${showsP ? dots(pPositions, span) : nothing}${dots(hinted, span, "win")}${queen}`,
      pick: ({ x, y }) => this.#move([x, y]),
      describe: (cell) => {
        const isP = showsP && pPositions.some((other) => String(other) === String(cell));
        return [
          named(cell),
          describe?.(cell),
          isP ? ": a P-position" : "",
          this.#ruleFor(cell) ? ", one move away" : "",
        ];
      },
    });
  }

  /** @param {(rule: number) => string} explain says what allows a move */
  renderHeaps(explain) {
    if (!this.match.standing) return nothing;
    const { heaps, path } = this.match.standing;
    const draft = this.#draft ?? heaps;
    const rule = this.#ruleFor(draft);
    return renderHeaps({
      heaps,
      draft,
      start: path[0],
      isAllowed: rule > 0,
      ruling: rule ? explain(rule) : `not allowed, since ${this.#whyNot(heaps, draft)}`,
      leave: (draft) => {
        this.#draft = draft;
        this.#view.requestUpdate();
      },
      take: () => this.#move(draft),
    });
  }

  /**
   * Whose move it is, and the controls.
   * @param {(size: number) => Changes} [makeRoom] for a new heap
   */
  renderPanel(makeRoom) {
    const { match } = this;
    if (!match.standing) return renderError(match.error);
    const { heaps, path, wins, normal_wins: normalWins } = match.standing;
    const start = this.start ?? path[0];
    const advice = wins.length
      ? `To win, move to ${targets(wins)}.`
      : `${named(heaps)} is a P-position: whoever must move from it loses.`;
    const hint = normalWins ? `${advice} ${departure(wins, normalWins)}` : advice;
    const opening = heaps.length === 2 && !match.hints ? "Click or tap a shaded square." : "";
    /** @param {number[]} to */
    const whyNot = (to) =>
      to.some((size, heap) => size > heaps[heap])
        ? "the queen never goes right or up"
        : this.#whyNot(heaps, to);
    const news = this.#refused
      ? `No move leads to ${named(this.#refused)}, since ${whyNot(this.#refused)}.`
      : match.report || opening;
    /** @param {number} heap @param {number} size */
    const restart = (heap, size) =>
      match.begin({
        ...this.#startingAt(start.with(heap, size)),
        zoom: null,
        center: null,
        ...makeRoom?.(size),
      });
    return html`<div class="card news">${match.renderStatus(`${news} ${match.hints ? hint : ""}`, path.length > 1 ? "" : `, from ${named(heaps)}`)}</div>
      ${renderError(match.error)}
      ${match.renderControls(
        () => ({ ...this.#startingAt(path[0]), misere: this.isMisere ? null : "on" }),
        html`<span class="control"><span>Start from</span>
          ${start.map((size, heap) => numberBox(`Heap ${heap + 1} at the start`, size, 0, this.#setup.most, (size) => restart(heap, size)))}
        </span>`,
      )}`;
  }
}
