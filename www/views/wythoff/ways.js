// The P-positions built in three ways side by side. The engine works each way out by itself.

import { html, nothing, svg } from "lit";
import { call } from "../../engine/pool.js";
import { dots, renderDiagram, run } from "../../ui/board.js";
import { renderError } from "../../ui/field.js";
import { listed, range } from "../../ui/format.js";
import { letterClass, named, table, tense } from "../../ui/pieces.js";
import { Query } from "../../ui/query.js";

/** @import { Stepper } from "../../ui/stepper.js" */

export const MOST_HEAP = 60;

/** α, for drawing only. @param {number} k */
export const slopeOf = (k) => (2 - k + Math.sqrt(k * k + 4)) / 2;

/** @param {string} title @param {unknown} note @param {unknown} figure @param {number[]} found */
const card = (title, note, figure, found) =>
  html`<div class="card way"><h3>${title} <b>${named(found)}</b></h3><p class="note">${note}</p>${figure}</div>`;

export class Ways {
  #stepper;
  #query;

  /** @param {import("../../ui/view.js").View} view @param {Stepper} stepper */
  constructor(view, stepper) {
    this.#stepper = stepper;
    this.#query = new Query(view, async ({ signal }, /** @type {number} */ k) => {
      const most = k ? Math.max(26, 3 * k + 4) : MOST_HEAP;
      const [mex, word, third] = await call("threeWays", [k || undefined, most], { signal });
      const rules = k ? `a->${"a".repeat(k)}b,b->a` : "a->ab,b->ac,c->a";
      const { word: letters } = await call("letters", [rules, most], { signal });
      return { k, rules, letters, mex, word, third };
    });
  }

  /** @param {number} k 0 for the Tribonacci game */
  update(k) {
    this.#query.ask(k);
    const found = this.#query.fresh;
    this.#stepper.last = found && found.mex.length - 1;
  }

  render() {
    if (!this.#query.value) return renderError(this.#query.error);
    const { k, rules, letters, mex, word, third } = this.#query.value;
    const n = this.#stepper.at;
    const [a, b, c] = mex[n];
    const tiles = [...letters].map((letter, index) => {
      const step = word.findIndex((places) => places.includes(index + 1));
      const when = tense(step < 0 ? Infinity : step, n);
      return html`<span class=${when}><b class="chip ${letterClass(letter)}">${letter}</b>${index + 1}</span>`;
    });
    const byWord = card(
      k > 1 ? "A word" : `The ${k ? "Fibonacci" : "Tribonacci"} word`,
      `Grow the word by the rules ${rules.replaceAll("->", "\u00a0→\u00a0").replaceAll(",", ", ")} again and again. At step n, find where each letter appears for the nth time.`,
      html`<div class="places ${tiles.length > 30 ? "" : "few"}">${tiles}</div>`,
      word[n],
    );
    const rows = (/** @type {string[]} */ head, /** @type {unknown[][]} */ cells) =>
      table(
        ["n", ...head],
        cells.map((row, index) => [index, ...row]),
        (row) => tense(row, n),
      );
    const cards = k
      ? [
          card(
            "Crossing out",
            "The dots are P-positions. Cross out every square from which the queen can move to a dot. The nearest square that is left is the next dot.",
            crossings(mex, n, k),
            mex[n],
          ),
          byWord,
          floors(k, third, n, rows),
        ]
      : [
          card(
            "The rules",
            "Find the next position that has no move to any P-position already in the list.",
            rows(["a", "b", "c"], third),
            third[n],
          ),
          byWord,
          card(
            "The mex",
            "For a, take the smallest number not yet in the table. To get b, add the smallest number that is not b − a or c − b in an earlier row. Then c = a + b + n.",
            rows(
              ["a", "b", "a + b + n"],
              mex.map(([a, b, c]) => [a, `${a} + ${b - a} = ${b}`, c]),
            ),
            mex[n],
          ),
        ];
    const found = k
      ? `The smallest number not used yet is ${a}, and adding ${k > 1 ? `${k} × ` : ""}${n} gives ${b}.`
      : `The smallest number not used yet is ${a}, and the smallest new difference is ${b - a}. These give ${b} and ${c}.`;
    const sentence = n
      ? `Step ${n}. ${found} The word’s ${n}${["st", "nd", "rd"][n - 1] ?? "th"} ${k ? "a and b" : "a, b and c"} stand at ${listed(word[n])}, and ${k ? "rounding down" : "the search"} gives ${named(third[n])} too.`
      : `${named(mex[0])} has no move, so it is the first P-position.`;
    return html`<section class="stack">
      <h2>Three ways to the same ${k ? "pairs" : "triples"}</h2>
      ${this.#stepper.render(sentence)}
      <div class="columns">${cards}</div>
    </section>`;
  }
}

/** The board with all that lies behind the first `n` pairs struck out. @param {number[][]} pairs @param {number} n @param {number} k */
function crossings(pairs, n, k) {
  const side = pairs[pairs.length - 1][1] + 1;
  /** @param {number} from @param {number} to */
  const mirrored = (from, to) =>
    pairs.slice(from, to).flatMap(([x, y]) => [
      [x, y],
      [y, x],
    ]);
  /** @param {number[][]} cells */
  const shadow = (cells) =>
    cells.flatMap(([x, y]) =>
      range(0, side - y).map((up) => {
        const from = Math.max(up - k + 1, 0);
        return up ? run(x, y + up, 1) + run(x + from, y + up, up + k - from) : run(x, y, side);
      }),
    );
  return renderDiagram(side, [
    svg`<path class="struck" d=${shadow(mirrored(0, n)).join("")} />`,
    n < pairs.length - 1
      ? svg`<path class="reach" d=${shadow(mirrored(n, n + 1)).join("")} />`
      : nothing,
    dots(mirrored(0, n), side),
    dots(mirrored(n, n + 1), side, "win"),
  ]);
}

/**
 * @param {number} k @param {number[][]} pairs @param {number} n
 * @param {(head: string[], cells: unknown[][]) => unknown} rows
 */
function floors(k, pairs, n, rows) {
  // The whole parts are the engine's. The digits that are thrown away are only for show.
  const cells = pairs.map((pair, n) => {
    const rest = ((n * slopeOf(k)) % 1).toFixed(6).slice(1, 5);
    return pair.map((whole) => html`<b>${whole}</b><span class="note">${rest}</span>`);
  });
  return k === 1
    ? card(
        "The golden ratio",
        "Multiply n by φ = (1 + √5)/2 and by φ², and round down.",
        rows(["nφ", "nφ²"], cells),
        pairs[n],
      )
    : card(
        "An irrational number",
        `Take α = 1 + (√${k * k + 4} − ${k})/2, and round down.`,
        rows(["nα", `nα + ${k}n`], cells),
        pairs[n],
      );
}
