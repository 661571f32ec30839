// The table's heaps as the numbered steps of a slider and a clicker, however many heaps there are.

import { clamp } from "../../ui/format.js";
import { greater, LAST_PLAIN, lesser } from "./heaps.js";

/** How many places a slider has when it cannot have one for each heap. */
const PLACES = 10 ** 9;

/**
 * Gives heaps their steps. The steps next to `at` always stand for the neighbouring heaps.
 * @param {{ heap: bigint, first: bigint, last: bigint, limit: bigint }} heaps
 * @returns {{ at: number, first: number, last: number, limit: number, heapAt: (step: number) => bigint }}
 */
export function stepsOf({ heap, first, last, limit }) {
  const origin = first < LAST_PLAIN ? 0n : first;
  if (greater(heap, last) - origin <= LAST_PLAIN) {
    return {
      at: Number(heap - origin),
      first: Number(first - origin),
      last: Number(last - origin),
      limit: Number(lesser(limit - origin, LAST_PLAIN + 1n)),
      heapAt: (step) => origin + BigInt(step),
    };
  }
  const span = greater(last - first, 1n);
  let at = clamp(Number(((heap - first) * BigInt(PLACES)) / span), 2, PLACES - 2);
  if (heap === first) at = 0;
  else if (heap >= last) at = heap === last ? PLACES : PLACES + 2;
  return {
    at,
    first: 0,
    last: PLACES,
    limit: heap === limit ? at : PLACES + 4,
    heapAt: (step) =>
      Math.abs(step - at) <= 1
        ? heap + BigInt(step - at)
        : first + (span * BigInt(step)) / BigInt(PLACES),
  };
}
