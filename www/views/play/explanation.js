// The solution beneath the table: who wins, the nim-sum in columns, the winning moves and the options.

import { html, nothing } from "lit";
import { abridged, counted, range } from "../../ui/format.js";
import { bigChip } from "../../ui/nimber.js";

/** @import { Play, ShownPart, Standing } from "../../engine/operations.js" */

/** @typedef {(move: Play, label: unknown) => unknown} MoveButton */

const MOST_PARTS = 24;
const MOST_BITS = 12;
/** Longer lists of options start folded. */
const FEW_OPTIONS = 12;

const star = (/** @type {string | null} */ nimber) =>
  nimber === null ? "?" : `*${abridged(nimber)}`;

/** The terms of the nim-sum. A strip has one for each of its gaps. @param {ShownPart[]} parts */
function termsOf(parts) {
  return parts.flatMap(({ name, nimber, sizes, terms }) => {
    const gaps = terms.flatMap((nimber, gap) =>
      sizes[gap] === "0" ? [] : { name: `gap of ${abridged(sizes[gap])}`, nimber },
    );
    return gaps.length > 0 ? gaps : [{ name, nimber }];
  });
}

const GAPS =
  "An X within two cells of another lets the opponent make three in a row. So no good move in one gap affects the next, and each gap counts as a game of its own.";

/** @param {Standing} standing */
function renderVerdict({ outcome, nimber, parts, no_nimber: noNimber, misere }) {
  const heading =
    outcome === "unknown"
      ? html`<h2>Who wins is <em>unknown</em></h2>`
      : html`<h2>${outcome === "N" ? "An" : "A"} <em>${`${outcome}-position`}</em>: the player to move ${outcome === "N" ? "wins" : "loses"}</h2>`;
  if (misere) {
    return html`${heading}<p>${misere.reason}</p>${misere.departure && html`<p class="departure">${misere.departure}</p>`}`;
  }
  const terms = termsOf(parts);
  const stars = [
    ...terms.slice(0, MOST_PARTS).map((term) => star(term.nimber)),
    ...(terms.length > MOST_PARTS ? ["…"] : []),
  ];
  const sum = html`<p class="sum">${terms.length > 1 ? `${stars.join(" + ")} = ` : "Its nimber is "}<b>${star(nimber)}</b></p>
    ${nimber === null ? nothing : html`<p class="note">${star(nimber)} means nimber ${abridged(nimber)}.${terms.length > 1 ? " Nimbers are added by XOR: split each into 1, 2, 4, 8, …, cancel equal pieces in pairs, and add what is left." : ""} The player to move loses only at *0.</p>`}`;
  if (outcome === "unknown") {
    return html`${heading}${sum}<p>Bricks has not worked out the nimber of the game marked ?.</p>`;
  }
  if (nimber === null) return html`${heading}<p>${noNimber}</p>`;
  return html`${heading}${sum}${terms.length > parts.length ? html`<p class="note">${GAPS}</p>` : nothing}`;
}

/** @param {Standing} standing */
function renderColumns({
  parts,
  part_count: partCount,
  deciding_bit: deciding,
  misere,
  ...standing
}) {
  const nimber = misere && !misere.searched ? misere.normal_nimber : standing.nimber;
  const terms = termsOf(parts);
  const count = partCount - parts.length + terms.length;
  if (nimber === null || terms.length < 2) return nothing;
  const rows = terms
    .slice(0, MOST_PARTS)
    .map((part) => ({ name: part.name, value: part.nimber ?? "0" }));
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
  const reason = misere
    ? "These nimbers are for normal play, where the last move wins."
    : deciding === null
      ? "Each row is a nimber in binary. Every column has an even number of 1s, so the XOR is 0. Any move makes some column odd."
      : "Each row is a nimber in binary. The boxed column is the first with an odd number of 1s. To win, move in a game that has a 1 there, so that every column becomes even.";
  return html`<div class="scroll" tabindex="0" role="group" aria-label="The nim-sum in binary"><table class="columns">
      <thead><tr><td></td><th scope="col">nimber</th>${bits.map((bit) => html`<th scope="col" class=${kind(bit)}>${top < 10 ? 2 ** bit : html`2<sup>${bit}</sup>`}</th>`)}</tr></thead>
      <tbody>${rows.map(line)}</tbody>
      <tfoot>${line({ name: count > MOST_PARTS ? `XOR of all ${count}` : "XOR", value: nimber })}</tfoot>
    </table></div>
    <p class="note">${reason} ${length > MOST_BITS ? `${MOST_BITS} of the ${length} columns are shown.` : ""}</p>`;
}

/** @param {Standing} standing @param {MoveButton} button @param {number} stars how many the table shows */
function renderWinning({ wins: moves, more, unchecked }, button, stars) {
  if (moves.length === 0) return nothing;
  const heading = more
    ? `The first ${counted(moves.length, "winning move")}`
    : counted(moves.length, "winning move");
  return html`<section class="winning stack"><p class="label">★ ${heading}${!more && stars > moves.length ? ", with mirror images counted once" : ""}</p>
    <div class="chips">${moves.map((move) => button(move, move.name.change))}</div>
    ${more ? html`<p class="note">${unchecked ? "There may be more, among moves whose result is unknown." : "There are more."}</p>` : nothing}
  </section>`;
}

/** A move can be judged without its nimber. @param {Play} option @param {boolean} isMisere */
function renderValue({ nimber, outcome }, isMisere) {
  if (outcome === "unknown") return bigChip(isMisere ? null : nimber);
  if (nimber !== null && !isMisere) return bigChip(nimber);
  return html`<span class="note">(${outcome === "P" ? "winning" : "losing"} move)</span>`;
}

/**
 * A button for each option of a part.
 * @param {ShownPart} part @param {MoveButton} button @param {(option: Play) => unknown} [value]
 */
export function renderOptions(part, button, value) {
  return html`<div class="chips choices">
    ${part.options.map((option) => button(option, html`${option.name.label} ${value?.(option)}`))}
    ${part.more_options ? html`<span class="note">and more</span>` : nothing}
  </div>`;
}

/** A position keeps its empty heaps, since a link's moves count the parts. @param {Standing} standing */
function withoutEmptyHeaps(standing) {
  const parts = standing.parts.filter(
    ({ sizes, options }) => sizes.length > 1 || Number(sizes[0]) > 0 || options.length > 0,
  );
  const count = standing.part_count - standing.parts.length + parts.length;
  return { ...standing, parts, part_count: count };
}

/**
 * @param {Standing} whole @param {MoveButton} button @param {number} stars how many the table shows
 * @param {unknown} further a way to go on from "unknown"
 */
export function renderExplanation(whole, button, stars, further) {
  const standing = withoutEmptyHeaps(whole);
  const parts = standing.parts.slice(0, MOST_PARTS).filter((part) => part.options.length > 0);
  const options = (/** @type {ShownPart} */ part) =>
    html`<details ?open=${part.options.length <= FEW_OPTIONS}>
      <summary>${part.name} ${part.nimber === null || standing.is_misere ? "has" : html`has nimber ${bigChip(part.nimber)} and`} ${part.more_options ? "over " : ""}${counted(part.options.length, "move")}</summary>
      ${renderOptions(part, button, (option) => renderValue(option, standing.is_misere))}
    </details>`;
  const limits = !standing.misere?.searched && standing.table_limits;
  const advice = standing.can_go_further
    ? further
    : limits
      ? html`<p>Bricks knows nimbers only for ${limits}.</p>`
      : nothing;
  return html`<div class="solution">
    <section class="stack">${renderVerdict(standing)}${standing.outcome === "unknown" ? advice : nothing}${renderColumns(standing)}</section>
    <div class="stack">${renderWinning(standing, button, stars)}
      ${parts.length > 0 ? html`<section class="stack"><p class="label">What each move leaves, ${standing.is_misere ? "and whether it wins" : "with its nimber"}</p>${parts.map(options)}</section>` : nothing}
    </div>
  </div>`;
}
