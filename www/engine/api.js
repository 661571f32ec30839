// The public JavaScript API. Each method returns the JSON of the command with its name.

import { MOST_HEAPS, MOST_THREADS, notation, whole } from "./arguments.js";
import { BricksError } from "./error.js";
import { labMethods } from "./lab.js";
import { call, cores, onWorkers, start } from "./pool.js";
import { wordsMethods } from "./words.js";

/** @import { Behaviour, Results, Row, Solution, Summary } from "./operations.js" */

export { BricksError };

const MOST_VALUES = 10 ** 8;
const MOST_OPTIONS = 10_000;
const MOST_ROWS = 2 ** 22;
/** Workers take shards as they come free, since cores differ in speed. */
const SHARDS_PER_THREAD = 16;

/**
 * @typedef {object} Options
 * @property {number} [maxHeaps] the budget for each game
 * @property {AbortSignal} [signal]
 * @property {(progress: { done: number, total: number | null }) => void} [onProgress]
 *   counts heaps for `period`, and sets for `sweep`
 */

/**
 * @typedef {object} SweepOptions
 * @property {boolean} [summary] give the totals in place of the rows
 * @property {boolean} [outcomes] add `outcome_records` to the summary
 * @property {boolean} [histogram] add `histogram` and `leaders` to the summary
 * @property {number} [threads] how many workers; one for each core by default
 */

/**
 * The least period and preperiod of a game, or how far the search went.
 * @param {string | number[]} game
 * @param {Options} [options]
 * @returns {Promise<Behaviour & { game: string }>}
 */
async function period(game, { maxHeaps, signal, onProgress } = {}) {
  return call("period", [notation(game), whole("maxHeaps", maxHeaps, 0, MOST_HEAPS)], {
    signal,
    onProgress: (done) => onProgress?.({ done, total: maxHeaps ?? null }),
  });
}

/**
 * The nimbers of a game from heap 0.
 * @param {string | number[]} game
 * @param {number | { count?: number, signal?: AbortSignal }} [options] the count alone will do
 * @returns {Promise<number[]>}
 */
async function values(game, options = {}) {
  const { count = 40, signal } = typeof options === "number" ? { count: options } : options;
  whole("count", count, 0, MOST_VALUES);
  return Array.from(await call("nimbers", [notation(game), count, [0, count]], { signal }));
}

/**
 * Who wins a sum of games, the nimber of each part, and the winning moves.
 * @param {string} position
 * @param {Omit<Options, "onProgress"> & { options?: number }} [settings] `options` is how many of each part to list
 * @returns {Promise<Solution>}
 */
async function solve(position, { maxHeaps, options, signal } = {}) {
  whole("maxHeaps", maxHeaps, 0, MOST_HEAPS);
  whole("options", options, 0, MOST_OPTIONS);
  return call("solve", [notation(position), maxHeaps, options], { signal });
}

/**
 * The totals of a family.
 * @overload
 * @param {string} family
 * @param {Options & SweepOptions & { summary: true }} options
 * @returns {Promise<Summary & { family: string }>}
 */
/**
 * A row for each set of a family, in its order.
 * @overload
 * @param {string} family
 * @param {Options & SweepOptions} [options]
 * @returns {Promise<Row[]>}
 */
/**
 * @param {string} family
 * @param {Options & SweepOptions} [options]
 * @returns {Promise<Row[] | (Summary & { family: string })>}
 */
async function sweep(family, options = {}) {
  const { summary, signal, onProgress } = options;
  const threads = whole("threads", options.threads, 1, MOST_THREADS) ?? cores;
  const request = {
    family: notation(family),
    maxHeaps: whole("maxHeaps", options.maxHeaps, 0, MOST_HEAPS),
    rows: !summary,
    outcomes: Boolean(options.outcomes),
    histogram: Boolean(options.histogram),
  };
  const { name, candidates: total } = await call("describeFamily", [request.family], { signal });
  if (!summary && (total ?? Infinity) > MOST_ROWS) {
    const message = `Too many rows to hold: the limit is ${MOST_ROWS}. Ask for the summary.`;
    throw new BricksError("limit", message);
  }
  const count = threads === 1 ? 1 : threads * SHARDS_PER_THREAD;
  /** @type {number[]} How far each shard that has been started has got. */
  const doneIn = [];
  /** @type {Results["sweep"][]} */
  const shards = [];
  /** @param {number} shard @param {number} done */
  const report = (shard, done) => {
    doneIn[shard] = done;
    onProgress?.({ done: doneIn.reduce((sum, part) => sum + part), total });
  };
  await onWorkers(threads, signal, async (worker, signal) => {
    while (doneIn.length < count) {
      const shard = doneIn.push(0) - 1;
      const options = {
        signal,
        worker,
        onProgress: (/** @type {number} */ done) => report(shard, done),
      };
      const result = await call("sweep", [{ ...request, shard: [shard + 1, count] }], options);
      shards.push(result);
      report(shard, result.candidates);
    }
  });

  if (summary) {
    return {
      ...(await call("merge", [shards.map((shard) => shard.summary)], { signal })),
      family: name,
    };
  }
  const chunks = shards.flatMap((shard) => shard.chunks).sort(([a], [b]) => a - b);
  return chunks.flatMap(([, rows]) => rows);
}

/** Starts the engine. It rejects with a `BricksError` where WebAssembly cannot run. */
export async function load() {
  await start();
  return { period, values, solve, sweep, ...labMethods, ...wordsMethods };
}
