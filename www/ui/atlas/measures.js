// What a map can be coloured by.

import { grouped } from "../format.js";

/** @import { Column } from "../../engine/operations.js" */

/** @typedef {[number, number, number]} Rgb */

/**
 * @typedef {object} Measure
 * @property {string} name
 * @property {Column} column
 * @property {(typeof SCALES)[number]} [scale] the one that shows its structure best
 * @property {[string, Rgb][]} [classes] a name and colour for each value, in place of a scale
 * @property {boolean} [isWarm]
 * @property {Rgb} [unknownColor] where the usual one is too like a class
 * @property {string[]} [signs] for each class, what stands in a cell in place of its number
 * @property {number[]} [alarms] the classes that must be seen however few and small their cells
 * @property {(value: number) => string} format
 */

export const SCALES = /** @type {const} */ (["rank", "log", "linear"]);

/**
 * In the order of the engine's codes. The colours are Okabe and Ito's, paler for "divides".
 * @type {[string, Rgb][]}
 */
const SUMS = [
  ["equals least + middle", [0, 114, 178]],
  ["equals least + largest", [230, 159, 0]],
  ["equals middle + largest", [0, 158, 115]],
  ["equals two middle moves", [204, 121, 167]],
  ["divides least + middle", [140, 200, 240]],
  ["divides least + largest", [250, 220, 140]],
  ["divides middle + largest", [150, 225, 195]],
  ["divides two middle moves", [238, 200, 222]],
  ["divides several sums", [255, 250, 235]],
  ["divides no sum", [20, 16, 28]],
];

/** @type {[string, Rgb][]} */
const STARTS = [
  ["immediately periodic", [240, 180, 60]],
  ["has a preperiod", [52, 48, 110]],
];

/** @satisfies {Record<string, Measure>} */
export const MEASURES = {
  period: { name: "Period", column: "period", scale: "rank", format: grouped },
  preperiod: {
    name: "Preperiod",
    column: "preperiod",
    scale: "log",
    isWarm: true,
    format: grouped,
  },
  immediate: {
    name: "Immediately periodic or not",
    column: "preperiod",
    classes: STARTS,
    format: (value) => STARTS[Math.min(value, 1)][0],
  },
  outcome_period: {
    name: "Outcome period",
    column: "outcome_period",
    scale: "rank",
    format: grouped,
  },
  max_nimber: { name: "Largest nimber", column: "max_nimber", scale: "linear", format: grouped },
  p_share: {
    name: "Share of P-positions",
    column: "share",
    scale: "rank",
    format: (value) => `${(value / 100).toFixed(1)}%`,
  },
  sum: {
    name: "Period as a sum of two moves",
    column: "sum",
    classes: SUMS,
    format: (value) => SUMS[value][0],
  },
};

export const MEASURE_KEYS = /** @type {(keyof typeof MEASURES)[]} */ (Object.keys(MEASURES));

/** In none of the scales, so that it stands out from them all. @type {Rgb} */
export const UNKNOWN_COLOR = [255, 40, 40];
/** @type {Rgb} */
export const PENDING_COLOR = [150, 144, 136];

/** @param {ArrayLike<number>} color */
export function css(color) {
  return `rgb(${color[0]} ${color[1]} ${color[2]})`;
}
