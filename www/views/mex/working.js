// The working for one heap: its pile, its moves, the count up to the mex, and the sentence.

import { html, nothing, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { grouped, listed, range } from "../../ui/format.js";
import { renderCount } from "../../ui/ladder.js";
import { chip } from "../../ui/nimber.js";
import { isMisereEnd, nounFor, reachedBy, wordsFor } from "../../ui/sentences.js";
import { subtracted, ungrouped, written } from "./heaps.js";

/** @import { Step, StepOption } from "./heaps.js" */

/** Up to this many moves get a line each; more are packed together. */
const MOST_LINES = 5;
const MOST_PACKED = 60;
const MOST_BRICKS = 1_000;

/**
 * @param {Step} step @param {StepOption | undefined} litMove @param {(option: StepOption | undefined) => void} light
 * @param {boolean} isSecret whether the nimber is for the learner to find
 */
export function renderWorking(step, litMove, light, isSecret) {
  const count = isSecret
    ? html`<p class="ladder"><span class="chip secret">?</span></p>`
    : isMisereEnd(step)
      ? html`<p class="ladder">${chip(step.nimber)}</p>`
      : renderCount(step.more ? [] : reachedBy(step), step.nimber);
  return keyed(
    step.heap,
    html`<div class="working">
    <section class="pile"><p class="label">A heap of ${written(step.heap)}</p>${renderPile(Number(step.heap), Number(litMove?.take ?? 0))}</section>
    <section><p class="label">Where the moves lead</p>${renderMoves(step, litMove, light)}</section>
    <section class="count"><p class="label">${isMisereEnd(step) ? "Here a player who cannot move has won" : `The first ${nounFor(step)} not reached`}</p>${count}</section>
  </div>`,
  );
}

/**
 * A wall of bricks, of which the top `taken` are faded.
 * @param {number} heap @param {number} taken
 */
function renderPile(heap, taken) {
  const drawn = Math.min(heap, MOST_BRICKS);
  const across = Math.max(4, Math.ceil(Math.sqrt(drawn * 0.62)));
  const [width, height] = [128 / (across + 0.5), 57 / (across + 0.5)];
  const mortar = width / 15;
  /** @param {number} index */
  const brick = (index) => {
    const course = Math.floor(index / across);
    const x = ((index % across) + (course % 2) / 2) * width;
    return `M${x} ${92 - (course + 1) * height}h${width - mortar}v${height - mortar}h${mortar - width}z`;
  };
  const kept = drawn - (taken <= heap ? Math.min(taken, drawn) : 0);
  return html`<svg viewBox="0 0 128 94" aria-hidden="true">
      <path class="bricks" d=${range(0, kept).map(brick).join("")} />
      <path class="bricks taken" d=${range(kept, drawn - kept)
        .map(brick)
        .join("")} />
      ${svg`<path class="ground" d="M0 93h128" />`}
    </svg>
    ${heap > drawn ? html`<p class="note">only ${grouped(drawn)} are drawn</p>` : nothing}`;
}

/** @param {Step} step @param {StepOption | undefined} litMove @param {(option: StepOption | undefined) => void} light */
function renderMoves({ options, more, too_large, is_misere: isMisere }, litMove, light) {
  const isPacked = options.length + too_large.length > MOST_LINES;
  const isLong = [...options.flatMap(({ take, leaves }) => [take, leaves]), ...too_large].some(
    (number) => ungrouped(number).length > 9,
  );
  const hasSplits = options.some((option) => option.split);
  const shown = options.slice(0, hasSplits ? MOST_PACKED / 4 : MOST_PACKED);
  const refused = isPacked
    ? too_large.length > 0
      ? html`<li class="refused">too large: ${listed(too_large.map(ungrouped), "and", 4)}</li>`
      : nothing
    : too_large.map(
        (take) =>
          html`<li class="refused"><s>take ${ungrouped(take)}</s><span>too large</span></li>`,
      );
  return html`<ul class="moves ${isPacked ? "packed" : isLong ? "long" : ""}" @pointerleave=${() => light(undefined)}>
    ${shown.map((option) => {
      const [{ take, nimber, split }, { move, rest }] = [option, wordsFor(option)];
      // In a sink game, what is left of the heap need not be one of the moves.
      const name = option.leaves === 0n && take > 1n ? `take all ${ungrouped(take)}` : move;
      const parts =
        split && !isMisere
          ? html`${split.nimbers.map((nimber, heap) => html`${heap > 0 ? " ⊕ " : ""}${chip(nimber)}`)} = `
          : nothing;
      return html`<li class="${option === litMove ? "lit" : ""} ${isPacked && hasSplits ? "boxed" : ""}" @pointerenter=${() => light(option)}>
      ${isPacked ? html`<span>${hasSplits || take === 0n ? `${rest}:` : `−${subtracted(take)}`}</span>` : html`<b>${name}</b><span>→&nbsp;${rest}&nbsp;left</span>`}<span class="xor">${parts}${chip(nimber)}</span>
    </li>`;
    })}
    ${options.length > shown.length ? html`<li class="refused">and ${more ? "many" : grouped(options.length - shown.length)} more</li>` : nothing}
    ${refused}
  </ul>
  ${hasSplits ? html`<p class="note">${isMisere ? "In misère play the values of two heaps cannot be combined, so each pair is solved as one game." : "Two heaps are worth the XOR (⊕) of their nimbers: add in binary, without carrying."}</p>` : nothing}`;
}
