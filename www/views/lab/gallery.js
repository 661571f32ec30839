// Every law as a card, each checked on its family once the reader's own claim is done.

import { html } from "lit";
import { grouped } from "../../ui/format.js";
import { LAWS } from "../../ui/laws.js";
import { Query } from "../../ui/query.js";
import { checkOf } from "./trial.js";

/** @import { Law } from "../../ui/laws.js" */

/** @type {Map<Law, import("../../engine/operations.js").ClaimVerdict>} Shared by every lab on the page. */
const verdicts = new Map();

const isQuestion = (/** @type {Law} */ law) => law.standing === "question";
const STATEMENTS = Object.values(LAWS).filter((law) => !isQuestion(law));

export class Gallery {
  #checks;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#checks = new Query(view, async ({ signal }) => {
      for (const law of STATEMENTS) {
        if (verdicts.has(law)) continue;
        verdicts.set(
          law,
          (await checkOf(law.claim, law.family).run({ threads: 1, signal })).verdict,
        );
      }
    });
  }

  start() {
    this.#checks.ask();
  }

  /** @param {Law | undefined} current @param {(law: Law) => void} open */
  render(current, open) {
    /** @param {Law} law */
    const card = (law) => {
      const verdict = verdicts.get(law);
      const count =
        verdict && `${grouped(verdict.failed)} of ${grouped(verdict.checked)} sets fail`;
      return html`<li><button type="button" aria-current=${law === current ? "true" : "false"} @click=${() => open(law)}>
        <b>${law.name}</b>
        ${isQuestion(law) ? "" : renderStanding(law)} <span class="paragraph">${law.text}</span>
        <span class="note">${law.source}</span> <span class="note">${isQuestion(law) ? "" : (count ?? "…")}</span>
      </button></li>`;
    };
    /** @param {string} title @param {Law[]} laws */
    const shelf = (title, laws) =>
      html`<section class="gallery stack"><h2>${title}</h2><ul>${laws.map(card)}</ul></section>`;
    return [
      shelf("Laws to try", STATEMENTS),
      shelf("Two questions, and what is now known", Object.values(LAWS).filter(isQuestion)),
    ];
  }
}

/** @param {Law} law */
export function renderStanding({ standing }) {
  return html`<span class="standing is-${standing}">${standing}</span>`;
}
