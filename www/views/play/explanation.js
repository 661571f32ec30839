// The solution beneath the table: who wins, the nim-sum in columns, the winning moves and the options.

import { html, nothing } from "lit";
import { abridged, counted, range } from "../../ui/format.js";
import { bigChip } from "../../ui/nimber.js";
import { brief, nameOf, remains } from "./words.js";

/** @import { Move, Solution, SolvedPart } from "../../engine/operations.js" */

/** @typedef {(move: Move, label: unknown) => unknown} MoveButton */

const MOST_PARTS = 24;
const MOST_BITS = 12;
/** Longer lists of options start folded. */
const FEW_OPTIONS = 12;

const star = (/** @type {string | null} */ nimber) =>
  nimber === null ? "?" : `*${abridged(nimber)}`;

/** @param {Solution} solution */
function renderVerdict({ outcome, nimber, parts, games }) {
  const stars = [
    ...parts.slice(0, MOST_PARTS).map((part) => star(part.nimber)),
    ...(parts.length > MOST_PARTS ? ["…"] : []),
  ];
  const sum = html`<p class="sum">${parts.length > 1 ? `${stars.join(" + ")} = ` : "Its nimber is "}<b>${star(nimber)}</b></p>`;
  if (outcome === "unknown") {
    return html`<h2>The outcome is <em>unknown</em></h2>${sum}<p>A part marked ? lies beyond what has been computed.</p>`;
  }
  const isSudden = games.some((game) => game.name === "treblecross");
  const none = html`<p>${isSudden ? "Three in a row ends the game at once, so there is no nimber." : "Only the outcome is known, and not the nimber."}</p>`;
  return html`<h2>${outcome === "N" ? "An" : "A"} <em>${outcome}-position</em>: the player to move ${outcome === "N" ? "wins" : "loses"}</h2>
    ${nimber === null ? none : sum}`;
}

/** @param {Solution} solution */
function renderColumns({ nimber, parts, games, deciding_bit: deciding }) {
  if (nimber === null || parts.length < 2) return nothing;
  const rows = parts
    .slice(0, MOST_PARTS)
    .map((part) => ({ name: nameOf(games[part.game], part), value: part.nimber ?? "0" }));
  const length = Math.max(
    ...[nimber, ...rows.map((row) => row.value)].map((value) => BigInt(value).toString(2).length),
  );
  const top = Math.min(length - 1, Math.max(deciding ?? length, MOST_BITS - 1));
  const bits = range(0, Math.min(length, MOST_BITS)).map((index) => top - index);
  const kind = (/** @type {number} */ bit) => (bit === deciding ? "deciding" : "");
  const line = (/** @type {{ name: string, value: string }} */ { name, value }) =>
    html`<tr><th scope="row">${name}</th><td>${bigChip(value)}</td>${bits.map((bit) => {
      const digit = (BigInt(value) >> BigInt(bit)) & 1n;
      return html`<td class="bit ${kind(bit)} ${digit ? "one" : ""}">${String(digit)}</td>`;
    })}</tr>`;
  const reason =
    deciding === null
      ? "Every column has an even number of 1s, and any move spoils that."
      : "The boxed column is the first with an odd number of 1s: the deciding bit. A part with a 1 there can make every column even.";
  return html`<div class="scroll" tabindex="0" role="group" aria-label="The nim-sum in binary"><table class="columns">
      <thead><tr><td></td><th scope="col">nimber</th>${bits.map((bit) => html`<th scope="col" class=${kind(bit)}>${top < 10 ? 2 ** bit : html`2<sup>${bit}</sup>`}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody>
      <tfoot>${line({ name: parts.length > MOST_PARTS ? `XOR of all ${parts.length}` : "XOR", value: nimber })}</tfoot>
    </table></div>
    <p class="note">${reason} ${length > MOST_BITS ? `${MOST_BITS} of the ${length} columns are shown.` : ""}</p>`;
}

/** @param {Solution} solution @param {MoveButton} button */
function renderWinning({ moves, more, unchecked, parts, games }, button) {
  if (moves.length === 0) return nothing;
  const label = (/** @type {Move} */ move) => {
    const [part, game] = [parts[move.part], games[parts[move.part].game]];
    const from = game.name === "treblecross" ? "mark" : `${brief(part.text)} →`;
    return `${games.length > 1 ? `${game.name.slice(0, 16)} ` : ""}${from} ${remains(game, part, move)}`;
  };
  const heading = more
    ? `The first ${counted(moves.length, "winning move")}`
    : counted(moves.length, "winning move");
  return html`<section class="winning stack"><p class="label">★ ${heading}</p>
    <div class="chips">${moves.map((move) => button(move, label(move)))}</div>
    ${more ? html`<p class="note">${unchecked ? "There may be more, among moves whose nimbers are unknown." : "There are more."}</p>` : nothing}
  </section>`;
}

/** A move can be judged without its nimber. @param {SolvedPart["options"][number]} option */
function renderWorth({ nimber, outcome }) {
  if (nimber !== null || outcome === "unknown") return bigChip(nimber);
  return html`<span class="note">${outcome === "P" ? "wins" : "loses"}</span>`;
}

/**
 * A button for each option of a part.
 * @param {Solution} solution @param {SolvedPart} part @param {MoveButton} button @param {boolean} withNimbers
 */
export function renderOptions({ games }, part, button, withNimbers) {
  return html`<div class="chips choices">
    ${part.options.map((option) => button(option.move, html`${remains(games[part.game], part, option.move)} ${withNimbers ? renderWorth(option) : nothing}`))}
    ${part.more_options ? html`<span class="note">and more</span>` : nothing}
  </div>`;
}

/** @param {Solution} solution @param {MoveButton} button @param {unknown} further a way to go on from "unknown" */
export function renderExplanation(solution, button, further) {
  const parts = solution.parts.slice(0, MOST_PARTS).filter((part) => part.options.length > 0);
  const options = (/** @type {SolvedPart} */ part) =>
    html`<details ?open=${part.options.length <= FEW_OPTIONS}>
      <summary>${nameOf(solution.games[part.game], part)} ${part.nimber === null ? "has" : html`is ${bigChip(part.nimber)}, with`} ${part.more_options ? "over " : ""}${counted(part.options.length, "option")}</summary>
      ${renderOptions(solution, part, button, true)}
    </details>`;
  const isPastTable = solution.parts.some(
    (part) =>
      part.nimber === null && ["wythoff", "tribonacci"].includes(solution.games[part.game].name),
  );
  const advice = isPastTable
    ? html`<p>Nimbers end at heaps of 1,023 in Wythoff's game, and of 31 in the Tribonacci game.</p>`
    : further;
  return html`<div class="solution">
    <section class="stack">${renderVerdict(solution)}${solution.outcome === "unknown" ? advice : nothing}${renderColumns(solution)}</section>
    <div class="stack">${renderWinning(solution, button)}
      ${parts.length > 0 ? html`<section class="stack"><p class="label">What each move leaves, with its nimber</p>${parts.map(options)}</section>` : nothing}
    </div>
  </div>`;
}
