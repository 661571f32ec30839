// The word that a rule's P-positions spell, where they pair off the whole numbers.

import { html, nothing } from "lit";
import { named, tile } from "../../ui/pieces.js";

/** @import { Spelling } from "../../engine/operations.js" */

const SHOWN_LETTERS = 42;

/** @param {Spelling} spelling */
export function renderSpelling({ word, pairs, complexity }) {
  const lengths = [...complexity.keys()].slice(1);
  const isSturmian = lengths.every((length) => complexity[length] === length + 1);
  const cells = (/** @type {number[]} */ numbers) =>
    numbers.map((number) => html`<td>${number}</td>`);
  return html`<section class="stack">
    <h2>The word that the P-positions spell</h2>
    <p>As far as Bricks looked, each of the numbers 1, 2, 3, … is in exactly one P-position: ${pairs.slice(0, 4).map((pair) => `${named(pair)}, `)}…
      Write ${tile("a")} for a number that is the smaller of its pair, and ${tile("b")} for the larger.</p>
    <div class="places spelled">${[...word.slice(0, SHOWN_LETTERS)].map((letter, index) => html`<span>${tile(letter)}${index + 1}</span>`)}</div>
    ${
      lengths.length > 1
        ? html`<table class="complexity">
        <tr><th scope="row">Length</th>${cells(lengths)}</tr>
        <tr><th scope="row">Factors</th>${cells(complexity.slice(1))}</tr>
      </table>
      <p class="note">A factor is a block of letters that stand side by side. ${isSturmian ? "There are n + 1 factors of each length n, as in a Sturmian word such as the Fibonacci word." : "A Sturmian word, such as the Fibonacci word, has n + 1 factors of each length n. This word differs."}
        These were counted in the first ${word.length} letters, so they are evidence and not a proof.</p>`
        : nothing
    }
  </section>`;
}
