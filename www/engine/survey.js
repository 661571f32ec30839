// The results of a map or a list, in a column for each measure, and the job that fills them in.

import measures from "bricks:measures";
import { CellStatus as Status } from "../generated/bindings.js";
import { release } from "./buffers.js";
import { runJob } from "./job.js";
import { call } from "./pool.js";

/** @import { Layout, MapSource, Results } from "./operations.js" */

export { Status };

/** @typedef {Uint8Array | Uint16Array | Uint32Array} Figures */

/** The bytes of a cell in each column. */
const WIDTHS = [{ name: "searched", bytes: 4 }, { name: "ruling", bytes: 1 }, ...measures];
/** The first pass has a small budget, so that one slow set never holds up its neighbours. */
const QUICK = { halved: 11, heaps: 2 ** 19 };
const ROWS_AT_A_GO = 2 ** 15;

export class Survey {
  /** How many cells have a final status, and how many of those are solved or unknown. */
  counts = { done: 0, solved: 0, unknown: 0 };
  /** Whether every cell has had the quick pass. */
  isSketched = false;
  /** Exact cells of CSV for the games of a list that the columns may not suit. @type {Map<number, string[]>} */
  listed = new Map();
  #sets;
  #width;
  /** The side of a map in which half the cells are copied from their mirror images, or 0. */
  #mirroredSide;

  /**
   * @param {MapSource | string[]} sets a map, or the set of each cell
   * @param {number} size the number of cells
   * @param {Layout} [layout] of a map
   */
  constructor(sets, size, layout) {
    this.#sets = sets;
    this.size = size;
    this.#width = layout?.by_columns ? layout.x.len : 1;
    // A claim may tell the two variables apart.
    const isMirrored = layout?.is_symmetric && !Array.isArray(sets) && !sets.claim;
    this.#mirroredSide = isMirrored ? layout.x.len : 0;
    /** @type {Uint8Array} */
    this.status = new Uint8Array(size);
    /** @type {Record<string, Figures>} */
    this.columns = {};
    for (const { name, bytes } of WIDTHS)
      this.columns[name] = new (bytes === 1 ? Uint8Array : bytes === 2 ? Uint16Array : Uint32Array)(
        size,
      );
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
      await this.#pass({ halved: QUICK.halved, maxHeaps: quickHeaps }, signal, onChange);
      this.isSketched = true;
      onChange();
    }
    for (let cell = 0; this.counts.unknown > 0; cell++) {
      if (this.status[cell] !== Status.Unknown) continue;
      this.status[cell] = Status.Pending;
      this.listed.delete(cell);
      this.counts.unknown--;
      this.counts.done--;
    }
    await this.#pass({ maxHeaps }, signal, onChange);
  }

  /** @param {{ halved?: number, maxHeaps?: number }} budget @param {AbortSignal} signal @param {() => void} onChange */
  async #pass(budget, signal, onChange) {
    const [sets, width, height] = [this.#sets, this.#width, this.size / this.#width];
    const subject = Array.isArray(sets)
      ? { source: /** @type {const} */ ("list") }
      : { source: { map: sets }, claim: sets.claim };
    /** @type {WeakMap<object, Uint32Array>} */
    const cellsOf = new WeakMap();
    const side = this.#mirroredSide;
    let turn = 0;
    /** The cells go in the family's order, so that the error reported is its first. @param {number} most */
    const next = (most) => {
      let [cells, count] = [new Uint32Array(most), 0];
      for (; turn < this.size && count < most; turn++) {
        if (side && turn % side === 0) turn += turn / side;
        const cell = (turn % height) * width + Math.floor(turn / height);
        if (this.status[cell] === Status.Pending) cells[count++] = cell;
      }
      cells = cells.subarray(0, count);
      const block = Array.isArray(sets)
        ? { games: Array.from(cells, (cell) => sets[cell]) }
        : cells;
      cellsOf.set(block, cells);
      return count > 0 ? block : undefined;
    };
    /** @param {object} block @param {Results["work"]} result */
    const take = (block, { columns, listed }) => {
      const cells = /** @type {Uint32Array} */ (cellsOf.get(block));
      const mirror = (/** @type {number} */ cell) => (cell % side) * side + Math.floor(cell / side);
      for (const [place, figures] of listed.entries()) this.listed.set(cells[place], figures);
      this.#store(cells, columns);
      if (side) this.#store(cells.map(mirror), columns);
      release(Object.values(columns));
      onChange();
    };
    await runJob(
      { ...subject, ...budget, goal: { kind: "table", quick: false } },
      { next, take, firstSize: this.isSketched ? 1 : 64, isUneven: this.isSketched },
      { signal },
    );
  }

  /** @param {Uint32Array} cells @param {Record<string, Uint32Array>} block */
  #store(cells, block) {
    const isOneStretch = cells.every((cell, place) => cell === cells[0] + place);
    for (const [name, column] of Object.entries(this.columns)) {
      const values = block[name];
      // A column that is never written to takes no memory, and most maps have no unknown set.
      if (name === "searched" && !block.status.includes(Status.Unknown)) continue;
      if (isOneStretch) column.set(values, cells[0]);
      else for (let place = 0; place < values.length; place++) column[cells[place]] = values[place];
    }
    for (let place = 0; place < cells.length; place++) {
      const status = block.status[place];
      if (status === Status.Unknown && !this.isSketched) {
        this.listed.delete(cells[place]);
        continue;
      }
      // A cell on the diagonal is its own mirror image.
      if (this.status[cells[place]] !== Status.Pending) continue;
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
  async glimpses(cells, count, signal) {
    if (Array.isArray(this.#sets)) return [];
    const found = await call("glimpses", [this.#sets, cells, count], { signal });
    // Only the job can tell who fails a `where` on results.
    return found.map((set, place) => (this.status[cells[place]] === Status.Absent ? null : set));
  }

  /**
   * The finished survey as CSV, in the columns of `bricks sweep`.
   * @param {{ order?: Uint32Array, carriedNames?: string[], carried?: string[][] }} [list]
   *   the order of a list's rows, and the other columns of its file
   */
  async csv({ order, carriedNames = [], carried = [] } = {}) {
    // A further search may start while this is written, and it changes only these two.
    const frozen = {
      ...this.columns,
      status: this.status.slice(),
      searched: this.columns.searched.slice(),
    };
    const [sets, listed] = [this.#sets, new Map(this.listed)];
    const parts = [];
    for (let first = 0; first < this.size; first += ROWS_AT_A_GO) {
      const end = Math.min(first + ROWS_AT_A_GO, this.size);
      const cells = new Uint32Array(end - first).map(
        (_, place) => order?.[first + place] ?? first + place,
      );
      const columns = Object.fromEntries(
        Object.entries(frozen).map(([name, all]) => [name, cells.map((cell) => all[cell])]),
      );
      const lines = Array.isArray(sets)
        ? call("listCsvLines", [
            Array.from(cells, (cell) => sets[cell]),
            Array.from(cells, (cell) => listed.get(cell)),
            columns,
            carried.length > 0 ? Array.from(cells, (cell) => carried[cell]) : [],
            first === 0 ? carriedNames : undefined,
          ])
        : call("csvLines", [sets, cells, columns, first === 0]);
      parts.push(new Blob([await lines]));
    }
    return new Blob(parts, { type: "text/csv" });
  }
}
