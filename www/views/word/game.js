// "Is there a game for this word?": the game to play, or the position that rules every game out.

import { html, nothing, svg } from "lit";
import { call } from "../../engine/pool.js";
import { dots, outline, renderBoard, renderDiagram } from "../../ui/board.js";
import { BoardMatch } from "../../ui/board-match.js";
import { slider } from "../../ui/controls.js";
import { renderError } from "../../ui/field.js";
import { grouped } from "../../ui/format.js";
import { numberBox } from "../../ui/number-box.js";
import { labelled, named, table } from "../../ui/pieces.js";
import { Plane } from "../../ui/plane/plane.js";
import { Query } from "../../ui/query.js";
import { renderLink } from "../../ui/site.js";

/** @import { Stuck } from "../../engine/operations.js" */

const MOST_HORIZON = 100_000;

export class Game {
  #view;
  #test;
  #play;
  #takes;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#play = new BoardMatch(
      view,
      () => "taking those amounts would also lead from one P-position of the word to another",
    );
    this.#takes = new Plane(view);
    this.#test = new Query(view, ({ signal }, /** @type {[string, number, number]} */ rules) =>
      call("wordBoard", rules, { signal }),
    );
  }

  /** The keys of the match, if there is one. */
  get keys() {
    return this.#play.start ? this.#play.match.keys : {};
  }

  /** The moves of the match, for a clicker. */
  get steps() {
    return this.#play.match.playback.steps;
  }

  /** @param {number} heaps */
  #sizes(heaps) {
    const most = heaps === 2 ? 200 : 60;
    const board = this.#view.whole("board", 1, most) ?? 20;
    return {
      most,
      board,
      horizon: Math.max(board, this.#view.whole("horizon", 1, MOST_HORIZON) ?? 2000),
    };
  }

  /** @param {string} word @param {number} heaps */
  update(word, heaps) {
    const { board, horizon } = this.#sizes(heaps);
    if (heaps === 2 || heaps === 3) this.#test.ask([word, board, horizon]);
    else this.#test.clear();
    const found = this.#test.fresh;
    if (found && !found.stuck && this.#view.shows("play"))
      this.#play.update({ game: "word", word, most: board, horizon }, "start", found.start);
    else if (!this.#test.isPending) this.#play.clear();
  }

  /** What a link needs beyond the attributes. @returns {Record<string, string>} */
  get state() {
    const start = this.#view.isCurrent && this.#test.fresh && this.#play.start;
    return start ? { start: String(start), ...(start.length > 2 && { layer: "2" }) } : {};
  }

  /** @param {number} heaps */
  render(heaps) {
    const [view, found, { most, board, horizon }] = [
      this.#view,
      this.#test.value,
      this.#sizes(heaps),
    ];
    if (!found) {
      const note = html`<p class="note">The test for a game needs a word on two or three letters.</p>`;
      return this.#test.isPending
        ? nothing
        : this.#test.error
          ? renderError(this.#test.error)
          : note;
    }
    const { stuck, p_positions: pPositions } = found;
    const examples = pPositions.filter(
      (_, index) => index % (found.start.length === 2 ? 2 : 6) === 1,
    );
    return html`<section class="stack">
      <h2>Is there a game for this word?</h2>
      <p>Note where the first of each letter stands, then the second of each, and so on: ${examples.slice(0, 3).map((cell) => `${named(cell)}, `)}…
        Read these as sizes of heaps, in any order. Is there a game whose only P-positions are these and the empty heaps? It must forbid each move that leads from one of them to another. Allow all the remaining moves. Can every other position now move to a P-position?</p>
      <div class="options row">
        ${labelled(
          "Heaps up to",
          numberBox("Heaps up to", board, 1, most, (board) =>
            view.change({ board, start: null, moves: null }),
          ),
        )}
        ${labelled(
          "P-positions up to",
          numberBox("P-positions up to", horizon, board, MOST_HORIZON, (horizon) =>
            view.change({ horizon, moves: null }),
          ),
        )}
      </div>
      <p class="card verdict" role="status">${
        stuck
          ? html`<b>No, and this is a proof.</b> ${named(stuck.position)} is not a P-position, so it needs a move to one. But each such move is forbidden, as the table shows. So no game with one fixed list of moves has these P-positions.`
          : html`<b>Yes, on this board.</b> With heaps up to ${found.board}, every other position has a winning move. The forbidden moves were taken from the P-positions up to ${grouped(found.horizon)}. That is evidence, not a proof: larger heaps could fail.`
      }</p>
      ${stuck ? renderStuck(stuck, pPositions) : view.shows("play") ? this.#renderGame(found) : nothing}
    </section>`;
  }

  /** @param {{ board: number, start: number[], takes: Uint8Array, moves?: import("../../engine/operations.js").WordMoves }} game */
  #renderGame({ board, start, takes, moves }) {
    const [side, heaps] = [board + 1, start.length];
    const layer = heaps === 3 ? Math.min(this.#view.whole("layer", 0, 60) ?? 2, board) : 0;
    const cells = takes.subarray(layer * side * side, (layer + 1) * side * side);
    return html`<div class="beside">
      <div class="stack">
        <h3>The allowed moves</h3>
        <p class="note">A filled square (x, y) allows taking x from the first heap and y from the second${heaps === 3 ? `, with ${layer} from the third` : ""}.</p>
        ${renderBoard(this.#takes, {
          label: "The allowed moves.",
          side,
          layers: svg`<path class="allowed" d=${outline(cells, side)} />`,
          describe: ([x, y]) =>
            `Taking ${named([x, y, layer].slice(0, heaps))} is ${cells[y * side + x] ? "allowed" : "forbidden"}.`,
        })}
        ${
          heaps === 3
            ? html`<div class="options stack">${labelled(
                "From the third heap",
                slider("From the third heap", layer, 0, board, (layer) =>
                  this.#view.change({ layer }),
                ),
              )}</div>`
            : nothing
        }
        ${moves ? renderMoves(moves, board, start) : nothing}
      </div>
      <div class="stack">
        <h3>Play it</h3>
        <p class="note">${this.#play.isMisere ? "Whoever makes the last move loses, so the P-positions are no longer those of the word." : "Whoever empties the heaps wins."}${heaps === 2 ? " The dots are the P-positions, and the shaded squares are one move away." : ""}</p>
        ${heaps === 2 ? this.#play.renderBoard(side, true) : this.#play.renderHeaps(() => "allowed")}
        ${this.#play.renderPanel()}
      </div>
    </div>`;
  }
}

/** @param {import("../../engine/operations.js").WordMoves} moves @param {number} board @param {number[]} start */
function renderMoves({ facts, rule, rule_board: ruleBoard }, board, start) {
  const queen = String(start.map((size) => Math.min(size, ruleBoard)));
  const label =
    ruleBoard < board
      ? `Open the moves of up to ${ruleBoard} bricks as a rule`
      : "Open these moves as a rule";
  return html`<p>${facts.join(" ")}</p><p class="options">${renderLink(label, "wythoff", { rule, queen, board: String(ruleBoard + 1) })}</p>`;
}

/** @param {Stuck} stuck @param {number[][]} pPositions */
function renderStuck({ position, blocked }, pPositions) {
  const side = Math.max(8, ...position.map((size) => size + 3));
  const ray = (/** @type {number[]} */ [x, y]) =>
    `M${position[0] + 0.5} ${position[1] + 0.5}L${x + 0.5} ${y + 0.5}`;
  const layers = [
    svg`<path class="trail" d=${blocked.map(({ to }) => ray(to)).join("")} />`,
    dots(pPositions, side),
    dots([position], side, "win"),
  ];
  return html`<div class="stuck">
    ${position.length === 2 ? html`<div>${renderDiagram(side, layers)}</div>` : nothing}
    <div class="blocked" tabindex="0" role="group" aria-label="Why each move is forbidden">${table(
      ["To reach", "you would take", "but so does this move between P-positions"],
      blocked.map(({ to, take, joins }) => [named(to), named(take), joins.map(named).join(" → ")]),
    )}</div>
  </div>`;
}
