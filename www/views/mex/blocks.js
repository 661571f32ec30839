// The sequence in blocks: the preperiod and the repeating block, each as a row of stretches.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { renderError } from "../../ui/field.js";
import { Query } from "../../ui/query.js";
import { renderStretches } from "../../ui/stretches.js";
import { roughly, written } from "./heaps.js";

/** @import { HeapStretch } from "../../engine/operations.js" */
/** @import { Game, MexView } from "./mex-view.js" */
/** @import { Proved } from "./proof.js" */

/** How many stretches of a range are asked for. */
export const MOST_STRETCHES = 16;
/** How many nimbers of a block are written out. */
const LONGEST_WRITTEN = 64;
/** A row draws no more stretches than leave this much width to each nimber of a block, or to each run. */
const [NIMBER_WIDTH, RUN_WIDTH] = [7, 34];

/** "heaps 8–10". @param {bigint} first @param {bigint} count */
export function nameHeaps(first, count) {
  const [from, to] = [written(first), written(first + count - 1n)];
  if (count === 1n) return `heap ${from}`;
  return `heaps ${from}${/^[\d,]{1,13}$/.test(to) ? "–" : " to "}${to}`;
}

/** @param {HeapStretch[]} stretches */
const heapsIn = (stretches) => stretches.reduce((sum, { length }) => sum + BigInt(length), 0n);

/**
 * The first stretches of `count` heaps. A long one is drawn far shorter than it is, or no other would show.
 * @param {HeapStretch[]} stretches @param {bigint} count @param {number} width
 */
export function renderRow(stretches, count, width) {
  let room = width;
  const shown = stretches.filter(({ block }, index) => {
    room -= Math.max(block.length * NIMBER_WIDTH, RUN_WIDTH);
    return index === 0 || room > 0;
  });
  const longest = Math.max(...shown.map(({ length }) => Number(length)));
  const unit = width / shown.length > 120 ? " heaps" : "";
  const drawn = shown.map(({ start, length, block }) => {
    const copies = BigInt(length) / BigInt(block.length);
    const repeats = Math.min(Number(length) - block.length, 4 + (40 * Number(length)) / longest);
    return {
      block,
      length: Number(length),
      weight: block.length + repeats,
      label: copies > 1n ? roughly(BigInt(length)) + unit : undefined,
      title: nameHeaps(BigInt(start), BigInt(length)),
    };
  });
  const rest = heapsIn(shown) < count ? [{ block: [], length: 1 }] : [];
  const description = `${written(count)} nimbers, as coloured stretches`;
  return renderStretches({ stretches: [...drawn, ...rest], width, description });
}

/** (0011021)³ 00 2⁵. @param {HeapStretch[]} stretches @param {bigint} count */
function renderPowers(stretches, count) {
  const between = stretches.some(({ block }) => block.some((nimber) => nimber > 9)) ? "," : "";
  /** @param {number[]} nimbers */
  const word = (nimbers) =>
    nimbers.slice(0, LONGEST_WRITTEN).join(between) + (nimbers.length > LONGEST_WRITTEN ? "…" : "");
  const pieces = stretches.map(({ length, block }) => {
    const size = BigInt(block.length);
    const [copies, rest] = [BigInt(length) / size, Number(BigInt(length) % size)];
    const base = copies > 1n && size > 1n ? `(${word(block)})` : word(block);
    return html`<span>${base}${copies > 1n ? html`<sup>${String(copies)}</sup>` : nothing}</span> ${rest > 0 ? html`<span>${word(block.slice(0, rest))}</span> ` : nothing}`;
  });
  const more = count - heapsIn(stretches);
  return html`<p class="powers">${pieces}${more > 0n ? html`<span class="note">… and ${written(more)} more</span>` : nothing}</p>`;
}

export class Blocks {
  /** @type {Proved | undefined} */
  #cycle;
  #view;
  #parts;

  /** @param {MexView} view */
  constructor(view) {
    this.#view = view;
    this.#parts = new Query(view, ({ signal }, /** @type {Game} */ game) =>
      call("blocks", [...game, MOST_STRETCHES, false], { signal }),
    );
  }

  /** @param {Game} game @param {Proved | undefined} cycle */
  update(game, cycle) {
    this.#cycle = cycle;
    if (cycle) this.#parts.ask(game);
    else this.#parts.clear();
  }

  render() {
    const [cycle, parts] = [this.#cycle, this.#parts.fresh];
    if (!cycle) return nothing;
    /** @param {string} name @param {HeapStretch[]} stretches @param {bigint} first @param {bigint} count */
    const part = (name, stretches, first, count) =>
      html`<div class="part">
        <p class="label">${name}: ${nameHeaps(first, count)}</p>
        ${renderRow(stretches, count, this.#view.figureWidth)}${renderPowers(stretches, count)}
      </div>`;
    const hasPowers = parts?.flat().some(({ length, block }) => Number(length) >= 2 * block.length);
    return html`<section class="blocks stack">
      <h2>The sequence in blocks</h2>
      ${renderError(this.#parts.error)}
      ${parts && cycle.preperiod > 0n ? part("Once, at the start", parts[0], 0n, cycle.preperiod) : nothing}
      ${parts ? part(cycle.saltus ? `Again and again, ${written(cycle.saltus)} higher each time` : "Again and again", parts[1], cycle.preperiod, cycle.period) : nothing}
      ${hasPowers ? html`<p class="note">A raised number counts the copies of a block. Long stretches are not drawn to scale.</p>` : nothing}
    </section>`;
  }
}
