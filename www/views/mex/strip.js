// The table of bricks and nimbers, with an arc for each move and the marks of the period. It is SVG
// in units of a sixteenth of an em.

import { html, nothing, svg } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { clamp } from "../../ui/format.js";
import { nimberClass } from "../../ui/nimber.js";
import { nounFor } from "../../ui/sentences.js";
import { GAP, heapsReached, widthOf } from "./columns.js";
import { brief, subtracted, written } from "./heaps.js";

/** @import { Step, StepOption } from "./heaps.js" */
/** @import { Proved } from "./proof.js" */

/**
 * @typedef {object} Frame The table at one step.
 * @property {string} game
 * @property {Step} step
 * @property {bigint[]} heaps the columns
 * @property {Uint32Array} nimbers of the columns that are filled in
 * @property {boolean} isNew whether it follows straight from the last frame, and so is acted out
 */

const GUTTER = 50;
const ARCS = 88;
const LABELS = 24;
const CELL = 34;
const LANE = 19;
/** More arcs than this would hide each other's labels. */
const MOST_LABELS = 8;
const MOST_ARCS = 120;
const DIGIT = 7.2;
/** A short range of heaps does not stretch its columns past this. */
const WIDEST = 76;

/** @param {bigint} heap @param {number} width */
function columnWidth(heap, width) {
  return Math.max(
    width < 480 ? 29 : 38,
    Math.max(brief(heap + 1n).length, brief(heap).length) * DIGIT + 10,
  );
}

/** How many columns fit in `width`. @param {bigint} heap @param {number} width */
export function roomFor(heap, width) {
  return Math.max(Math.floor((width - GUTTER) / columnWidth(heap, width)), 4);
}

/** Where each column stands. @param {Frame} frame @param {number} width */
function place({ heaps, step }, width) {
  const narrowest = Math.max(
    21,
    String(Math.max(step.nimber, ...step.options.map((option) => option.nimber))).length * 9 + 5,
  );
  const widest = Math.max(columnWidth(step.heap, width) * 1.3, WIDEST);
  const column = clamp((width - GUTTER - 2) / widthOf(heaps), narrowest, widest);
  let x = GUTTER;
  /** @type {number[]} */
  const gaps = [];
  const lefts = heaps.map((heap, index) => {
    if (index > 0 && heap > heaps[index - 1] + 1n) {
      gaps.push(x + (GAP * column) / 2);
      x += GAP * column;
    }
    x += column;
    return x - column;
  });
  const digits = Math.max(...heaps.map((heap) => brief(heap).length)) * DIGIT;
  const isTurned = digits > column - 2;
  const cellTop = ARCS + (isTurned ? digits + 8 : LABELS);
  /** The middle of a heap's column, or of the gap or margin that hides it. @param {bigint} heap */
  const middle = (heap) => {
    const index = heaps.findIndex((shown) => shown >= heap);
    if (heaps[index] === heap) return lefts[index] + column / 2;
    return index <= 0 ? GUTTER - 14 : lefts[index] - (GAP * column) / 2;
  };
  return {
    column,
    lefts,
    gaps,
    middle,
    isTurned,
    cellTop,
    width: Math.max(Math.round(x + 2), width),
  };
}

/** @typedef {ReturnType<typeof place>} Places */

/**
 * @param {object} scene
 * @param {Frame} scene.frame
 * @param {Step} scene.shown the step whose arcs are drawn: the frame's, or one that is pointed at
 * @param {StepOption | undefined} scene.litMove
 * @param {Proved | undefined} scene.cycle
 * @param {number} scene.width
 * @param {(heap: bigint | undefined) => void} scene.point
 */
export function renderStrip({ frame, shown, litMove, cycle, width, point }) {
  const places = place(frame, width);
  const { column, lefts, cellTop, isTurned } = places;
  const height = cellTop + CELL + 3 * LANE + 6;
  const reached = new Set(heapsReached(litMove?.split ? { ...shown, options: [litMove] } : shown));
  const cell = (/** @type {bigint} */ heap, /** @type {number} */ index) => {
    const nimber = frame.nimbers[index];
    const role = heap === shown.heap ? "current" : reached.has(heap) ? "reached" : "";
    const label = isTurned
      ? `translate(${column / 2 + 4} ${cellTop - 5}) rotate(-90)`
      : `translate(${column / 2} ${cellTop - 7})`;
    const box = svg`<rect x="1.5" y=${cellTop} width=${column - 3} height=${CELL} rx="6" />`;
    return svg`<g class="column ${role}" data-heap=${heap} .style=${`transform: translateX(${lefts[index]}px)`}
      @pointerenter=${() => point(nimber === undefined ? undefined : heap)}>
      <rect class="target" y=${ARCS} width=${column} height=${cellTop + CELL - ARCS} />
      <text class="heap ${isTurned ? "turned" : ""}" transform=${label}>${brief(heap)}</text>
      <g class="slot">${box}${nimber === undefined && heap === frame.step.heap ? svg`<text x=${column / 2} y=${cellTop + CELL / 2}>?</text>` : nothing}</g>
      ${nimber === undefined ? nothing : svg`<g class="nimber ${nimberClass(nimber)}">${box}<text x=${column / 2} y=${cellTop + CELL / 2}>${nimber}</text></g>`}
    </g>`;
  };
  const summary = frame.heaps
    .slice(0, frame.nimbers.length)
    .map((heap, index) => `${heap}: ${frame.nimbers[index]}`);
  return html`<svg class="strip" viewBox="0 0 ${places.width} ${height}" role="img"
    aria-label="The table of bricks and nimbers. ${summary.join(", ")}."
    .style=${`width: ${places.width / 16}em; height: ${height / 16}em`}
    @pointerleave=${() => point(undefined)}>
    <text class="row-name" y=${cellTop - 5}>bricks</text>
    <text class="row-name" y=${cellTop + CELL / 2 + 4}>${nounFor(frame.step)}</text>
    ${places.gaps.map((x) => svg`<text class="gap" x=${x} y=${cellTop + CELL / 2 + 2}>…</text>`)}
    ${repeat(frame.heaps, (heap) => heap, cell)}
    ${cycle ? renderCycle(frame, cycle, places) : nothing}
    ${keyed(shown.heap, renderArcs(shown, frame.heaps, places, litMove))}
  </svg>`;
}

/** @param {Step} step @param {bigint[]} heaps @param {Places} places @param {StepOption | undefined} litMove */
function renderArcs(step, heaps, { middle }, litMove) {
  const isCrowded =
    step.options.length +
      step.too_large.length +
      2 * step.options.filter((option) => option.split).length >
    MOST_LABELS;
  const options = step.options.filter(
    ({ leaves }) => step.options.length <= 60 || heaps.includes(leaves),
  );
  const arcs = [
    ...options
      .slice(0, MOST_ARCS)
      .map((option) => ({ take: option.take, to: middle(option.leaves), option })),
    ...step.too_large
      .slice(0, isCrowded ? 1 : 3)
      .map((take, index) => ({ take, to: GUTTER - 8 - 16 * index, option: undefined })),
  ];
  const from = middle(step.heap);
  // Heights rise evenly from the least move to the greatest, so each label has a level to itself.
  const level = Math.min(21, (ARCS - 26) / Math.max(arcs.length - 1, 1));
  const end = ARCS + 2;
  const drawn = arcs.map(({ take, to, option }, index) => {
    const [isLegal, isLit] = [option !== undefined, option !== undefined && option === litMove];
    const rise = (arcs.length === 1 ? clamp((from - to) / 3, 18, 50) : 18) + index * level;
    const control = end - (rise * 4) / 3;
    const curve = (/** @type {number} */ to) => {
      const lean = (from - to) * 0.12;
      return `M${from} ${end}C${from - lean} ${control} ${to + lean} ${control} ${to} ${end - 2}`;
    };
    // A crowd of splits would be a blur, so then only the one pointed at shows its second heap.
    const other =
      option?.split && (!isCrowded || isLit) ? middle(BigInt(option.split.smaller)) : undefined;
    const hasLabel = !isCrowded || isLit;
    return svg`<g class="arc ${isLegal ? "" : "too-large"} ${isLit ? "lit" : ""}">
      <path pathLength=${isLegal ? 1 : nothing} d=${curve(to)} />
      ${other === undefined ? nothing : svg`<path class="second" d=${curve(other)} /><circle cx=${other} cy=${end} r="3" />`}
      ${isLegal ? svg`<circle cx=${to} cy=${end} r="3" />` : svg`<path class="cross" d="M${to - 3} ${end - 5}l6 6m0 -6l-6 6" />`}
      ${hasLabel ? svg`<text x=${(from + to) / 2} y=${end - rise + 4}>${take > 0 ? `−${subtracted(take)}` : option?.split ? "split" : "add"}</text>` : nothing}
    </g>`;
  });
  // The small arcs go on top, so that no larger one crosses their labels.
  return svg`<g class="arcs ${isCrowded ? "crowded" : ""}">${drawn.reverse()}</g>`;
}

/** @param {Frame} frame @param {Proved} cycle @param {Places} places */
function renderCycle(
  { heaps, step },
  { preperiod, period, saltus, start, window },
  { column, lefts, cellTop },
) {
  /** A bar under the columns of `count` heaps from `first`. */
  const bar = (
    /** @type {string} */ kind,
    /** @type {number} */ lane,
    /** @type {bigint} */ first,
    /** @type {bigint} */ count,
    /** @type {string[]} */ ...names
  ) => {
    const covered = lefts.filter(
      (_, index) =>
        heaps[index] >= first && heaps[index] < first + count && heaps[index] <= step.heap,
    );
    if (covered.length === 0) return nothing;
    const [x, y] = [covered[0] + 1.5, cellTop + CELL + 6 + lane * LANE];
    const width = covered[covered.length - 1] + column - 1.5 - x;
    const name = names.find((name) => name.length * 6 < width);
    return svg`<g class="bar ${kind}"><rect x=${x} y=${y} width=${width} height=${LANE - 4} rx="4" />
      <text x=${x + width / 2} y=${y + 11.3}>${name}</text></g>`;
  };
  const blockStarts = new Set(
    heaps.filter((heap) => heap >= preperiod).map((heap) => heap - ((heap - preperiod) % period)),
  );
  const isProved = step.heap >= start + period + window - 1n;
  /** The names of a copy that is some periods on, the longest first. @param {bigint} periods @param {string[]} names */
  const risen = (periods, ...names) => {
    const rise = `+${written(periods * saltus)}`;
    return saltus ? [...names.map((name) => `${name}, ${rise}`), rise] : names;
  };
  return [
    bar("preperiod", 0, 0n, preperiod, `preperiod ${written(preperiod)}`, "start"),
    [...blockStarts].map((first) =>
      first === preperiod
        ? bar("block", 0, first, period, "repeating block", "block")
        : bar("block again", 0, first, period, ...risen((first - preperiod) / period, "again")),
    ),
    isProved ? bar("window-1", 1, start, window, "this window…", "window") : nothing,
    isProved
      ? bar("window-2", 2, start + period, window, ...risen(1n, "…comes again", "again"))
      : nothing,
  ];
}
