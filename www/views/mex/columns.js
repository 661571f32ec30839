// Chooses which heaps the table shows. Where the options lie far apart, it leaves out the heaps between.

import { heapsFrom, increasing, lesser, runsOfHeaps } from "./heaps.js";

/** The width of a gap, in columns. */
export const GAP = 0.55;
/** Columns narrow by this much before any heap is left out. */
const SQUEEZE = 1.45;
/** More options than this are not all given a column. */
const MOST_OPTIONS = 48;

/** The width of some heaps and the gaps between them, in columns. @param {bigint[]} heaps */
export function widthOf(heaps) {
  return heaps.length + GAP * (runsOfHeaps(heaps).length - 1);
}

/**
 * The heaps that a step's moves leave, nearest first.
 * @param {import("./heaps.js").Step} step
 */
export function heapsReached({ options }) {
  const heaps = options.flatMap(({ leaves, split }) =>
    split ? [leaves, ...[split.smaller, ...split.between].map(BigInt)] : leaves,
  );
  return [...new Set(heaps)].sort(increasing).reverse();
}

/**
 * The heaps to show, in increasing order. They overflow `room` only to keep what matters.
 * @param {bigint} heap the one being filled in
 * @param {bigint[]} options the heaps that it can move to, nearest first
 * @param {number} room how many columns fit
 * @param {bigint[]} landmarks earlier heaps that must be on show too
 */
export function chooseHeaps(heap, options, room, landmarks) {
  if (heap < room) return heapsFrom(0n, room);
  const lowest = landmarks.reduce(lesser, options.at(-1) ?? heap);
  const span = Number(heap - lowest) + 1;
  if (span <= room) return heapsFrom(heap + BigInt(Math.min(room - span, 1) - room + 1), room);

  if (span <= room * SQUEEZE) return heapsFrom(lowest, span);

  const half = MOST_OPTIONS / 2;
  const kept =
    options.length > MOST_OPTIONS ? [...options.slice(0, half), ...options.slice(-half)] : options;
  const anchors = [...new Set([heap, ...kept, ...landmarks])];
  let shown = [...anchors].sort(increasing);
  for (let reach = 1n; reach < room; reach++) {
    for (const neighbour of anchors.flatMap((anchor) => [anchor - reach, anchor + reach])) {
      if (neighbour < 0 || neighbour > heap + 1n || shown.includes(neighbour)) continue;
      const wider = [...shown, neighbour].sort(increasing);
      const touches = shown.includes(neighbour - 1n) || shown.includes(neighbour + 1n);
      if (touches && widthOf(wider) <= room) shown = wider;
    }
  }
  return shown;
}
