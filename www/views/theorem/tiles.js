// The tiles of one family's map. A worker proves them, and they come in batches, the largest first.

import { call, cores } from "../../engine/pool.js";

/** @import { TheoremAim, TheoremPlan, TheoremTile } from "../../engine/operations.js" */

/** @typedef {TheoremTile & { box: number[] }} Tile `box` is its left, bottom, right and top. */

/** @typedef {{ signal: AbortSignal, onProgress: (done: number) => void }} Options */

/** The theorem's own cases are proved by the first worker meanwhile. */
const worker = Math.min(1, cores - 1);
/** The work that each window gets unasked: a few seconds. */
const USUAL_WORK = 45_000_000;
/** Long enough for the eye to see a batch arrive, and for a gesture to go on. */
const [BEAT_MS, SETTLING_MS] = [45, 150];
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

let lastId = 0;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Tiles {
  /** @type {Tile[]} It only grows, or is replaced whole. */
  list = [];
  /** The share of the map that they cover, rounded down. */
  percent = "0.0000";
  /** How many of them depend on remainders. */
  withRemainders = 0;
  /** @type {Set<string>} The formulas of their periods, as they came. */
  periods = new Set();
  /** Whether `percent` says something of the whole map, which it does not if only a window has had work. */
  hasShare = true;
  id = ++lastId;
  /** The work that the whole map has still to get. */
  #owed = USUAL_WORK;
  #text;

  /** @param {string} text the family @param {TheoremPlan} plan */
  constructor(text, plan) {
    this.#text = text;
    this.plan = plan;
  }

  /** A place inside the largest tile. @returns {TheoremAim | undefined} */
  get firstAim() {
    const places = this.list[0]?.places;
    if (!places) return undefined;
    const corners = this.plan.is_continuous ? places : places.slice(-2);
    const mean = (/** @type {number} */ axis) =>
      (2 * corners.reduce((sum, value, index) => sum + (index % 2 === axis ? value : 0), 0)) /
      corners.length;
    return { near: [mean(0), mean(1), 1 / 1000] };
  }

  /**
   * Proves more within a window. It says whether there is then no more to be seen in it. The whole
   * map then gets its work too, so that its share does not depend on where a link opened.
   * @param {number[]} window @param {boolean} isUnlimited
   * @param {Options} options
   */
  async grow(window, isUnlimited, options) {
    if (this.list.length > 0) await sleep(SETTLING_MS);
    const { frame } = this.plan;
    const area = (/** @type {number[]} */ [left, bottom, right, top]) =>
      (right - left) * (top - bottom);
    const isWhole = area(window) > 0.999 * area(frame);
    this.hasShare = isWhole || this.#owed <= 0;
    if (isUnlimited && !this.hasShare) await this.#catchUp(options);
    const isExhausted = await this.#prove(
      window,
      isUnlimited ? Infinity : USUAL_WORK,
      isWhole,
      options,
    );
    if (!this.hasShare) await this.#catchUp(options);
    return isExhausted;
  }

  /** @param {Options} options */
  async #catchUp(options) {
    await this.#prove(this.plan.frame, this.#owed, true, options);
    this.hasShare = true;
  }

  /** @param {number[]} window @param {number} most work @param {boolean} isWhole @param {Options} options */
  async #prove(window, most, isWhole, { signal, onProgress }) {
    for (let work = 0; work < most; ) {
      const beat = prefersStillness.matches ? undefined : sleep(BEAT_MS);
      const batch = await call("theoremTiles", [this.id, this.#text, window, this.list.length], {
        signal,
        worker,
      });
      signal.throwIfAborted();
      if (batch.first < this.list.length) Object.assign(this, { list: [], withRemainders: 0 });
      for (const tile of batch.tiles) this.#add(tile);
      this.percent = batch.percent;
      work += batch.work;
      if (isWhole) this.#owed = batch.is_last ? 0 : this.#owed - batch.work;
      onProgress(this.list.length);
      if (batch.is_last) return true;
      await beat;
    }
    return false;
  }

  /** @param {TheoremTile} tile */
  #add(tile) {
    const box = [Infinity, Infinity, -Infinity, -Infinity];
    tile.places.forEach((value, index) => {
      box[index % 2] = Math.min(box[index % 2], value);
      box[2 + (index % 2)] = Math.max(box[2 + (index % 2)], value);
    });
    this.list.push({ ...tile, box });
    this.periods.add(tile.period);
    if (tile.has_remainders) this.withRemainders++;
  }

  /** @param {TheoremAim} aim @param {AbortSignal} [signal] */
  spot(aim, signal) {
    return call("theoremSpot", [this.id, this.#text, aim], { signal, worker });
  }

  /** Frees the worker's copy. */
  forget() {
    // With no engine there is nothing to free.
    call("forgetTheoremMap", [this.id], { worker }).catch(() => {});
  }
}

/** @param {string} text @param {AbortSignal} signal */
export async function tilesOf(text, signal) {
  const plan = await call("theoremPlan", [text], { signal, worker });
  return plan && new Tiles(text, plan);
}
