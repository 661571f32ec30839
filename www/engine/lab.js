// The conjecture lab's side of the engine, and its part of the public API.

import { MOST_HEAPS, MOST_THREADS, notation, whole } from "./arguments.js";
import { call, cores, onWorkers } from "./pool.js";

/** @import { Options } from "./api.js" */
/** @import { ClaimVerdict, Fit, Theorem } from "./operations.js" */

/**
 * @typedef {object} LabResults the result of each of its operations
 * @property {{ name: string, hasPremise: boolean }} describeClaim
 * @property {{ verdict: ClaimVerdict, candidates: number, more: boolean }} check
 * @property {ClaimVerdict} mergeVerdicts
 * @property {Fit} fit
 * @property {Theorem[]} theorems
 */

/** Blocks grow or shrink to take about this long. */
const BLOCK_MS = 60;
const LARGEST_BLOCK = 2 ** 16;

/**
 * A claim on its way through a family. The workers take blocks of chunks in the family's order, so
 * that small counterexamples come early however large the family is.
 */
export class Check {
  /** @type {ClaimVerdict | undefined} The verdict on the sets that are done. */
  verdict;
  /** How many of the family's candidates those are. */
  done = 0;
  #next = 0;
  #hasMore = true;
  /** @type {Map<number, number>} The length of each block that is begun and not counted, by its first chunk. */
  #open = new Map();
  #subject;

  /** @param {[claim: string, family: string, maxHeaps: number | undefined]} subject */
  constructor(...subject) {
    this.#subject = subject;
  }

  /**
   * Checks the rest of the family. Run it again to resume after cancelling.
   * @param {{ threads?: number, signal?: AbortSignal, onChange?: () => void }} options
   */
  async run({ threads = cores, signal, onChange }) {
    const unfinished = [...this.#open];
    let counting = Promise.resolve();
    await onWorkers(threads, signal, async (worker, signal) => {
      for (let size = 1; unfinished.length > 0 || this.#hasMore; ) {
        const [first, count] = unfinished.shift() ?? [this.#next, size];
        this.#next = Math.max(this.#next, first + count);
        this.#open.set(first, count);
        const started = performance.now();
        const block = await call("check", [...this.#subject, first, count], { signal, worker });
        const growth = Math.min(BLOCK_MS / (performance.now() - started), 4);
        size = Math.min(Math.ceil(size * growth), LARGEST_BLOCK);
        this.#hasMore &&= block.more;
        counting = counting.then(async () => {
          const parts = this.verdict && [this.verdict, block.verdict];
          const verdict = parts ? await call("mergeVerdicts", [parts], { worker }) : block.verdict;
          signal.throwIfAborted();
          this.verdict = verdict;
          this.done += block.candidates;
          this.#open.delete(first);
          onChange?.();
        });
        await counting;
      }
    });
    return /** @type {ClaimVerdict} */ (this.verdict);
  }
}

/**
 * Puts a claim to every set of a family.
 * @param {string} claim @param {string} family
 * @param {Options & { threads?: number }} [options]
 * @returns {Promise<ClaimVerdict & { claim: string, family: string }>}
 */
async function check(claim, family, { signal, onProgress, ...options } = {}) {
  const maxHeaps = whole("maxHeaps", options.maxHeaps, 0, MOST_HEAPS);
  const threads = whole("threads", options.threads, 1, MOST_THREADS);
  const { name } = await call("describeClaim", [notation(claim)], { signal });
  const sets = await call("describeFamily", [notation(family)], { signal });
  const work = new Check(notation(claim), notation(family), maxHeaps);
  const onChange = () => onProgress?.({ done: work.done, total: sets.candidates });
  return { ...(await work.run({ threads, signal, onChange })), claim: name, family: sets.name };
}

/**
 * Guesses formulas for the period and preperiod of a family of one variable.
 * @param {string} family @param {Omit<Options, "onProgress">} [options]
 * @returns {Promise<Fit & { family: string }>}
 */
async function fit(family, { maxHeaps, signal } = {}) {
  const budget = whole("maxHeaps", maxHeaps, 0, MOST_HEAPS);
  const { name } = await call("describeFamily", [notation(family)], { signal });
  return { ...(await call("fit", [notation(family), budget], { signal })), family: name };
}

export const labMethods = { check, fit };
