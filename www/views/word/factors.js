// A word's factors: how many of each length, and those of one length with their Rauzy graph.

import { html, nothing, svg } from "lit";
import { guard } from "lit/directives/guard.js";
import { call } from "../../engine/pool.js";
import { slider } from "../../ui/controls.js";
import { renderError } from "../../ui/field.js";
import { counted, grouped, listed } from "../../ui/format.js";
import { numberBox } from "../../ui/number-box.js";
import { labelled } from "../../ui/pieces.js";
import { Query } from "../../ui/query.js";
import { renderRauzyGraph } from "./rauzy-graph.js";

const PLOTTED = 20;
const MOST_LENGTH = 100;
const MOST_LISTED = 200;

export class Factors {
  #view;
  #plot;
  #factors;

  /** @param {import("../../ui/view.js").View} view */
  constructor(view) {
    this.#view = view;
    /** @param {{ signal: AbortSignal }} options @param {string} word @param {number} length */
    const count = ({ signal }, word, length) =>
      call("factors", [word, length, undefined], { signal });
    this.#plot = new Query(view, count);
    this.#factors = new Query(view, count);
  }

  get #length() {
    return this.#view.whole("n", 1, MOST_LENGTH) ?? 3;
  }

  /** @param {string} word */
  update(word) {
    this.#plot.ask(word, Math.max(PLOTTED, this.#length));
    this.#factors.ask(word, this.#length);
  }

  /** @param {string} alphabet */
  render(alphabet) {
    const [plot, found] = [this.#plot.value, this.#factors.value];
    if (!plot || !found) return renderError(this.#plot.error ?? this.#factors.error);
    const { complexity, exact, list, right_special, unmirrored } = found;
    const n = complexity.length - 1;
    const choose = (/** @type {number} */ n) => this.#view.change({ n });
    const special = list
      .filter(({ followers }) => followers.length > 1)
      .map(({ factor }) => factor);
    const [least, scope] = exact ? ["Exactly", ""] : ["At least", " in those letters"];
    return html`<section class="stack">
      <h2>${least} ${counted(complexity[n], "factor")} of length ${n}</h2>
      <p>A factor is a block of letters that occurs in the word.
        ${exact ? "This count is proved for the whole infinite word." : `There may be more: this count is from the first ${grouped(found.searched)} letters.`}</p>
      <div class="options row">
        ${labelled("Length n", numberBox("Length n", this.#length, 1, MOST_LENGTH, choose))}
        ${slider("Scrub through the lengths", this.#length, 1, Math.max(PLOTTED, n), choose)}
      </div>
      <div class="beside">
        ${renderPlot(plot, n, Math.max(alphabet.length - 1, 1))}
        ${guard([found, alphabet], () => renderRauzyGraph(found, alphabet))}
      </div>
      <ul class="factors" tabindex="0" aria-label="Each factor, with the letters that can follow it">
        ${list.slice(0, MOST_LISTED).map(({ factor, followers }) => html`<li class=${followers.length > 1 ? "lit" : ""}><code>${factor}</code> <span class="note">→ ${[...followers].join(", ")}</span></li>`)}
        ${complexity[n] > MOST_LISTED ? html`<li>and ${grouped(complexity[n] - MOST_LISTED)} more</li>` : nothing}
      </ul>
      <p class="sentence" role="status">
        <b>${counted(right_special, "right-special factor")}</b>${scope} (more than one letter can come next)${special.length ? `: ${listed(special, "and", 6)}` : ""}.
        ${unmirrored ? html`<b>Not closed under reversal</b>${scope}: ${unmirrored} occurs, but never backwards.` : html`<b>Closed under reversal</b>${scope}: each factor of length ${n} also occurs backwards.`}
      </p>
    </section>`;
  }
}

/**
 * @param {import("../../engine/operations.js").Factors} found
 * @param {number} n @param {number} rate the slope of the line to compare with
 */
function renderPlot({ complexity, exact }, n, rate) {
  const last = complexity.length - 1;
  const top = Math.max(complexity[last], rate * last + 1);
  const x = (/** @type {number} */ length) => 30 + (length * 350) / last;
  const y = (/** @type {number} */ count) => 236 - (count * 210) / top;
  const law = `${rate > 1 ? rate : ""}n\u00a0+\u00a01`;
  const isOnLine = complexity.every((count, length) => count === rate * length + 1);
  return html`<figure>
    <svg viewBox="0 0 400 260" role="img" aria-label="The counts from length 1: ${complexity.slice(1).join(", ")}.">
      <path class="rule" d="M30 20V236H384" />
      <path class="slope" d="M${x(0)} ${y(1)}L${x(last)} ${y(rate * last + 1)}" />
      ${complexity.map((count, length) => {
        const isLit = length === n;
        return svg`<circle class=${isLit ? "lit" : "count"} cx=${x(length)} cy=${y(count)} r=${isLit ? 6 : last > 40 ? 1.5 : 3.5} />
          ${isLit || (length === last && n < 0.9 * last) ? svg`<text x=${x(length)} y=${y(count) - 16}>${count}</text><text x=${x(length)} y="250">${length}</text>` : nothing}`;
      })}
    </svg>
    <figcaption class="note"><b>Complexity:</b> the number of factors of each length n${exact ? "" : ", at least"}. The dashed line is ${law}, and the counts ${isOnLine ? "lie on it" : "leave it"}.</figcaption>
  </figure>`;
}
