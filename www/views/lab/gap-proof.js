// The proof of the gap theorem, drawn on one set: the reader picks a heap and sees where its moves land.

import { html, nothing, svg } from "lit";
import { call } from "../../engine/pool.js";
import { slider } from "../../ui/controls.js";
import { listed } from "../../ui/format.js";
import { nimberClass } from "../../ui/nimber.js";
import { Query } from "../../ui/query.js";

const MOVES = [3, 5, 8, 10];
const [LEAST, ROUND] = [MOVES[0], MOVES[0] + MOVES[3]];
const HEAPS = ROUND + 2 * LEAST;
const FIRST_HEAP = 11;
const [CELL, TOP] = [30, 88];

export class GapProof {
  #view;
  #nimbers;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#view = view;
    this.#nimbers = new Query(view, ({ signal }) =>
      call("nimbers", [MOVES.join(), undefined, [0, HEAPS]], { signal }),
    );
  }

  get #heap() {
    return this.#view.whole("step", 0, HEAPS - 1) ?? FIRST_HEAP;
  }

  /** @returns {import("../../ui/clicker.js").Steps} */
  get steps() {
    return { at: this.#heap, last: HEAPS - 1, go: (step) => this.#view.change({ step }) };
  }

  start() {
    this.#nimbers.ask();
  }

  render() {
    if (!this.#nimbers.value) return nothing;
    const [nimbers, { at: heap, last, go }] = [[...this.#nimbers.value], this.steps];
    const legal = MOVES.filter((take) => take <= heap);
    const reached = legal.map((take) => nimbers[heap - take]);
    const sentence = `From heap ${heap}, ${legal.length > 0 ? `the moves reach ${listed([...new Set(reached)].sort())}` : "there is no move"}, so its nimber is ${nimbers[heap]}.`;
    // The second round stands a little apart.
    const xOf = (/** @type {number} */ at) => at * CELL + (at < ROUND ? 0 : 10);
    const arc = (/** @type {number} */ take) => {
      const [from, to] = [heap, heap - take].map((at) => xOf(at) + CELL / 2);
      const rise = 14 + 9 * take;
      return svg`<path class="move" d="M${from} ${TOP}C${from} ${TOP - rise} ${to} ${TOP - rise} ${to} ${TOP}" />
        <text class="take" x=${(from + to) / 2} y=${TOP - rise * 0.75 + 4}>−${take}</text>`;
    };
    const cell = (/** @type {number} */ nimber, /** @type {number} */ at) =>
      svg`<g class="${nimberClass(nimber)} ${at === heap || legal.includes(heap - at) ? "lit" : ""}" @click=${() => go(at)}>
        <rect x=${xOf(at) + 1} y=${TOP} width=${CELL - 2} height=${CELL} rx="5" />
        <text class="digit" x=${xOf(at) + CELL / 2} y=${TOP + 21}>${nimber}</text>
        <text x=${xOf(at) + CELL / 2} y=${TOP + CELL + 17}>${at}</text></g>`;
    const span = (
      /** @type {number} */ first,
      /** @type {number} */ end,
      /** @type {string} */ name,
    ) =>
      svg`<path d="M${xOf(first) + 1} ${TOP + 52}v5H${xOf(end - 1) + CELL - 1}v-5" />
        <text x=${(xOf(first) + xOf(end - 1) + CELL) / 2} y=${TOP + 74}>${name}</text>`;
    const stage = heap < LEAST ? 0 : heap < ROUND ? 1 : 2;
    const stages = [
      html`<b>Cut.</b> Call the smallest move min, and the largest max. Cut the first min + max heaps into blocks of min heaps. Those in block 0 have no moves, and so have nimber 0.`,
      html`<b>Climb.</b> Every move takes at least min, so it lands in an earlier block. The moves land at most min apart, so every earlier block is reached. That gives block 1 nimber 1, block 2 nimber 2, and so on.`,
      html`<b>Repeat.</b> From heap min + max the blocks start again. A move that lands in the earlier round of blocks finds a larger nimber there, so it changes no mex.`,
    ];
    return html`<section class="proof" aria-label="Why the gap theorem holds">
      <div class="stack"><h2>Why the gap theorem holds</h2>
        <svg viewBox="0 0 ${xOf(HEAPS)} ${TOP + 80}" role="img" aria-label="The nimbers of the set ${MOVES.join(", ")} are ${nimbers.join(" ")}.">
          ${legal.map(arc)}${nimbers.map(cell)}${span(0, ROUND, `min + max = ${ROUND} heaps, with moves ${MOVES.join(", ")}`)}${span(ROUND, HEAPS, "and again")}
        </svg>
        <div class="row transport">${slider("Heap", heap, 0, last, go)}</div>
        <p aria-live="polite">${sentence}</p>
      </div>
      <ol class="stack">${stages.map((text, index) => html`<li aria-current=${index === stage ? "step" : "false"}>${text}</li>`)}</ol>
    </section>`;
  }
}
