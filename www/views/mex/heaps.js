// Heaps and moves in this view are BigInts, since they may pass 2^53. This reads and writes them.

import { call } from "../../engine/pool.js";
import { grouped, range } from "../../ui/format.js";
import { asPower, printed, ungrouped, written } from "../../ui/powers.js";

export { asPower, ungrouped, written };

/** @import { Split } from "../../engine/operations.js" */
/** @import { Game, MexView } from "./mex-view.js" */

/** @typedef {{ take: bigint, leaves: bigint, nimber: number, split?: Split }} StepOption */
/** @typedef {{ heap: bigint, nimber: number, options: StepOption[], more: boolean, too_large: bigint[], is_misere: boolean }} Step */

/** Past the end of any proof that a budget allows. */
export const LAST_HEAP = 10n ** 30n;
/** Up to here a heap also serves as a plain number, in a slider. */
export const LAST_PLAIN = 10n ** 15n;

/** @param {bigint} a @param {bigint} b */
export const increasing = (a, b) => Number(a - b);
/** `Math.min` and `Math.max` take no BigInts. @param {bigint} a @param {bigint} b */
export const lesser = (a, b) => [a, b].sort(increasing)[0];
/** @param {bigint} a @param {bigint} b */
export const greater = (a, b) => [a, b].sort(increasing)[1];

/** @param {bigint} first @param {number} count */
export function heapsFrom(first, count) {
  return range(0, count).map((offset) => first + BigInt(offset));
}

/** Cuts increasing heaps into runs of neighbours, each as its first heap and its count. @param {bigint[]} heaps */
export function runsOfHeaps(heaps) {
  const starts = heaps.flatMap((heap, index) => (heaps[index - 1] === heap - 1n ? [] : index));
  return starts.map((start, run) => [heaps[start], (starts[run + 1] ?? heaps.length) - start]);
}

/** @param {Game} game @param {string} heap @param {AbortSignal} signal @returns {Promise<Step>} */
export async function stepAt(game, heap, signal) {
  const step = await call("step", [...game, BigInt(heap)], { signal });
  return {
    ...step,
    heap: BigInt(step.heap),
    options: step.options.map((option) => ({
      ...option,
      take: BigInt(option.take),
      leaves: BigInt(option.leaves),
    })),
    too_large: step.too_large.map(BigInt),
  };
}

/** @param {MexView} view @param {string} name @param {bigint} [least] */
export function heapAttribute(view, name, least = 0n) {
  return view.attribute(name, `a whole number from ${grouped(least)} to 10^30`, (text) => {
    const heap = /^\d{1,40}$/.test(text) ? BigInt(text) : -1n;
    return heap >= least && heap <= LAST_HEAP ? heap : undefined;
  });
}

/** A length under a picture, where its size matters more than its last digits. @param {bigint} number */
export function roughly(number) {
  if (number < 10n ** 9n || asPower(number)) return written(number);
  return printed(`≈${Number(number).toExponential(1).replace("e+", "*10^")}`);
}

/** A number in a figure, with its middle left out if it is long. @param {bigint} number */
export function brief(number) {
  return ungrouped(number).replace(/^(\d{3})\d{9,}(\d{4})$/, "$1…$2");
}

/** The same after a minus sign, where 10¹⁸+3 needs brackets. @param {bigint} take */
export function subtracted(take) {
  return brief(take).replace(/.*[+−].*/, "($&)");
}
