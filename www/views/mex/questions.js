// Three small boxes: who wins any heap, how many heaps are lost, and the mex of any numbers.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { call } from "../../engine/pool.js";
import { Counting } from "../../ui/counting.js";
import { Field, renderError } from "../../ui/field.js";
import { abridged, counted, listed } from "../../ui/format.js";
import { renderCount } from "../../ui/ladder.js";
import { bigChip, chip } from "../../ui/nimber.js";
import { Query } from "../../ui/query.js";
import { linkTo } from "../../ui/site.js";
import { Replies } from "./replies.js";

/** @import { HeapVerdict } from "../../engine/operations.js" */
/** @import { Game, MexView } from "./mex-view.js" */

/** The heap that the link to a game opens on, unless the one asked about is small enough to draw. */
const PLAYED = 20;
const MOST_PLAYED = 128;
/** How many winning moves a sentence lists: of long numbers, and of short ones. */
const [FEW_TAKES, MOST_TAKES] = [5, 40];

export class Questions {
  #heap;
  #verdict;
  #numbers;
  #replies;
  #counting;
  #view;

  /** @param {MexView} view */
  constructor(view) {
    this.#view = view;
    this.#replies = new Replies(view);
    this.#counting = new Counting(view);
    this.#heap = new Field(view, {
      key: "ask",
      fallback: "10^100",
      read: async (text, signal) => (text.trim() ? call("heap", [text], { signal }) : null),
    });
    this.#verdict = new Query(
      view,
      ({ signal }, /** @type {Game} */ game, /** @type {string} */ heap) =>
        call("verdict", [...game, heap], { signal }),
    );
    this.#numbers = new Field(view, {
      key: "numbers",
      fallback: "0, 1, 2, 5, 7",
      read: (text, signal) => call("mex", [text], { signal }),
    });
  }

  /** @param {Game} game */
  update(game) {
    this.#heap.update();
    this.#numbers.update();
    this.#counting.update(...game);
    if (this.#heap.current) this.#verdict.ask(game, this.#heap.current);
    else this.#verdict.clear();
    this.#replies.update(game, this.#verdict.fresh);
  }

  /** @param {string | undefined} gameName where a link may lead to playing it */
  render(gameName) {
    const size = Number(this.#heap.current || 0);
    const heap = size >= 3 && size <= MOST_PLAYED ? size : PLAYED;
    const play = gameName && linkTo("play", { position: `${gameName}(${heap})`, solution: "off" });
    const [verdict, mex] = [this.#verdict.fresh, this.#numbers.current];
    return html`<div class="questions">
      <section class="card stack">
        <h2><label for="ask">Who wins a heap of…</label></h2>
        <div>${this.#heap.renderInput("up to 1,000 digits")}${this.#heap.renderError()}${renderError(this.#verdict.error)}</div>
        <p class="verdict" role="status">${verdict ? renderVerdict(verdict, this.#view.noun) : this.#verdict.isPending ? "Working it out…" : nothing}</p>
        ${this.#replies.render()}
        ${play ? html`<p><a href=${play}>Play this game against the computer</a></p>` : nothing}
      </section>
      ${this.#counting.render("heaps", "n=1..2024")}
      <section class="card stack">
        <h2><label for="numbers">The mex of any numbers</label></h2>
        <div>${this.#numbers.renderInput("none at all")}${this.#numbers.renderError()}</div>
        ${mex ? keyed(mex, html`<div class="acted quick">${renderCount(mex.numbers, mex.mex)}</div>`) : nothing}
        <p role="status">${mex ? html`Counting up from 0, the first one missing is ${chip(mex.mex)}: the <i>minimum excluded</i> number, or mex.` : nothing}</p>
      </section>
    </div>`;
  }
}

/** @param {HeapVerdict} verdict @param {string} noun */
function renderVerdict({ outcome, nimber, moves, more }, noun) {
  if (outcome === "unknown")
    return "Unknown. Bricks has not worked out that many heaps, and has found no period.";
  const value =
    nimber === null
      ? `The heap’s ${noun} is unknown.`
      : html`The heap’s ${noun} is ${bigChip(nimber)}.`;
  if (outcome === "P") {
    return html`<b>The second player wins</b>, whatever the first does: it is a P-position. ${value}`;
  }
  if (moves.length === 0)
    return html`<b>The first player wins</b>, because here a player who cannot move has won. ${value}`;
  const rest = (/** @type {HeapVerdict["moves"][number]} */ move) =>
    move.leaves.map(abridged).join(" + ");
  if (moves.some((move) => move.leaves.length > 1 || move.take === "0")) {
    const others = more || moves.length > 2 ? ", and in other ways" : "";
    return html`<b>The first player wins</b> by leaving ${listed(moves.slice(0, 2).map(rest), "or")}${others}. ${value}`;
  }
  // Commas part the moves, so they cannot group digits too.
  const takes = moves.map(({ take }) =>
    moves.length > 1 && take.length <= 21 ? take : abridged(take),
  );
  const shown = takes.slice(0, takes.some((take) => take.length > 7) ? FEW_TAKES : MOST_TAKES);
  const hidden = takes.length - shown.length;
  const others = more
    ? "There are other winning moves too."
    : hidden > 0
      ? `There ${hidden > 1 ? "are" : "is"} ${counted(hidden, "other winning move")}.`
      : "";
  return html`<b>The first player wins</b> by taking ${listed(shown, "or", MOST_TAKES)}${moves.length === 1 ? `, leaving ${rest(moves[0])}` : ""}. ${others} ${value}`;
}
