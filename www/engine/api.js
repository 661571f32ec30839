// The public JavaScript API. Each method returns the JSON of the command with its name.

import { gameNotation, MOST_HEAPS, notation, whole } from "./arguments.js";
import { BricksError } from "./error.js";
import { familyMethods } from "./families.js";
import { call, start } from "./pool.js";
import { proveMethods } from "./prove.js";
import { wordsMethods } from "./words.js";

/** @import { Behaviour, Solution } from "./operations.js" */

export { BricksError };

const MOST_STRETCHES = 100_000;
/** As in the command, the expansion comes unasked up to so many heaps in the preperiod and the period. */
const QUICK_EXPANSION = 10_000;
const MOST_VALUES = 2 ** 27;
const MOST_OPTIONS = 10_000;

/** @typedef {import("./families.js").SweepOptions} SweepOptions */

/**
 * @typedef {object} Options
 * @property {number} [maxHeaps] the budget for each game
 * @property {AbortSignal} [signal]
 * @property {(progress: { done: number, total: number | null }) => void} [onProgress]
 *   counts heaps for `period`, and sets for `sweep` and `check`. If it throws, the call rejects.
 */

/**
 * @typedef {object} PeriodOptions
 * @property {number} [stretches] how many to list of the preperiod, and of the repeating block
 * @property {boolean} [expansion] works out the expansion even if the period is long
 */

/** @typedef {{ game: string, proof?: string, stretches?: import("./operations.js").HeapStretch[], expansion?: NonNullable<import("./operations.js").Results["expansion"]> }} Spelled */

/**
 * The least period and preperiod of a game, or how far the search went.
 * @overload
 * @param {string | number[]} game
 * @param {Options & PeriodOptions} [options]
 * @returns {Promise<Behaviour & Spelled>}
 */
/**
 * The same for moves of any size. A figure past 2^53 − 1 is a string of digits.
 * @overload
 * @param {(bigint | number | string)[]} game
 * @param {Options & PeriodOptions} [options]
 * @returns {Promise<import("./operations.js").HugeBehaviour & Spelled>}
 */
/**
 * @param {string | (bigint | number | string)[]} game
 * @param {Options & PeriodOptions} [options]
 * @returns {Promise<import("./operations.js").HugeBehaviour & Spelled>}
 */
async function period(game, { maxHeaps, stretches, expansion, signal, onProgress } = {}) {
  const text = gameNotation(game);
  whole("maxHeaps", maxHeaps, 0, MOST_HEAPS);
  whole("stretches", stretches, 0, MOST_STRETCHES);
  const found = await call("period", [text, maxHeaps], {
    signal,
    onProgress: (done) => onProgress?.({ done, total: maxHeaps ?? null }),
  });
  if (!("period" in found)) return found;
  const parts = stretches && (await call("blocks", [text, maxHeaps, stretches, false], { signal }));
  const isWanted = expansion || Number(found.preperiod) + Number(found.period) <= QUICK_EXPANSION;
  const moves = isWanted && (await call("expansion", [text, maxHeaps], { signal }));
  return {
    ...found,
    ...(parts && { stretches: parts.flat() }),
    ...(moves && { expansion: moves }),
  };
}

/** @typedef {{ game: string, outcomes: ("P" | "N")[], p_positions: number[] }} Outcomes */

/** @typedef {{ count?: number, signal?: AbortSignal }} Listing */

/**
 * The nimbers of a rule on several numbers, in which `[y][x]` is that of (x,y). To be typed so, it is
 * written out with its arrow.
 * @overload
 * @param {`{(${string},${string})${string}->${string}`} game
 * @param {number | (Listing & { outcomes?: false })} [options]
 * @returns {Promise<import("./operations.js").Grid<number>>}
 */
/**
 * Who wins each position of such a rule.
 * @overload
 * @param {`{(${string},${string})${string}->${string}`} game
 * @param {Listing & { outcomes: true }} options
 * @returns {Promise<import("./operations.js").GridOutcomes>}
 */
/**
 * Who wins each heap of a game from heap 0, and the P-positions among them.
 * @overload
 * @param {string | (bigint | number | string)[]} game
 * @param {{ outcomes: true, count?: number, signal?: AbortSignal }} options
 * @returns {Promise<Outcomes>}
 */
/**
 * The nimbers of a game from heap 0.
 * @overload
 * @param {string | (bigint | number | string)[]} game
 * @param {number | { outcomes?: false, count?: number, signal?: AbortSignal }} [options] the count alone will do
 * @returns {Promise<number[]>}
 */
/**
 * @param {string | (bigint | number | string)[]} game
 * @param {number | { outcomes?: boolean, count?: number, signal?: AbortSignal }} [options]
 * @returns {Promise<number[] | Outcomes | import("./operations.js").Results["grid"]>}
 */
async function values(game, options = {}) {
  const {
    count = 40,
    outcomes,
    signal,
  } = typeof options === "number" ? { count: options } : options;
  whole("count", count, 0, MOST_VALUES);
  if (await call("hasGrid", [gameNotation(game)], { signal }))
    return call("grid", [gameNotation(game), count, Boolean(outcomes)], { signal });
  if (outcomes) {
    const found = await call("outcomes", [gameNotation(game), count], { signal });
    const listed = Array.from(found.losses, (isLoss) => (isLoss ? "P" : "N"));
    const losses = listed.flatMap((outcome, heap) => (outcome === "P" ? heap : []));
    return { game: found.game, outcomes: listed, p_positions: losses };
  }
  return Array.from(await call("nimbers", [gameNotation(game), count, [0, count]], { signal }));
}

/**
 * Who wins a sum of games, the nimber of each part, and the winning moves.
 * @param {string} position
 * @param {Omit<Options, "onProgress"> & { options?: number, replies?: boolean }} [settings] `options` is how
 *   many of each part to list, and `replies` adds the winning reply to each of those from a P-position
 * @returns {Promise<Solution>}
 */
async function solve(position, { maxHeaps, options, replies, signal } = {}) {
  whole("maxHeaps", maxHeaps, 0, MOST_HEAPS);
  whole("options", options, 0, MOST_OPTIONS);
  return call("solve", [notation(position), maxHeaps, options, Boolean(replies)], { signal });
}

/**
 * How many positions in some ranges the player to move loses and wins. A count past 2^53 − 1 is a string of digits.
 * @param {string} positions such as `{1,4}(n) for n=1..2024`
 * @param {Omit<Options, "onProgress">} [options]
 * @returns {Promise<import("./operations.js").PositionCount>}
 */
async function count(positions, { maxHeaps, signal } = {}) {
  whole("maxHeaps", maxHeaps, 0, MOST_HEAPS);
  return call("count", [notation(positions), maxHeaps], { signal });
}

/** Starts the engine. It rejects with a `BricksError` where WebAssembly cannot run. */
export async function load() {
  await start();
  return { period, values, solve, count, ...familyMethods, ...proveMethods, ...wordsMethods };
}
