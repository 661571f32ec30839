// What a map can be coloured by.

import measures from "bricks:measures";
import { grouped } from "../format.js";

/** @typedef {[number, number, number]} Rgb */

/**
 * @typedef {object} Measure
 * @property {string} name
 * @property {string} column
 * @property {(typeof SCALES)[number]} [scale] the one that shows its structure best
 * @property {[string, Rgb][]} [classes] a name and colour for each value, in place of a scale
 * @property {boolean} [isWarm]
 * @property {Rgb} [unknownColor] where the usual one is too like a class
 * @property {string[]} [signs] for each class, what stands in a cell in place of its number
 * @property {number[]} [alarms] the classes that must be seen however few and small their cells
 * @property {(value: number) => string} format
 */

export const SCALES = /** @type {const} */ (["rank", "log", "linear"]);
/** How each scale shares out the colours. @type {Record<string, string>} */
export const SCALE_NAMES = {
  rank: "equally many sets in each",
  log: "equal ratios (log scale)",
  linear: "equal steps",
};

/** The colourings of the core's table of measures, by their names in links. @type {Record<string, Measure>} */
export const MEASURES = {};
for (const { name: column, colorings } of measures) {
  for (const { key, name, scale, isWarm, isShare, classes } of colorings) {
    const className = (/** @type {number} */ value) =>
      classes[Math.min(value, classes.length - 1)][0];
    MEASURES[key] =
      scale === "classes"
        ? { name, column, classes, format: className }
        : { name, column, scale, isWarm, format: isShare ? percent : grouped };
  }
}

/** The names of the colourings that tell anything of these games. @param {boolean | undefined} hasSaltus */
export function measureKeys(hasSaltus) {
  const colorings = measures.flatMap(({ colorings }) => colorings);
  return colorings
    .filter(({ suitsNoSaltus, suitsSaltus }) => (hasSaltus ? suitsSaltus : suitsNoSaltus))
    .map(({ key }) => key);
}

/** @param {number} tenThousandths */
function percent(tenThousandths) {
  return `${(tenThousandths / 100).toFixed(1)}%`;
}

/** In none of the scales, so that it stands out from them all. @type {Rgb} */
export const UNKNOWN_COLOR = [255, 40, 40];
/** @type {Rgb} */
export const PENDING_COLOR = [150, 144, 136];

/** @param {ArrayLike<number>} color */
export function css(color) {
  return `rgb(${color[0]} ${color[1]} ${color[2]})`;
}
