// The theorems that apply to the set in hand. The engine decides each premise, and solves nothing.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { Query } from "../../ui/query.js";
import { linkTo } from "../../ui/site.js";
import { LAWS, stateOf } from "../lab/laws.js";

/** Each law of the lab, with when it applies and what it then says. */
const THEOREMS = /** @type {const} */ ([
  [LAWS.pair, "size = 2 and max mod 2min != min", "the period is the sum of the two"],
  [
    LAWS.pair,
    "size = 2 and max mod 2min = min",
    "one is an odd multiple of the other, so the period is twice the smaller",
  ],
  [LAWS.range, "gap = 1", "the period is the first move plus the last"],
  [
    LAWS.oddWithOne,
    "min = 1 and all(x mod 2 = 1 for x in moves)",
    "the nimbers alternate, so the period is 2",
  ],
  [
    LAWS.narrow,
    "size > 1 and max <= 2min",
    "the largest move is at most twice the least, so the period is their sum",
  ],
  [
    LAWS.gap,
    "gap <= min",
    "no two neighbouring moves differ by more than the least, so the nimbers repeat from heap 0, every least + largest heaps",
  ],
  [LAWS.wardSum, "size = 3 and sum(moves) = 2max", "a formula gives the period"],
  [
    LAWS.scaling,
    "gcd(moves) > 1",
    "divide it out, and the nimbers are the same, each repeated that often",
  ],
]);

export class Theorems {
  #applying;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#applying = new Query(view, async ({ signal }, /** @type {string} */ set) => {
      const checks = await Promise.all(
        THEOREMS.map(([, premise]) =>
          call("check", [`${premise} implies period > 0`, set, 0, 0, 1], { signal }),
        ),
      );
      return THEOREMS.filter((_, index) => checks[index].verdict.premise_held > 0);
    });
  }

  /** @param {string | undefined} set its name, in braces; none for a game that is no set of moves */
  update(set) {
    if (set) this.#applying.ask(set);
    else this.#applying.clear();
  }

  render() {
    const theorems = this.#applying.value;
    if (!theorems) return nothing;
    /** @param {(typeof THEOREMS)[number]} theorem */
    const line = ([law, , says]) => {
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
