// The pinned cell's theorem, and the outline of the region in which it holds.

import { html, nothing, svg } from "lit";
import { call } from "../../engine/pool.js";
import { raised } from "../../ui/powers.js";
import { Query } from "../../ui/query.js";
import { renderLink } from "../../ui/site.js";

/** @import { Layout } from "../../engine/operations.js" */

export class Region {
  #query;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#query = new Query(
      view,
      async (
        { signal },
        /** @type {string} */ family,
        /** @type {Layout} */ { x, y, sliders },
        /** @type {number} */ cell,
      ) => {
        const up = y ?? x;
        const values = [{ name: x.name, value: x.first + (cell % x.len) }, ...sliders];
        if (y) values.push({ name: y.name, value: y.first + Math.floor(cell / x.len) });
        const at = values.map(({ name, value }) => `${name}=${value}`).join();
        const frame = [x.first, up.first, x.first + x.len - 1, up.first + up.len - 1];
        const found = await call("caseOnPlane", [family, at, x.name, up.name, frame], { signal });
        // A cell is the unit square above and to the right of its number.
        const corners = found?.outline.map(([across, above]) => [
          across - x.first + 0.5,
          above - up.first + 0.5,
        ]);
        return { family, at, found, corners };
      },
    );
  }

  /** Call before each render. @param {string | undefined} family @param {Layout | undefined} layout @param {number | undefined} cell */
  update(family, layout, cell) {
    if (family && layout && cell !== undefined) this.#query.ask(family, layout, cell);
    else this.clear();
  }

  clear() {
    this.#query.clear();
  }

  /** For the plane's layers. A black and white line shows on any colour. */
  renderOutline() {
    const points = this.#query.fresh?.corners?.join(" ");
    return (
      points &&
      svg`<polygon class="region halo" points=${points} /><polygon class="region" points=${points} />`
    );
  }

  /** A family that the prover refuses has no theorems to speak of. */
  render() {
    const { family, at, found } = this.#query.fresh ?? {};
    if (!family || !at) return nothing;
    if (!found)
      return html`<p class="note theorem">No theorem was found for the sets around the pinned one.</p>`;
    return html`<p class="theorem"><span class="standing">theorem</span> Around ${at.replaceAll(",", ", ")}: if ${found.condition}, then the period is
      <b>${raised(found.period)}</b> and the preperiod is <b>${raised(found.preperiod)}</b>.
      ${found.has_remainders ? "This also needs the right remainders, so it holds for only some of the cells in the outline." : ""}
      ${renderLink("Its proof", "theorem", { family, at })}</p>`;
  }
}
