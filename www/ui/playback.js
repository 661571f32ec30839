// A match as a clicker's steps: the moves made so far, and then best play by both sides to the end.

import { MOST_STEPS } from "./clicker.js";
import { Query } from "./query.js";

/** @import { Standing } from "../engine/operations.js" */
/** @import { View } from "./view.js" */

/** Ties are always broken alike, so that a reload and the speaker's window show the same match. */
const CHANCE = 1;

/** @param {string[]} start @param {string[]} moves */
const opens = (start, moves) => start.every((move, index) => move === moves[index]);

/** @template Setup */
export class Playback {
  /** The `moves` attribute as the engine last read it. */
  #made = { text: "", moves: /** @type {string[]} */ ([]) };
  #view;
  #show;
  #line;

  /**
   * @param {View} view
   * @param {(setup: Setup, moves: string, chance: number, signal: AbortSignal) => Promise<Standing>} ask
   * @param {(moves: string[], position: string) => void} show
   */
  constructor(view, ask, show) {
    this.#view = view;
    this.#show = show;
    this.#line = new Query(
      view,
      async ({ signal }, /** @type {Setup} */ setup, /** @type {string[]} */ made) => {
        const [moves, positions] = [[...made], /** @type {string[]} */ ([])];
        while (positions.length <= moves.length) {
          const played = moves.slice(0, positions.length);
          const { position, perfect } = await ask(setup, played.join("-"), CHANCE, signal);
          positions.push(position);
          if (perfect && played.length === moves.length && moves.length < MOST_STEPS)
            moves.push(perfect.text);
        }
        return { key: JSON.stringify(setup), moves, positions };
      },
    );
  }

  /** Call with each fresh standing. @param {Setup} setup @param {Standing["record"]} record */
  update(setup, { start, moves }) {
    this.#made = { text: this.#view.getAttribute("moves") ?? "", moves };
    if (!this.#view.isSteppable || moves.length > MOST_STEPS) return this.#line.clear();
    // A sum's setup also says where the match stands now.
    const isSum = "position" in Object(setup);
    const opening = isSum ? { ...setup, start, position: undefined } : setup;
    const line = this.#line.fresh;
    if (line?.key !== JSON.stringify(opening) || !opens(moves, line.moves))
      this.#line.ask(opening, moves);
  }

  clear() {
    this.#line.clear();
  }

  /** @returns {import("./clicker.js").Steps | undefined} */
  get steps() {
    const line = this.#line.fresh;
    if (!line) return undefined;
    const [{ moves, positions }, text] = [line, this.#view.getAttribute("moves") ?? ""];
    // A click may come before the engine has read the moves of the last one.
    const at =
      text === this.#made.text && opens(this.#made.moves, moves)
        ? this.#made.moves.length
        : positions.findIndex((_, step) => moves.slice(0, step).join("-") === text);
    if (at < 0) return undefined;
    return {
      at,
      last: moves.length,
      go: (step) => this.#show(moves.slice(0, step), positions[step]),
      printsAsItIs: true,
    };
  }
}
