// Solves the numbered cells of a map or a list on every worker, into a column for each figure.

import { Status } from "../generated/bindings.js";
import { release } from "./buffers.js";
import { call, cores, onWorkers } from "./pool.js";

/** @import { Column, MapSource, Results, Source } from "./operations.js" */

export { Status };

/** The narrowest array for each column, since a map may have four million cells. */
const ARRAYS = {
  preperiod: Uint32Array,
  period: Uint32Array,
  outcome_preperiod: Uint32Array,
  outcome_period: Uint32Array,
  max_nimber: Uint16Array,
  p_positions: Uint32Array,
  searched: Uint32Array,
  share: Uint16Array,
  sum: Uint8Array,
  ruling: Uint8Array,
};
const COLUMNS = /** @type {Column[]} */ (Object.keys(ARRAYS));

/** @typedef {Uint8Array | Uint16Array | Uint32Array} Figures */

/** The first pass has a small budget, so that one slow set never holds up its neighbours. */
const QUICK = { halved: 11, heaps: 2 ** 19 };
/** The budget of a sweep. */
const FULL_HALVED = 4;
/** Tiles grow or shrink to take about this long. */
const TILE_MS = 40;
const LARGEST_TILE = 2 ** 15;

export class Survey {
  /** How many cells have a final status, and how many of those are solved or unknown. */
  counts = { done: 0, solved: 0, unknown: 0 };
  /** Whether every cell has had the quick pass. */
  isSketched = false;
  #sets;

  /**
   * @param {MapSource | string[]} sets a map, or the set of each cell
   * @param {number} size the number of cells
   * @param {Survey} [spare] a survey that is no longer in use, whose memory may serve again
   */
  constructor(sets, size, spare) {
    this.#sets = sets;
    this.size = size;
    const reused = spare?.size === size ? spare : undefined;
    /** @type {Uint8Array} */
    this.status = reused?.status.fill(Status.Pending) ?? new Uint8Array(size);
    /** @type {Record<Column, Figures>} */
    this.columns = reused?.columns ?? eachColumn((name) => new ARRAYS[name](size));
  }

  /** @param {ArrayLike<number>} cells @returns {Source} */
  #source(cells) {
    const sets = this.#sets;
    return Array.isArray(sets) ? { sets: Array.from(cells, (cell) => sets[cell]) } : { map: sets };
  }

  /**
   * Solves every cell that is not yet solved. Run it again to resume, or to search further.
   * @param {number | undefined} maxHeaps
   * @param {AbortSignal} signal
   * @param {() => void} onChange
   */
  async run(maxHeaps, signal, onChange) {
    if (!this.isSketched) {
      const quickHeaps = maxHeaps && Math.min(maxHeaps, QUICK.heaps);
      await this.#pass(QUICK.halved, quickHeaps, signal, onChange);
      this.isSketched = true;
      onChange();
    }
    for (let cell = 0; this.counts.unknown > 0; cell++) {
      if (this.status[cell] !== Status.Unknown) continue;
      this.status[cell] = Status.Pending;
      this.counts.unknown--;
      this.counts.done--;
    }
    await this.#pass(FULL_HALVED, maxHeaps, signal, onChange);
  }

  /** @param {number} halved @param {number | undefined} maxHeaps @param {AbortSignal} signal @param {() => void} onChange */
  async #pass(halved, maxHeaps, signal, onChange) {
    let next = 0;
    /** @param {number} most */
    const takeCells = (most) => {
      const cells = new Uint32Array(most);
      let count = 0;
      for (; next < this.size && count < most; next++) {
        if (this.status[next] === Status.Pending) cells[count++] = next;
      }
      return cells.subarray(0, count);
    };
    await onWorkers(cores, signal, async (worker, signal) => {
      let tileSize = this.isSketched ? 1 : 64;
      for (let cells = takeCells(tileSize); cells.length > 0; cells = takeCells(tileSize)) {
        const started = performance.now();
        const tile = await call("survey", [this.#source(cells), cells, halved, maxHeaps], {
          signal,
          worker,
        });
        signal.throwIfAborted();
        this.#store(cells, tile);
        release(Object.values(tile));
        onChange();
        const growth = Math.min(TILE_MS / (performance.now() - started), this.isSketched ? 1.5 : 4);
        tileSize = Math.min(Math.ceil(tileSize * growth), LARGEST_TILE);
      }
    });
  }

  /** @param {Uint32Array} cells @param {Results["survey"]} tile */
  #store(cells, tile) {
    const isOneStretch = cells[cells.length - 1] - cells[0] === cells.length - 1;
    // A column that is never written to takes no memory, and most maps have no unknown set.
    for (const name of COLUMNS) {
      if (name === "searched" && !tile.status.includes(Status.Unknown)) continue;
      if (name === "ruling" && (Array.isArray(this.#sets) || !this.#sets.claim)) continue;
      const [column, values] = [this.columns[name], tile[name]];
      if (isOneStretch) column.set(values, cells[0]);
      else for (let place = 0; place < cells.length; place++) column[cells[place]] = values[place];
    }
    for (let place = 0; place < cells.length; place++) {
      const status = tile.status[place];
      if (status === Status.Unknown && !this.isSketched) continue;
      this.status[cells[place]] = status;
      this.counts.done++;
      if (status === Status.Solved) this.counts.solved++;
      if (status === Status.Unknown) this.counts.unknown++;
    }
  }

  /**
   * The set in each of some cells, and the first `count` of its nimbers.
   * @param {number[]} cells @param {number} count @param {AbortSignal} signal
   */
  glimpses(cells, count, signal) {
    return call("glimpses", [this.#source(cells), cells, count], { signal });
  }

  /** The finished survey as CSV, in the columns of `bricks sweep`. */
  async csv() {
    const parts = [];
    for (let first = 0; first < this.size; first += LARGEST_TILE) {
      const end = Math.min(first + LARGEST_TILE, this.size);
      const cells = new Uint32Array(end - first).map((_, place) => first + place);
      const status = new Uint32Array(this.status.subarray(first, end));
      const columns = {
        status,
        ...eachColumn((name) => new Uint32Array(this.columns[name].subarray(first, end))),
      };
      parts.push(
        new Blob([await call("csvLines", [this.#source(cells), cells, columns, first === 0])]),
      );
    }
    return new Blob(parts, { type: "text/csv" });
  }
}

/** @param {(name: Column) => Figures} make */
function eachColumn(make) {
  const entries = COLUMNS.map((name) => [name, make(name)]);
  return /** @type {Record<Column, Figures>} */ (Object.fromEntries(entries));
}
