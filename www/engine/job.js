// Runs a job on the workers. Sweeps, checks, maps and the octal map all go through here.

import { call, cores } from "./pool.js";

/** @import { BlockRequest, JobRequest, Results } from "./operations.js" */

/** Blocks grow or shrink to take about this long to solve. */
const BLOCK_MS = 40;
/** Where messages are slow, they grow up to this, so that the workers wait for a small share of the time. */
const SLOW_BLOCK_MS = 400;
const LARGEST_BLOCK = 2 ** 15;

/**
 * @template {BlockRequest | Uint32Array} Block
 * @typedef {object} Blocks
 * @property {(size: number) => Block | undefined} next the next block in the job's order, of at most that many chunks or games
 * @property {(block: Block, result: Results["work"]) => unknown} take gets each result as it comes
 * @property {number} [firstSize]
 * @property {boolean} [isUneven] one game may take far longer than the last, so blocks grow warily
 */

/**
 * Hands out blocks until there are no more. It rejects with the error of the earliest block that
 * has one, whichever worker meets an error first.
 * @template {BlockRequest | Uint32Array} Block
 * @param {JobRequest} job
 * @param {Blocks<Block>} blocks
 * @param {{ threads?: number, signal?: AbortSignal }} options
 */
export async function runJob(job, blocks, { threads = cores, signal }) {
  signal?.throwIfAborted();
  /** @type {Map<number, AbortController>} by the number of the block */
  const running = new Map();
  /** @type {{ number: number, error: unknown } | undefined} */
  let failure;
  let handedOut = 0;

  /** @param {number} number @param {unknown} error */
  function fail(number, error) {
    if (failure && failure.number <= number) return;
    failure = { number, error };
    for (const [other, controller] of running) if (other > number) controller.abort();
  }

  /** @param {number} worker */
  async function keepBusy(worker) {
    for (let size = blocks.firstSize ?? 1; !failure; ) {
      const block = blocks.next(size);
      if (!block) return;
      const [number, controller, sent] = [handedOut++, new AbortController(), performance.now()];
      /** @param {number} solving */
      const onSpent = (solving) => {
        const waiting = performance.now() - sent - solving;
        const aim = Math.min(Math.max(BLOCK_MS, 3 * waiting), SLOW_BLOCK_MS);
        const growth = Math.min(aim / solving, blocks.isUneven ? 1.5 : 4);
        size = Math.min(Math.ceil(size * growth), LARGEST_BLOCK);
      };
      running.set(number, controller);
      try {
        const { signal } = controller;
        const result = await call("work", [job, block], { signal, worker, onSpent });
        signal.throwIfAborted();
        await blocks.take(block, result);
      } catch (error) {
        fail(number, error);
      }
      running.delete(number);
    }
  }

  const stop = () => fail(-1, signal?.reason);
  signal?.addEventListener("abort", stop);
  await Promise.all(Array.from({ length: threads }, (_, worker) => keepBusy(worker)));
  signal?.removeEventListener("abort", stop);
  if (failure) throw failure.error;
}
