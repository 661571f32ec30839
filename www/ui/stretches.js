// A sequence as a row of coloured stretches, with labels beneath and arcs above. It is SVG in units
// of a sixteenth of an em, and its styles are in stretches.css.

import { html, nothing, svg } from "lit";
import { clamp, range } from "./format.js";
import { nimberClass } from "./nimber.js";

/**
 * @typedef {object} Drawn A block of nimbers, repeated over a length.
 * @property {number[]} block an empty one stands for stretches that are left out
 * @property {number} length in heaps, however roughly
 * @property {number} [weight] its share of the width; its length by default
 * @property {string} [label] written beneath it, where there is room
 * @property {string} [name] written small above its start
 * @property {string} [title] its tooltip
 * @property {"lit" | "faded"} [look]
 */

/**
 * @typedef {object} Span A place along the row counts stretches: 2.5 is the middle of the third.
 * @property {number} from
 * @property {number} to
 * @property {string} [label]
 * @property {string} [kind] a CSS class
 */

const HEIGHT = 30;
const SEAM = 3;
/** No stretch is narrower, while there is room. */
const NARROWEST = 16;
/** The widths of a cell: the least that holds a digit, the least that shows, and the most. */
const [LEGIBLE, THINNEST, WIDEST] = [10, 2, 26];
const LINE = 16;
const LETTER = 6.8;
const ARC_LEVEL = 20;

/**
 * @param {object} row
 * @param {Drawn[]} row.stretches
 * @param {number} row.width the most that it may take
 * @param {string} row.description for a screen reader
 * @param {Span[]} [row.arcs] drawn above, each higher than the one before
 * @param {Span[]} [row.bars] drawn beneath, a line each: of the kind `window-1`, `window-2` or none
 * @param {number} [row.arcRoom] how many arcs to leave room for, so that the row holds still between steps
 */
export function renderStretches({ stretches, width, description, arcs = [], bars = [], arcRoom }) {
  const boxes = place(stretches, width);
  const levels = arcRoom ?? arcs.length;
  const top = levels > 0 ? 14 + levels * ARC_LEVEL : 2;
  /** @param {number} along */
  const x = (along) => {
    const index = clamp(Math.floor(along), 0, boxes.length - 1);
    const [{ left, width }, { length }] = [boxes[index], stretches[index]];
    const [{ whole, size }, heap] = [enlarged(stretches[index], width), (along - index) * length];
    if (heap <= whole) return left + heap * size;
    return left + whole * size + ((heap - whole) / (length - whole)) * (width - whole * size);
  };
  const labels = placeLabels(stretches, boxes, width);
  const barTop = top + HEIGHT + 4 + LINE * Math.max(0, ...labels.map(({ line }) => line + 1));
  const height = barTop + bars.length * (LINE + 3);
  return html`<svg class="stretches" viewBox="0 0 ${width} ${height}" role="img" aria-label=${description}
    .style=${`width: ${width / 16}em; height: ${height / 16}em`}>
    ${stretches.map(
      (stretch, index) =>
        svg`<g class="stretch ${stretch.look ?? ""}" transform="translate(${boxes[index].left} ${top})">
          ${stretch.title ? svg`<title>${stretch.title}</title>` : nothing}${renderCells(stretch, boxes[index].width)}
          ${stretch.name ? svg`<text class="name" y="-5">${stretch.name}</text>` : nothing}
        </g>`,
    )}
    ${labels.map(({ text, middle, line }) => svg`<text class="length" x=${middle} y=${top + HEIGHT + LINE * (line + 1) - 2}>${text}</text>`)}
    ${bars.map(({ from, to, label = "", kind = "" }, line) => {
      const [left, right, y] = [x(from), x(to), barTop + line * (LINE + 3)];
      return svg`<g class="span ${kind}"><rect x=${left} y=${y} width=${Math.max(right - left, 2)} height=${LINE} rx="4" />
        ${label.length * LETTER < right - left ? svg`<text x=${(left + right) / 2} y=${y + 12}>${label}</text>` : nothing}</g>`;
    })}
    ${arcs.map((arc, level) => renderArc(arc, x(arc.from), x(arc.to), top - 2, (level + 1) * ARC_LEVEL)).reverse()}
  </svg>`;
}

/** Shares the width by weight. A short stretch takes no more than its cells need. @param {Drawn[]} stretches @param {number} width */
function place(stretches, width) {
  const room = width - SEAM * (stretches.length + 1);
  /** @param {number[]} block */
  const least = (block) =>
    Math.min(Math.max(NARROWEST, 1.3 * LEGIBLE * block.length), room / stretches.length);
  /** @param {number} scale */
  const widthsAt = (scale) =>
    stretches.map(({ block, length, weight = length }) =>
      clamp(weight * scale, least(block), length * WIDEST),
    );
  // The limits on each stretch leave no formula for the scale, which may be anything from 10^-30 up.
  let [low, high] = [-128, 16];
  while (high - low > 1e-4) {
    const middle = (low + high) / 2;
    if (widthsAt(2 ** middle).reduce((sum, each) => sum + each, 0) > room) high = middle;
    else low = middle;
  }
  let left = SEAM;
  return widthsAt(2 ** low).map((width) => {
    left += width + SEAM;
    return { left: left - width - SEAM, width };
  });
}

/**
 * Puts each label on the first of two lines where it meets no other.
 * @param {Drawn[]} stretches @param {{ left: number, width: number }[]} boxes @param {number} width
 */
function placeLabels(stretches, boxes, width) {
  const ends = [0, 0];
  return stretches.flatMap(({ label: text }, index) => {
    if (!text) return [];
    const half = (text.length * LETTER) / 2;
    const middle = clamp(boxes[index].left + boxes[index].width / 2, half, width - half);
    const line = ends.findIndex((end) => end <= middle - half);
    if (line < 0) return [];
    ends[line] = middle + half + 6;
    return [{ text, middle, line }];
  });
}

/** Where not every heap fits, the first `whole` cells are still drawn at a legible `size`. @param {Drawn} stretch @param {number} width */
function enlarged({ block, length }, width) {
  const size = Math.min(1.5 * LEGIBLE, (0.75 * width) / block.length);
  const isCrowded = block.length > 1 && length > block.length && length * LEGIBLE > width;
  return { whole: isCrowded && size >= LEGIBLE - 2 ? block.length : 0, size };
}

/** Every heap if they fit. Otherwise the block once in full, and then ever thinner. @param {Drawn} stretch @param {number} width */
function renderCells({ block, length }, width) {
  if (block.length === 0)
    return svg`<text class="left-out" x=${width / 2} y=${HEIGHT / 2}>…</text>`;
  /** @param {number} index @param {number} left @param {number} size */
  const cell = (index, left, size) => {
    const nimber = block[index % block.length];
    const isLegible = size >= LEGIBLE * String(nimber).length - 2;
    return svg`<g class=${nimberClass(nimber)}><rect x=${left} width=${size} height=${HEIGHT} />
      ${isLegible ? svg`<text x=${left + size / 2} y=${HEIGHT / 2}>${nimber}</text>` : nothing}</g>`;
  };
  /** @param {number} first @param {number} count @param {number} left */
  const fill = (first, count, left) => {
    const size = (width - left) / count;
    return range(0, count).map((index) => cell(first + index, left + index * size, size));
  };
  let cells;
  if (block.length === 1) cells = cell(0, 0, width);
  else if (length * LEGIBLE <= width) cells = fill(0, length, 0);
  else {
    const { whole, size } = enlarged({ block, length }, width);
    const thin = Math.min(length - whole, Math.floor((width - whole * size) / (1.5 * THINNEST)));
    cells = [
      range(0, whole).map((index) => cell(index, index * size, size)),
      fill(whole, thin, whole * size),
    ];
  }
  return svg`${cells}<rect class="frame" width=${width} height=${HEIGHT} rx="2" />`;
}

/** @param {Span} arc @param {number} from @param {number} to @param {number} foot @param {number} rise */
function renderArc({ label, kind = "" }, from, to, foot, rise) {
  const [control, lean] = [foot - (rise * 4) / 3, (from - to) * 0.12];
  return svg`<g class="leap ${kind}">
    <path d="M${from} ${foot}C${from - lean} ${control} ${to + lean} ${control} ${to} ${foot}" />
    <circle cx=${to} cy=${foot} r="3" />
    ${label ? svg`<text x=${(from + to) / 2} y=${foot - rise + 4}>${label}</text>` : nothing}
  </g>`;
}
