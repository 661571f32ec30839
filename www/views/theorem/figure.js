// One member's sequence as stretches, with what a step of its proof points at.

import { abridged } from "../../ui/format.js";
import { renderStretches } from "../../ui/stretches.js";

/** @import { Amount, MemberProof, ProofStep } from "../../engine/operations.js" */
/** @import { Drawn, Span } from "../../ui/stretches.js" */

/** A stretch needs about this much of the width to be seen. */
const ROOM = 15;

/** The value of a heap or a length for the member on show. @param {Amount} amount */
export const amount = ({ value }) => abridged(String(value));

/** What the figure shows before the first step, and how the steps will go. @param {boolean} hasSteps */
export function introduction(hasSteps) {
  const figure =
    "These are the nimbers from heap 0 on, cut into stretches. In each stretch one block of nimbers repeats, for as many heaps as is written beneath it.";
  return hasSteps
    ? `${figure} The proof checks that each nimber is the mex of those that its moves reach. Within a stretch the same nimbers keep coming, and so the same check keeps coming too. That is why one group of heaps stands for all, however long the stretch is. Step forward (›) to begin.`
    : figure;
}

/**
 * @param {MemberProof} proof @param {ProofStep | undefined} step @param {number} width
 * @param {"arcs" | "numbers"} [above] room for the arcs of any step, or the number of each stretch
 */
export function renderFigure(proof, step, width, above) {
  const { stretches, moves, preperiod, period } = proof;
  const big = (/** @type {Amount} */ { value }) => BigInt(value);
  const starts = stretches.map(({ start }) => big(start));
  /** @param {bigint} heap */
  const stretchOf = (heap) =>
    Math.max(
      starts.findLastIndex((start) => start <= heap),
      0,
    );

  /** @type {(Omit<Span, "from" | "to"> & { heaps: bigint[] })[]} */
  const bars = step
    ? step.heaps.map((heaps, index) => ({
        heaps: heaps.map(big),
        label: `from heap ${heaps[0].formula}`,
        kind: step.heaps.length === 2 ? `window-${index + 1}` : "",
      }))
    : [
        { heaps: [0n, big(preperiod)], label: `preperiod ${preperiod.formula}` },
        {
          heaps: [big(preperiod), big(preperiod) + big(period)],
          label: `period ${period.formula}`,
          kind: "window-1",
        },
      ].filter(({ heaps: [from, to] }) => from < to);
  const landings = (step?.landings ?? []).map(({ heaps, stretches }, index) => ({
    heaps: heaps.map(big),
    stretches,
    label: `−${/[+-]/.test(moves[index].formula) ? `(${moves[index].formula})` : moves[index].formula}`,
  }));
  const ends = bars.flatMap(({ heaps: [from, to] }) => [stretchOf(from), stretchOf(to - 1n)]);
  const reached = landings.flatMap((landing) => landing.stretches);
  const kept = keptOf(stretches.length, [...ends, ...reached], Math.floor(width / ROOM));

  /** A heap's place along the row. Those below 0 are at its start. @param {bigint} heap @param {boolean} [isEnd] */
  const along = (heap, isEnd = false) => {
    if (heap <= 0n) return 0;
    const index = stretchOf(isEnd ? heap - 1n : heap);
    const share = Number(heap - starts[index]) / Number(stretches[index].length.value);
    return (
      Math.max(
        kept.findLastIndex((shown) => shown !== null && shown <= index),
        0,
      ) + Math.min(share, 0.9999)
    );
  };
  const middle = (/** @type {bigint[]} */ [from, to]) => (along(from) + along(to, true)) / 2;

  /** @param {number | null} index @returns {Drawn} */
  const drawn = (index) => {
    if (index === null) return { block: [], length: 1, title: "Stretches left out" };
    const { block, length, start, part } = stretches[index];
    const isAside = step?.kind === "mex" ? !reached.includes(index) : !step && part === "repeat";
    return {
      block,
      length: Number(length.value),
      label: length.formula,
      name: step || above === "numbers" ? String(index + 1) : undefined,
      title: `Stretch ${index + 1}: from heap ${start.formula}, for ${length.formula} heaps`,
      look: index === step?.stretch ? "lit" : isAside ? "faded" : undefined,
    };
  };
  return renderStretches({
    stretches: kept.map(drawn),
    width,
    description: `The nimbers are ${proof.case.sequence}, where the part in square brackets repeats.`,
    arcs: landings
      .filter(({ heaps }) => heaps[1] > 0n)
      .map(({ heaps, label }) => ({ from: middle(bars[0].heaps), to: middle(heaps), label })),
    bars: bars.map(({ heaps, ...bar }) => ({
      ...bar,
      from: along(heaps[0]),
      to: along(heaps[1], true),
    })),
    arcRoom: above === "arcs" ? moves.length : Number(above === "numbers"),
  });
}

/**
 * The stretches to draw, with `null` for each run that is left out. Those nearest to `wanted` stay.
 * @param {number} count @param {number[]} wanted @param {number} most
 */
function keptOf(count, wanted, most) {
  const distance = (/** @type {number} */ index) =>
    Math.min(...wanted.map((other) => Math.abs(other - index)));
  const all = Array.from({ length: count }, (_, index) => index);
  const nearest = all
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, Math.max(most, wanted.length));
  const kept = nearest.sort((a, b) => a - b);
  const gapBefore = (/** @type {number} */ index, /** @type {number} */ place) =>
    index > (kept[place - 1] ?? -1) + 1;
  return [
    ...kept.flatMap((index, place) => (gapBefore(index, place) ? [null, index] : [index])),
    ...(gapBefore(count, kept.length) ? [null] : []),
  ];
}
