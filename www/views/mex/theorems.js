// The theorems that apply to the set in hand.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { spaced } from "../../ui/format.js";
import { LAWS, stateOf } from "../../ui/laws.js";
import { Query } from "../../ui/query.js";
import { renderLink } from "../../ui/site.js";

/** @import { KnownLaw } from "../../engine/operations.js" */

/** @type {Record<KnownLaw, [import("../../ui/laws.js").Law, string]>} Each with its law in the lab, and what it says. */
const THEOREMS = {
  pair: [LAWS.pair, "the period is the sum of the two"],
  odd_multiple: [
    LAWS.pair,
    "one is an odd multiple of the other, so the period is twice the smaller",
  ],
  range: [LAWS.range, "the period is the first move plus the last"],
  odd_with_one: [LAWS.oddWithOne, "the nimbers alternate, so the period is 2"],
  narrow: [LAWS.narrow, "the largest move is at most twice the least, so the period is their sum"],
  gap: [
    LAWS.gap,
    "no two neighbouring moves differ by more than the least, so the nimbers repeat from heap 0, every least + largest heaps",
  ],
  scaling: [LAWS.scaling, "divide it out, and the nimbers are the same, each repeated that often"],
};

export class Theorems {
  #applying;
  #around;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#applying = new Query(view, ({ signal }, /** @type {string} */ set) =>
      call("theorems", [set], { signal }),
    );
    this.#around = new Query(view, ({ signal }, /** @type {string} */ set) =>
      call("familyAround", [set], { signal }),
    );
  }

  /** @param {string | undefined} set its name, in braces; none for a game that is no set of moves */
  update(set) {
    for (const query of [this.#applying, this.#around])
      if (set) query.ask(set);
      else query.clear();
  }

  render() {
    // A set of too many moves has no family to prove.
    const [theorems = [], around] = [this.#applying.fresh, this.#around.fresh];
    const onward = around
      ? renderLink("Which sets behave like this one?", "theorem", { ...around })
      : nothing;
    if (theorems.length === 0 && onward === nothing) return nothing;
    /** @param {KnownLaw} theorem */
    const line = (theorem) => {
      const [law, says] = THEOREMS[theorem];
      const link = renderLink(law.name, "lab", stateOf(law));
      return html`<p><b>${link === nothing ? law.name : link}</b>: ${says}.</p>`;
    };
    return html`<section class="theorems stack" aria-label="Theorems that apply">
      <h2>Theorems</h2>${theorems.map(line)}
      ${onward === nothing ? nothing : html`<p><b>${onward}</b> See what can be proved of all of ${spaced(around?.family ?? "")} at once.</p>`}
    </section>`;
  }
}
