// Where the second player wins a heap: the reply to each first move.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { table } from "../../ui/pieces.js";
import { Query } from "../../ui/query.js";

/** @import { Game, MexView } from "./mex-view.js" */

const MOST_REPLIES = 100;

export class Replies {
  #solution;

  /** @param {MexView} view */
  constructor(view) {
    this.#solution = new Query(
      view,
      ({ signal }, /** @type {Game} */ game, /** @type {string} */ heap) =>
        call("replies", [...game, heap, MOST_REPLIES], { signal }),
    );
  }

  /** @param {Game} game @param {import("../../engine/operations.js").HeapVerdict | undefined} verdict */
  update(game, verdict) {
    if (verdict?.outcome === "P") this.#solution.ask(game, verdict.heap);
    else this.#solution.clear();
  }

  render() {
    const { replies = [], parts = [] } = this.#solution.fresh ?? {};
    if (replies.length === 0) return nothing;
    const rows = replies.map(({ words }) => words);
    return html`<div class="replies" tabindex="0" role="group" aria-label="The reply to each first move">
      ${table(["If the first player’s move is", "the reply is"], rows)}
      ${parts[0].more_options ? html`<p class="note">These are the first ${replies.length} moves.</p>` : nothing}
    </div>`;
  }
}
