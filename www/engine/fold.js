// A job on a family or a list, whose blocks are added up into one tally.

import { runJob } from "./job.js";
import { call, cores } from "./pool.js";
import { soon } from "./soon.js";

/** @import { BlockRequest, JobRequest, Results, Row, Tally } from "./operations.js" */

/** Unless someone watches the tally, this many blocks are merged at a time. */
const MERGED_AT_A_GO = 64;

/** @param {string} lines of JSON @returns {Promise<Row[]>} */
async function readSoon(lines) {
  await new Promise((resolve) => soon(() => resolve(undefined)));
  return JSON.parse(`[${lines.trimEnd().replaceAll("\n", ",")}]`);
}

export class Fold {
  /** @type {Tally | undefined} That of the blocks merged so far. */
  tally;
  /** How many candidates are done, and how many of those are members. */
  done = 0;
  sets = 0;
  #next = 0;
  #isPastEnd = false;
  /** @type {Map<BlockRequest, number>} The blocks that are begun and not done, each with its start. */
  #open = new Map();
  /** @type {[start: number, rows: Row[]][]} */
  #rows = [];
  /** @type {Tally[]} */
  #unmerged = [];
  #merging = Promise.resolve();
  #job;
  #games;
  #length;

  /**
   * @param {JobRequest} job
   * @param {string[] | number | null} [extent] the games of a list, or about how many chunks a family has
   */
  constructor(job, extent) {
    this.#job = job;
    this.#games = Array.isArray(extent) ? extent : undefined;
    this.#length = Array.isArray(extent) ? extent.length : (extent ?? 0);
  }

  /** The rows of JSON, in their order. */
  get rows() {
    return this.#rows.sort(([a], [b]) => a - b).flatMap(([, rows]) => rows);
  }

  /**
   * Does the rest of the job. Run it again to resume after cancelling.
   * @param {object} options
   * @param {number} [options.threads]
   * @param {AbortSignal} [options.signal]
   * @param {() => unknown} [options.onBlock] is called after each block, and may throw to end the job
   * @param {() => void} [options.onTally] is called as the tally grows
   */
  async run({ threads = cores, signal, onBlock, onTally }) {
    const unfinished = [...this.#open.keys()];
    /** @type {Promise<unknown>[]} */
    const reading = [];
    /** @param {BlockRequest} block @param {Results["work"]} result */
    const take = (block, { tally, isPastEnd }) => {
      const start = this.#open.get(block) ?? 0;
      // The worker gets its next block first, and solves that while these rows are read.
      if (tally.rows)
        reading.push(readSoon(tally.rows).then((rows) => this.#rows.push([start, rows])));
      this.#open.delete(block);
      this.#isPastEnd ||= isPastEnd && !this.#games;
      this.done += tally.candidates ?? 0;
      this.sets += tally.summary?.sets ?? 0;
      this.#unmerged.push({ ...tally, rows: "" });
      // The last merge below tells of any failure.
      if (onTally || this.#unmerged.length >= MERGED_AT_A_GO) this.#merge().then(onTally, () => {});
      return onBlock?.();
    };
    const next = (/** @type {number} */ size) => unfinished.shift() ?? this.#cut(size, threads);
    await runJob(this.#job, { next, take }, { threads, signal });
    await Promise.all([this.#merge(), ...reading]);
    return /** @type {Required<Tally>} */ (this.tally);
  }

  /** @param {number} size @param {number} threads */
  #cut(size, threads) {
    const [start, left] = [this.#next, this.#length - this.#next];
    if (this.#games ? left <= 0 : this.#isPastEnd) return undefined;
    // Blocks shrink toward the end, so that the workers finish together.
    const share = left > 0 && threads > 1 ? Math.ceil(left / (2 * threads)) : size;
    this.#next += Math.min(size, share);
    const end = this.#next;
    const block = this.#games
      ? { games: this.#games.slice(start, end) }
      : { chunks: { start, end } };
    this.#open.set(block, start);
    return block;
  }

  /** The workers do not wait for this. */
  #merge() {
    this.#merging = this.#merging.then(async () => {
      if (this.tally && this.#unmerged.length === 0) return;
      const parts = [this.tally ?? {}, ...this.#unmerged.splice(0)];
      this.tally = await call("merge", [this.#job.goal, parts]);
    });
    return this.#merging;
  }
}
