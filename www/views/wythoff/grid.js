// A game on two numbers as a grid: a board to play on, or a MEX table. Each further number has a slider.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { readNumbers } from "../../ui/board-match.js";
import { iconButton, menu, misereSwitch, slider } from "../../ui/controls.js";
import { renderError } from "../../ui/field.js";
import { grouped, range } from "../../ui/format.js";
import { labelled, named, table } from "../../ui/pieces.js";
import { windowAttributes } from "../../ui/plane/plane.js";
import { Query } from "../../ui/query.js";
import { nounFor } from "../../ui/sentences.js";
import { renderLink } from "../../ui/site.js";
import { draw, isShaded, squareOf } from "./drawing.js";
import { renderSaving } from "./saving.js";
import { Table } from "./table.js";
import { slopeOf } from "./ways.js";

/** @import { Changes, View } from "../../ui/view.js" */
/** @import { Picture, Square } from "./drawing.js" */
/** @import { Game } from "./rule.js" */

/** @typedef {[rule: string | undefined, k: number, isMisere: boolean]} Question What every question about a grid starts with. */

const MOST_SIDE = 1024;
const SIDES = [8, 16, 24, 32, 64, 128, 256, 512, MOST_SIDE];
/** @type {[string, string][]} */
export const MARKS = [
  ["p", "P-positions"],
  ["nimbers", "Nimbers"],
  ["none", "No help"],
];

/** @param {number} numbers */
const defaultStart = (numbers) => (numbers === 2 ? [14, 11] : [5, 4, 2, 1, 1, 1].slice(0, numbers));

export class Grid {
  /** @type {Game | undefined} */
  #game;
  #view;
  #match;
  #square;

  /** @param {View} view @param {import("../../ui/board-match.js").BoardMatch} match */
  constructor(view, match) {
    this.#view = view;
    this.#match = match;
    this.table = new Table(view);
    this.#square = new Query(
      view,
      /** @param {Question} question @param {number} side @param {number[]} further @returns {Promise<Square>} */
      async (options, question, side, further) =>
        squareOf(await call("gridLayer", [...question, side, further], options)),
    );
  }

  /** The position in hand: that of the table, or else of the match. */
  get #position() {
    const { start = [], match } = this.#match;
    const now = match.standing?.heaps;
    return this.table.cell ?? (now?.length === start.length ? now : start);
  }

  /** The numbers after the first two. */
  get further() {
    return this.#position.slice(2);
  }

  /** Without a choice, the board is the smallest that holds the start. A rule of one's own may lead off any board, which then grows. */
  get side() {
    const fit = (/** @type {number[]} */ [x = 0, y = 0], least = 0) =>
      SIDES.find((side) => side > Math.max(x, y, least)) ?? MOST_SIDE;
    const side =
      this.#view.whole("board", 2, MOST_SIDE) ??
      fit(this.table.cell ?? this.#match.start ?? [], 15);
    const mayGrow = this.#game?.own || this.table.cell;
    return mayGrow && Math.max(...this.#position.slice(0, 2)) >= side ? fit(this.#position) : side;
  }

  /** @returns {Question} */
  get question() {
    return [this.#game?.own, this.#game?.k ?? 1, this.#match.isMisere];
  }

  /** @param {Game} game */
  update(game) {
    const [view, most, numbers] = [this.#view, MOST_SIDE - 1, game.letters.length];
    this.#game = game;
    // A match of a rule that splits has several positions, which one board cannot show.
    this.table.cell =
      readNumbers(view, "cell", numbers, most) ??
      (game.splits ? defaultStart(numbers).map((number) => Math.min(number, 5)) : undefined);
    if (this.table.cell) this.#match.clear();
    else
      this.#match.update(
        game.own ? { game: "rule", rule: game.own, most } : { game: "wythoff", k: game.k, most },
        "queen",
        defaultStart(numbers),
      );
    this.#square.ask(this.question, this.side, this.further);
    this.table.update(this.question, this.#square.value);
  }

  clear() {
    this.#game = this.table.cell = undefined;
    this.#square.clear();
  }

  /** The board shrinks while it still holds the position, and is then enlarged around it. @param {number} side */
  #renderZoom(side) {
    const [view, window] = [this.#view, windowAttributes(this.#view)];
    const [{ zoom = 1 }, [x, y]] = [window.read(), this.#position];
    const needed = Math.max(x, y, ...(this.#match.start ?? []).slice(0, 2));
    const smaller = zoom === 1 && SIDES.findLast((to) => to < side && to > needed);
    const larger = SIDES.find((to) => to > side);
    const zoomTo = (/** @type {number} */ zoom) =>
      window.write(zoom > 1 ? { zoom, center: { x, y } } : {});
    const zoomIn = () => (smaller ? view.change({ board: smaller }) : zoomTo(zoom * 2));
    const zoomOut = () => (zoom > 1 ? zoomTo(zoom / 2) : view.change({ board: larger }));
    return html`${iconButton("plus", "Zoom in", zoomIn, { isOff: side / zoom <= SIDES[0] })}
      ${iconButton("minus", "Zoom out", zoomOut, { isOff: zoom === 1 && !larger })}
      <span class="note">${zoom > 1 ? "part of " : ""}${side} × ${side}</span>`;
  }

  /** @param {number[]} start @returns {Changes} */
  #playingFrom(start) {
    return { cell: null, queen: String(start), moves: null };
  }

  /** @param {Game} game */
  #renderModes({ splits }) {
    const [view, { cell }] = [this.#view, this.table];
    if (splits) return nothing;
    const play = () =>
      view.change({ cell: null, board: this.side < 16 ? null : view.getAttribute("board") });
    const fill = () =>
      view.change({
        cell: String([0, 0, ...this.further]),
        board: this.side,
        zoom: null,
        center: null,
      });
    return html`<div class="options row modes" role="group" aria-label="What to do on the grid">
      <button type="button" aria-pressed=${!cell} @click=${() => cell && play()}>Play a match</button>
      <button type="button" aria-pressed=${Boolean(cell)} @click=${() => cell || fill()}>Work out the ${this.#noun}s</button>
    </div>`;
  }

  get #noun() {
    return nounFor({ is_misere: this.#match.isMisere });
  }

  /** @param {Game} game */
  #renderSliders({ letters }) {
    const set = (/** @type {number} */ place, /** @type {number} */ number) => {
      const position = this.#position.with(place, number);
      if (this.table.cell) this.#view.change({ cell: String(position) });
      else
        this.#match.match.begin(
          this.#playingFrom(position.map((number) => Math.min(number, MOST_SIDE - 1))),
        );
    };
    return this.further.map((number, index) => {
      const letter = letters[index + 2];
      return html`<div class="options stack">${labelled(
        `${letter} = ${number}`,
        slider(
          `The number ${letter}`,
          number,
          0,
          Math.max(Math.min(this.side, 32) - 1, number),
          (number) => set(index + 2, number),
        ),
      )}</div>`;
    });
  }

  /** @param {Game} game */
  #renderPlay({ own, k, rules }) {
    const { isMisere, fate } = this.#match;
    const heading = own
      ? `${isMisere ? "Do not make" : "Make"} the last move`
      : `${isMisere ? "Do not corner" : "Corner"} the queen`;
    return html`<h2>${heading}</h2>
      <p class="rules">${own ? `${rules} Whoever makes the last move ${fate}.` : `She moves any distance left, down or ${k === 1 ? "diagonally between them" : `both, by amounts that differ by less than ${k}`}. Whoever brings her to (0,\u00a00) ${fate}.`}</p>
      ${this.#match.renderPanel((size) => (size < this.side ? {} : { board: null }))}`;
  }

  /** @param {Game} game @param {number[]} cell */
  #renderTable({ own, rule, rules, splits }, cell) {
    const { isMisere } = this.#match;
    const play = splits
      ? renderLink(`Play from ${named(cell)}`, "play", {
          position: `${rule}(${cell})`,
          solution: "off",
        })
      : html`<button type="button" @click=${() => this.#match.match.begin(this.#playingFrom(cell))}>Play from ${named(cell)}</button>`;
    const toggle = () => this.#view.change({ misere: isMisere ? null : "on" });
    return html`<h2>The MEX table</h2>
      ${this.table.renderWorking(isMisere)}
      ${own && !this.#view.isOnSlide ? html`<p class="note rules">${rules}</p>` : nothing}
      <div class="options row">${play}${misereSwitch(isMisere, toggle)}</div>`;
  }

  /** @param {Game} game @param {Picture} picture @param {number} span */
  #renderNote({ own, k }, picture, span) {
    const { marks, slope, square } = picture;
    const slopes =
      k === 1 || own
        ? "φ and 1/φ. Here φ\u00a0=\u00a01.618… is the golden ratio"
        : `(${k} + √${k * k + 4})/2 and 1 divided by that`;
    const marked = marks === "p" ? "marked with dots" : `of ${this.#noun} 0`;
    return html`<p class="note">${
      marks === "none" || this.table.cell
        ? ""
        : own
          ? `The P-positions, from which the player to move loses, are ${marks === "p" ? marked : `those ${marked}`}. ${slope ? `In Wythoff’s game they lie along the dashed lines, whose slopes are ${slopes}.` : ""}`
          : `The P-positions, ${marked}, lie along the dashed lines, whose slopes are ${slopes}.`
    }
      ${this.table.cell && !this.#view.isOnSlide ? "Click or tap any square to see its working." : ""}
      ${isShaded(picture, span) ? `The stronger the blue, the smaller the ${this.#noun}.` : ""}
      ${square.side < this.side && !this.#square.isPending ? `This rule is too slow for the whole board, so Bricks stopped at ${square.side} a side.` : ""}</p>`;
  }

  /** @param {Square} square @param {string[]} letters */
  #renderCorner({ nimbers, side }, [across, up]) {
    const corner = range(0, Math.min(side, 8));
    const rows = corner.map((y) => [y, ...corner.map((x) => nimbers[y * side + x])]);
    return html`<details><summary>The corner’s ${this.#noun}s as a table</summary>${table([`${up} \\ ${across}`, ...corner], rows.reverse())}</details>`;
  }

  /** @param {string} chosenMarks @param {boolean} hasPairs whether the P-positions pair off the numbers, as Wythoff's do */
  render(chosenMarks, hasPairs) {
    const [view, game, { cell }, { side }] = [this.#view, this.#game, this.table, this];
    const { value: square, error, isPending, progress } = this.#square;
    if (!game || error) return renderError(error);
    const marks = cell ? "nimbers" : chosenMarks;
    const k = game.own ? 1 : game.k;
    const slope =
      marks !== "none" && !cell && (hasPairs || !game.own)
        ? (slopeOf(k) + k) / slopeOf(k)
        : undefined;
    /** @type {Picture | undefined} */
    const picture = square && { square, marks, slope, step: this.table.step };
    const scene = {
      letters: game.letters,
      draw: /** @type {import("../../ui/plane/plane.js").Scene["draw"]} */ (
        (...canvas) => picture && draw(view, picture, ...canvas)
      ),
      inputs: [square, marks, slope],
      describe: (/** @type {number[]} */ [x, y]) => {
        if (!square || Math.max(x, y) >= square.side) return "";
        const nimber = square.nimbers[y * square.side + x];
        return marks === "nimbers"
          ? `: ${this.#noun} ${nimber}`
          : marks === "p" && nimber === 0
            ? ": a P-position"
            : "";
      },
    };
    const plane = cell ? this.table.plane : this.#match.plane;
    const title = `${this.#match.isMisere ? "misère " : ""}${game.rule.length > 90 ? `${game.rule.slice(0, 90)}…` : game.rule}${this.further.map((number, index) => `, ${game.letters[index + 2]} = ${number}`).join("")}`;
    const sheet = picture && {
      picture,
      plane,
      title,
      letters: game.letters,
      further: this.further,
      noun: this.#noun,
    };
    const isAwaited =
      isPending || this.table.isPending || [...view.intake].some((work) => work.isPending);
    return html`<section class="beside">
      <div class="stack ${isPending ? "awaited" : ""}">
        ${cell ? this.table.renderBoard(side, scene) : this.#match.renderBoard(side, false, { ...scene, isColored: marks === "nimbers" })}
        ${isPending && progress > 0 ? html`<p class="note">Working it out: ${grouped(progress)} positions so far…</p>` : nothing}
        ${this.#renderSliders(game)}
      </div>
      <div class="stack">
        ${this.#renderModes(game)}
        ${cell ? this.#renderTable(game, cell) : this.#renderPlay(game)}
        <div class="options row">
          ${cell ? nothing : menu("Show", MARKS, marks, (marks) => view.change({ marks }))}
          ${this.#renderZoom(side)}
        </div>
        ${picture ? this.#renderNote(game, picture, side / this.#match.zoom) : nothing}
        ${square && marks === "nimbers" && !cell ? this.#renderCorner(square, game.letters) : nothing}
        ${view.isOnSlide ? nothing : renderSaving(view, isAwaited ? undefined : sheet)}
      </div>
    </section>`;
  }
}
