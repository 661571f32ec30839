// The part of the public API that is about many sets: `sweep`, `check` and `fit`.

import { listIn, MOST_HEAPS, MOST_THREADS, notation, whole } from "./arguments.js";
import { BricksError } from "./error.js";
import { Fold } from "./fold.js";
import { call } from "./pool.js";

/** @import { Options } from "./api.js" */
/** @import { ClaimVerdict, Fit, Goal, Row, Summary } from "./operations.js" */

const MOST_ROWS = 2 ** 22;

/** @typedef {string | (string | number)[] | (string | number[])[]} Sets a family, or a list of sets */

/**
 * @typedef {object} SweepOptions
 * @property {boolean} [summary] give the totals in place of the rows
 * @property {boolean} [outcomes] add `outcome_records` to the summary
 * @property {boolean} [histogram] add `histogram` and `leaders` to the summary
 * @property {number} [threads] how many workers; one for each core by default
 */

/**
 * Reads a family or a list, for jobs to be run on.
 * @param {Sets} sets @param {Options & { threads?: number }} options
 */
async function open(sets, { signal, onProgress, ...options }) {
  const threads = whole("threads", options.threads, 1, MOST_THREADS);
  const maxHeaps = whole("maxHeaps", options.maxHeaps, 0, MOST_HEAPS);
  const games = listIn(sets);
  const text = games ? "" : notation(sets);
  const family = games ? undefined : await call("describeFamily", [text], { signal });
  const total = games?.length ?? family?.candidates ?? null;
  const source = games ? /** @type {const} */ ("list") : { family: text };
  /** @param {Goal} goal @param {string} [claim] */
  const run = async (goal, claim) => {
    const fold = new Fold({ source, goal, claim, maxHeaps }, games ?? family?.chunks);
    const onBlock = () => {
      if (goal.kind === "count" || goal.kind === "rows") refuseMoreRows(fold.sets);
      return goal.kind === "count" || onProgress?.({ done: fold.done, total });
    };
    return { ...(await fold.run({ threads, signal, onBlock })), rows: fold.rows };
  };
  return { name: family?.name ?? "list", total, filtersResults: family?.filtersResults, run };
}

/** @param {number} rows */
function refuseMoreRows(rows) {
  if (rows <= MOST_ROWS) return;
  const message = `Too many rows to hold: the limit is ${MOST_ROWS}. Ask for the summary.`;
  throw new BricksError("limit", message);
}

/**
 * The totals of a family or a list.
 * @overload
 * @param {Sets} sets
 * @param {Options & SweepOptions & { summary: true }} options
 * @returns {Promise<Summary & { family: string }>}
 */
/**
 * A row for each set of a family or a list, in its order.
 * @overload
 * @param {Sets} sets
 * @param {Options & SweepOptions} [options]
 * @returns {Promise<Row[]>}
 */
/**
 * @param {Sets} sets
 * @param {Options & SweepOptions} [options]
 * @returns {Promise<Row[] | (Summary & { family: string })>}
 */
async function sweep(sets, options = {}) {
  const { name, total, filtersResults, run } = await open(sets, options);
  if (options.summary) {
    const [outcomes, histogram] = [Boolean(options.outcomes), Boolean(options.histogram)];
    const { summary } = await run({ kind: "summary", records: false, outcomes, histogram });
    return { ...summary, family: name };
  }
  // Counting the members takes a moment, where solving too many would take minutes.
  if ((total ?? Infinity) > MOST_ROWS && !filtersResults) await run({ kind: "count" });
  return (await run({ kind: "rows", json: true })).rows;
}

/**
 * Puts a claim to every set of a family or a list.
 * @param {string} claim @param {Sets} sets
 * @param {Options & { threads?: number, counterexamples?: number }} [options] `counterexamples` is how many to list
 * @returns {Promise<ClaimVerdict & { claim: string, family: string }>}
 */
async function check(claim, sets, options = {}) {
  const listed = whole("counterexamples", options.counterexamples, 0, 2 ** 32 - 1) ?? 10;
  const described = await call("describeClaim", [notation(claim)], { signal: options.signal });
  const { name, run } = await open(sets, options);
  const { verdict } = await run({ kind: "verdict", listed }, notation(claim));
  return { ...verdict, claim: described.name, family: name };
}

/**
 * Guesses formulas for the period, preperiod and any saltus of a family of one variable.
 * @param {string} family @param {Omit<Options, "onProgress">} [options]
 * @returns {Promise<Fit & { family: string }>}
 */
async function fit(family, { maxHeaps, signal } = {}) {
  const budget = whole("maxHeaps", maxHeaps, 0, MOST_HEAPS);
  const { name } = await call("describeFamily", [notation(family)], { signal });
  return { ...(await call("fit", [notation(family), budget], { signal })), family: name };
}

export const familyMethods = { sweep, check, fit };
