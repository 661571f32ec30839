// The theorems that apply to the set in hand.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { LAWS, stateOf } from "../../ui/laws.js";
import { Query } from "../../ui/query.js";
import { linkTo } from "../../ui/site.js";

/** @import { Theorem } from "../../engine/operations.js" */

/** @type {Record<Theorem, [import("../../ui/laws.js").Law, string]>} Each with its law in the lab, and what it says. */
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
  pair_and_sum: [LAWS.wardSum, "a formula gives the period"],
  scaling: [LAWS.scaling, "divide it out, and the nimbers are the same, each repeated that often"],
};

export class Theorems {
  #applying;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#applying = new Query(view, ({ signal }, /** @type {string} */ set) =>
      call("theorems", [set], { signal }),
    );
  }

  /** @param {string | undefined} set its name, in braces; none for a game that is no set of moves */
  update(set) {
    if (set) this.#applying.ask(set);
    else this.#applying.clear();
  }

  render() {
    const theorems = this.#applying.value;
    if (!theorems) return nothing;
    /** @param {Theorem} theorem */
    const line = (theorem) => {
      const [law, says] = THEOREMS[theorem];
      const link = linkTo("lab", stateOf(law));
      const name = link
        ? html`<a href=${link} target=${link.startsWith("#") ? nothing : "_blank"}>${law.name}</a>`
        : law.name;
      return html`<p><b>${name}</b>: ${says}.</p>`;
    };
    return html`<section class="theorems stack" aria-label="Theorems that apply">
      ${theorems.length > 0 ? html`<h2>Theorems that apply</h2>${theorems.map(line)}` : html`<p class="note">None of the lab’s theorems gives the period of this set: it takes a search.</p>`}
    </section>`;
  }
}
