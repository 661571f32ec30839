// A set whose case is proved by loops or by a known law: its picture in rows, and the proof passage by passage.

import { html, nothing } from "lit";
import { isBeingExported } from "../../ui/deck.js";
import { abridged, clamp, grouped, spaced, unbraced } from "../../ui/format.js";
import { raised } from "../../ui/powers.js";
import { renderLink } from "../../ui/site.js";
import { Rows } from "./rows.js";

/** @import { MemberLaw, MemberLoops } from "../../engine/operations.js" */
/** @typedef {MemberLaw | MemberLoops} Member */

/** A larger set takes too long to draw. */
const [WIDEST_ROW, MOST_HEAPS] = [2 ** 16, 2 ** 30];
/** The fewest and the most rows in the close-up. */
const CLOSE_ROWS = [12, 96];
/** From this width, in ems, the two pictures stand side by side. */
const WIDE = 40;

const shown = (/** @type {{ value: number | string }} */ { value }) =>
  Number.isSafeInteger(value) ? grouped(Number(value)) : abridged(String(value));

/** Its first heap, and the one after its last. @param {Member["passages"][number]} passage */
const heapsOf = ({ start, heaps }) => [
  Number(start.value),
  Number(start.value) + Number(heaps.value),
];

/** The formulas of a law's sentence stand between dollar signs. @param {Member["passages"][number]} passage */
const renderSentence = ({ sentence }) =>
  raised(sentence)
    .split("$")
    .map((piece, index) => (index % 2 ? html`<var>${piece}</var>` : piece));

/** The loop with the most heaps among the most deeply nested, if there is one. @param {Member} member */
function mainLoopOf(member) {
  const loops = "first_looped" in member ? member.passages.filter(({ depth }) => depth > 0) : [];
  return loops
    .sort((a, b) => b.depth - a.depth || Number(b.heaps.value) - Number(a.heaps.value))
    .at(0);
}

/** The rows that hold the first period and every passage, unless they are too large. @param {Member} member */
function wholeOf({ set, row, preperiod, period, passages }) {
  const [width, repeat] = [Number(row.value), Number(period.value)];
  const ends = passages.map((passage) => heapsOf(passage)[1]);
  const end = Math.max(Number(preperiod.value) + repeat, 3 * width, ...ends);
  const isSmall = width <= WIDEST_ROW && end <= MOST_HEAPS;
  return isSmall ? { set, width, first: 0, count: Math.ceil(end / width) } : undefined;
}

export class Passages {
  #view;
  #stepper;
  #whole;
  #close;

  /** @param {import("../../ui/view.js").View} view @param {import("../../ui/stepper.js").Stepper} stepper */
  constructor(view, stepper) {
    this.#view = view;
    this.#stepper = stepper;
    this.#whole = new Rows(view, "whole");
    this.#close = new Rows(view, "close");
  }

  /** Before the first step, the close-up is of the main loop. @param {Member} member */
  #closeOf(member) {
    const whole = wholeOf(member);
    if (!whole || whole.count <= 2 * CLOSE_ROWS[0]) return undefined;
    const passage = member.passages[this.#stepper.at - 1] ?? mainLoopOf(member);
    const [from, to] = (passage ? heapsOf(passage) : [0, 0]).map((heap) => heap / whole.width);
    const count = clamp(
      Math.ceil(to - from) + 3,
      CLOSE_ROWS[0],
      Math.min(CLOSE_ROWS[1], whole.count),
    );
    return { ...whole, first: Math.max(Math.floor(from) - 1, 0), count };
  }

  /** @param {Member | undefined} member */
  update(member) {
    this.#whole.update(member && wholeOf(member));
    this.#close.update(member && this.#closeOf(member));
  }

  /** @param {Member} member @param {number[]} [lit] */
  #renderPictures(member, lit) {
    const [{ width, em }, whole] = [this.#view.room, wholeOf(member)];
    if (!whole)
      return html`<p class="note">This set is too large to draw. ${this.#renderExample(member, "Draw")}</p>`;
    const close = this.#closeOf(member);
    const isWide = width >= WIDE * em;
    const across = Math.floor(close && isWide ? (width - 1.1 * em) / 2 : width);
    const down = em * (this.#view.isOnSlide ? 10 : isWide ? 21 : 12);
    const row = member.row.formula === shown(member.row) ? "" : `${member.row.formula} = `;
    const heaps = (/** @type {number} */ rows) => rows * whole.width;
    return html`<div class="pictures">
      ${this.#whole.render(`The nimbers from heap 0, in rows of ${row}${shown(member.row)} heaps.`, [across, down], lit)}
      ${close ? this.#close.render(`Close up: heaps ${grouped(heaps(close.first))} to ${grouped(heaps(close.first + close.count) - 1)}.`, [across, isWide ? down : down / 2], lit) : nothing}
    </div>`;
  }

  /** @param {Member} member @param {string} verb */
  #renderExample({ at, case: { example } }, verb) {
    if (example === at || !example) return nothing;
    const show = () => this.#view.change({ at: example });
    return html`<button type="button" class="link options" @click=${show}>${verb} the set with ${spaced(example).replaceAll("=", " = ")}</button>`;
  }

  /** What the picture shows before the first step. @param {Member} member @param {boolean} hasSteps */
  #renderIntroduction(member, hasSteps) {
    const invitation = hasSteps ? " Step forward for the proof." : "";
    if (!("first_looped" in member))
      return `Each colour is a nimber, and the rows read like lines of text.${invitation}`;
    if (member.passages.length === 0)
      return html`This set is small, so Bricks computed its nimbers heap by heap.
        ${member.first_looped ? this.#renderExample(member, "Follow the loops in") : nothing}`;
    const loop = mainLoopOf(member);
    if (!loop) return `Each colour is a nimber.${invitation}`;
    const growth =
      loop.depth > 1
        ? "Then the next loop starts. So the period is about (heaps in a row) × (rows in a loop) × (number of loops). Each of the three can grow with the moves, and that makes the period grow as a cube."
        : "So the period is about (heaps in a row) × (rows in a loop). Both can grow with the moves, and that makes the period grow as a square.";
    const show = () => this.#view.change({ step: member.passages.indexOf(loop) + 1 });
    return html`Each dot is a heap, coloured by its nimber, and the rows read like lines of text. Each row is almost the row above it, with some stripes
      a little wider and some a little narrower. We call those rows a <b>loop</b>. It ends when a stripe has shrunk to nothing. ${growth}${invitation}
      ${hasSteps ? html`<button type="button" class="link options" @click=${show}>Go to the ${loop.depth > 1 ? "loop of loops" : "longest loop"}</button>` : nothing}`;
  }

  /** @param {Member} member */
  render(member) {
    const [view, stepper, { passages }] = [this.#view, this.#stepper, member];
    const hasSteps = view.shows("proof") && passages.length > 0;
    const figures = `${spaced(member.set)}, with period ${shown(member.period)} and preperiod ${shown(member.preperiod)}.`;
    const note = html`<p class="note">${wholeOf(member) ? "Drawn for" : "The set is"} ${figures}
      ${view.isOnSlide ? nothing : renderLink("Its MEX table", "mex", { game: unbraced(member.set) })}</p>`;
    // A slide has no room for dozens of loops.
    if (hasSteps && view.isBeingPrinted && !isBeingExported(view))
      return html`${this.#renderPictures(member)}${note}
        <ol class="all-steps">${passages.map((passage) => html`<li>${renderSentence(passage)}</li>`)}</ol>`;
    const step = hasSteps ? passages[stepper.at - 1] : undefined;
    const here =
      step && "depth" in step
        ? ` Here that is ${shown(step.heaps)} heaps, from heap ${shown(step.start)}.`
        : "";
    return html`${hasSteps ? html`<div class="transport row">${stepper.renderButtons()}<span class="label">The proof</span>${stepper.renderSlider("Step of the proof")}</div>` : nothing}
      ${this.#renderPictures(member, step && heapsOf(step))}
      <p class="sentence" aria-live=${stepper.isPlaying ? "off" : "polite"}>${step ? html`<b>Step ${stepper.at} of ${passages.length}.</b> ${renderSentence(step)}${here}` : this.#renderIntroduction(member, hasSteps)}</p>
      ${note}`;
  }
}
