// A word growing a row at a time: by a morphism, or by closing palindromes.

import { html } from "lit";
import { counted } from "../../ui/format.js";
import { letterClass } from "../../ui/pieces.js";

/** @import { Portrait } from "../../engine/operations.js" */

/** The lengths of the rows that fit. @param {Portrait} word */
export const stagesOf = (word) => word.stages.filter((length, row) => length <= 64 && row < 13);

/**
 * @param {Portrait} word @param {string} alphabet
 * @param {import("../../ui/stepper.js").Stepper} stepper @param {number} ems the width
 */
export function renderGrowth(word, alphabet, stepper, ems) {
  const [stages, step, [directive]] = [stagesOf(word), stepper.at, word.texts];
  const images = Object.fromEntries(word.letters.map(({ letter, image }) => [letter, image]));
  /** How many letters of the last row grow from a letter. @type {(letter: string, rows: number) => number} */
  const span = (letter, rows) =>
    rows && !directive
      ? [...images[letter]].reduce((sum, next) => sum + span(next, rows - 1), 0)
      : 1;
  const rows = stages.slice(0, step + 1).map((length, row) => {
    const bricks = [...word.start.slice(0, length)].map((letter, place) => {
      const share = span(letter, step - row) / stages[step];
      const isAdded = directive && place === stages[row - 1];
      return html`<b class="${letterClass(letter, alphabet)} ${isAdded ? "lit" : ""}" .style=${`width: ${100 * share}%`}>${share * ems > 0.6 ? letter : ""}</b>`;
    });
    return html`<div>${bricks}</div>`;
  });
  const text = html`<code>${word.start.slice(0, stages[step])}</code> (${counted(stages[step], "letter")})`;
  const sentence = !step
    ? `Start with ${directive ? "no letters" : word.start[0]}.`
    : directive
      ? html`Step ${step}. Add ${word.start[stages[step - 1]]}, then the fewest letters that make the word read the same backwards: ${text}.`
      : html`Step ${step}. Replace every letter as its rule says, to get ${text}.`;
  return html`${stepper.render(sentence)}<div class="growth" aria-hidden="true" .style=${`min-height: ${(stages.length - (directive ? 1 : 0)) * 1.6}em`}>${rows}</div>`;
}
