// A match on a few small numbers, drawn as a queen on a board or as rows of bricks.

import { html, nothing, svg } from "lit";
import { call } from "../engine/pool.js";
import { dots, outline, renderBoard, run } from "./board.js";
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
/** The most buttons for moves that lead off the board. */
const MOST_ELSEWHERE = 60;
const CROWN = "M-.3-.28h.6l.08.5-.23-.2L0 .34-.15.02l-.23.2z";

/** @typedef {BoardGame | { game: "rule", rule: string, most: number }} Game */

/**
 * @param {{ game: Game, start: number[], isMisere: boolean }} setup @param {string} moves @param {number} chance
 * @param {AbortSignal} signal
 */
async function ask({ game, start, isMisere }, moves, chance, signal) {
  if (game.game === "rule") return askRule(game.rule, [start, moves, chance, isMisere], signal);
  const standing = await call("boardMatch", [game, start, moves, chance, isMisere], { signal });
  const [heaps, { reach }] = [standing.path[standing.path.length - 1], standing];
  return {
    ...standing,
    heaps,
    outline: heaps.length === 2 ? outline(reach, heaps[0] + 1) : "",
    /** @type {(number | string)[][] | undefined} */
    options: undefined,
    /** The number of the rule that allows a move, or 0. @param {number[]} to */
    ruleFor: (to) =>
      to.some((size, heap) => size > heaps[heap])
        ? 0
        : reach[to.reduceRight((index, size, heap) => index * (heaps[heap] + 1) + size, 0)],
  };
}

/** A rule may make a number larger, so its options are a list. @param {string} rule @param {[number[], string, number, boolean]} match @param {AbortSignal} signal */
async function askRule(rule, match, signal) {
  const standing = await call("ruleMatch", [rule, ...match], { signal });
  const path = standing.path.map((position) => position.map(Number));
  const [heaps, reached] = [path[path.length - 1], new Set(standing.options.map(String))];
  const beside = standing.options.filter((option) => isBeside(option, heaps));
  return {
    ...standing,
    path,
    heaps,
    p_positions: [],
    outline: beside.map(([x, y]) => run(Number(x), Number(y), 1)).join(""),
    ruleFor: (/** @type {number[]} */ to) => Number(reached.has(String(to))),
  };
}

/** Whether two positions differ in their first two numbers alone, and so lie on one board. @param {unknown[]} one @param {unknown[]} other */
const isBeside = (one, other) => String(one.slice(2)) === String(other.slice(2));

/** An attribute that holds a position. @param {View} view @param {string} key @param {number} count @param {number} most */
export function readNumbers(view, key, count, most) {
  return view.attribute(key, `${count} numbers up to ${most}`, (text) => {
    const sizes = text.split(",").map((size) => (/^\s*\d+\s*$/.test(size) ? Number(size) : NaN));
    return sizes.length === count && Math.max(...sizes) <= most ? sizes : undefined;
  });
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
  #setup = { key: "", most: 0, isRule: false };
  /** That of the board that was last drawn. */
  #side = 0;
  #view;
  #whyNot;
  #window;

  /**
   * @param {View} view
   * @param {(from: number[], to: number[]) => string} whyNot says why a move that enlarges no heap is against the rules
   */
  constructor(view, whyNot) {
    this.#view = view;
    this.#whyNot = whyNot;
    this.#window = windowAttributes(view);
    this.plane = new Plane(view, this.#window);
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

  /** @param {number[] | undefined} start @returns {Changes} */
  #startingAt(start) {
    return { [this.#setup.key]: start?.join(",") };
  }

  /**
   * @param {Game} game
   * @param {string} key the attribute that holds the start
   * @param {number[]} fallback
   */
  update(game, key, fallback) {
    const [{ most }, count] = [game, fallback.length];
    const start = readNumbers(this.#view, key, count, most);
    if (this.start && this.start.length !== count) this.clear();
    this.#setup = { key, most, isRule: game.game === "rule" };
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
    return this.match.standing?.ruleFor(to) ?? 0;
  }

  /** @param {number[]} to */
  #move = (to) => {
    // The second half of a double click lands on the queen.
    if (
      !(this.match.isOpen || this.match.fresh?.ending) ||
      String(to) === String(this.match.standing?.heaps)
    )
      return;
    if (this.#ruleFor(to)) return this.match.play({ text: to.join(","), to: "" });
    this.#refused = to;
    this.#view.requestUpdate();
  };

  /**
   * Two heaps as a queen on a board.
   * @param {number} side @param {boolean} showsP
   * @param {Pick<Scene, "draw" | "inputs"> & { letters?: string[], isColored?: boolean, describe?: (cell: number[]) => unknown }} [extras]
   */
  renderBoard(side, showsP, { describe, ...scene } = {}) {
    if (!this.match.standing) return nothing;
    const { heaps, path, outline, p_positions: pPositions, wins } = this.match.standing;
    const [[x, y, ...further], span] = [heaps, side / this.zoom];
    this.#side = side;
    const queen = svg`<g class="queen" .style=${`transform: translate(${x + 0.5}px, ${y + 0.5}px) scale(${Math.max(1, span / 24)})`}><circle r=".56" /><path d=${CROWN} /></g>`;
    const hinted = this.match.hints
      ? wins.map(({ sizes }) => sizes.map(Number)).filter((to) => isBeside(to, heaps))
      : [];
    return renderBoard(this.plane, {
      ...scene,
      label: `A board of ${side} by ${side}, with the queen on ${named(heaps)}.`,
      side,
      span,
      home: { x, y },
      layers: svg`<path class="reach" d=${outline} />
        <polyline class="trail" points=${path.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" ")} />
        ${showsP ? dots(pPositions, span) : nothing}${dots(hinted, span, "win")}${queen}`,
      pick: ({ x, y }) => this.#move([x, y, ...further]),
      describe: (cell) => {
        const isP = showsP && pPositions.some((other) => String(other) === String(cell));
        return [
          named([...cell, ...further]),
          describe?.(cell),
          isP ? ": a P-position" : "",
          this.#ruleFor([...cell, ...further]) ? ", one move away" : "",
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

  /** A button for each move that changes a further number, or that leads past the edge of the board. */
  #renderMovesElsewhere() {
    const { heaps = [], options = [] } = this.match.standing ?? {};
    const elsewhere = options.filter(
      (to) => !isBeside(to, heaps) || Math.max(Number(to[0]), Number(to[1])) >= this.#side,
    );
    if (elsewhere.length === 0) return nothing;
    const wins = this.match.hints ? (this.match.standing?.wins ?? []).map(({ text }) => text) : [];
    const shown = elsewhere.filter(
      (to, index) => index < MOST_ELSEWHERE || wins.includes(String(to)),
    );
    return html`<div class="stack"><p class="label">Moves that lead off this board</p><div class="chips elsewhere">
      ${shown.map((to) => html`<button type="button" @click=${() => this.match.play({ text: String(to), to: "" })}>${wins.includes(String(to)) ? "★ " : ""}${named(to)}</button>`)}
      ${shown.length < elsewhere.length ? html`<span class="note">and more</span>` : nothing}
    </div></div>`;
  }

  /**
   * Whose move it is, and the controls.
   * @param {(size: number) => Changes} [makeRoom] for a new heap
   */
  renderPanel(makeRoom) {
    const { match } = this;
    if (!match.standing) return renderError(match.error);
    const { heaps, path, wins, outcome, normal_wins: normalWins } = match.standing;
    const start = this.start ?? path[0];
    const advice = wins.length
      ? `To win, move to ${targets(wins)}.`
      : outcome === "P"
        ? `${named(heaps)} is a P-position: whoever must move from it loses.`
        : `Bricks knows no winning move from ${named(heaps)}: there are too many positions to search.`;
    const hint =
      normalWins && outcome !== "unknown" ? `${advice} ${departure(wins, normalWins)}` : advice;
    const opening = heaps.length === 2 && !match.hints ? "Click or tap a shaded square." : "";
    /** @param {number[]} to */
    const whyNot = (to) =>
      !this.#setup.isRule && to.some((size, heap) => size > heaps[heap])
        ? "the queen never goes right or up"
        : this.#whyNot(heaps, to);
    const news = this.#refused
      ? `No move leads to ${named(this.#refused)}, since ${whyNot(this.#refused)}.`
      : match.report || opening;
    /** @param {number[]} start */
    const restart = (start) =>
      match.begin({
        ...this.#startingAt(start),
        zoom: null,
        center: null,
        ...makeRoom?.(Math.max(...start.slice(0, 2))),
      });
    const refused = this.#refused;
    return html`<div class="card news stack">${match.renderStatus(`${news} ${match.hints ? hint : ""}`, path.length > 1 ? "" : `, from ${named(heaps)}`)}
        ${refused ? html`<p><button type="button" @click=${() => restart(refused)}>Play from ${named(refused)}</button></p>` : nothing}
      </div>
      ${this.#renderMovesElsewhere()}
      ${renderError(match.error)}
      ${match.renderControls(
        () => ({ ...this.#startingAt(path[0]), misere: this.isMisere ? null : "on" }),
        html`<span class="control starts"><span>Start from</span>
          ${start.map((size, heap) => numberBox(`Heap ${heap + 1} at the start`, size, 0, this.#setup.most, (size) => restart(start.with(heap, size))))}
        </span>`,
      )}`;
  }
}
