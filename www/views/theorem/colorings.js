// What the map of theorems can be coloured by.

import { css, MEASURES } from "../../ui/atlas/measures.js";
import { clamp, grouped, range } from "../../ui/format.js";

/** @import { Tile, Tiles } from "./tiles.js" */

/**
 * @typedef {object} Coloring
 * @property {(tile: Tile) => number[]} colorOf
 * @property {(tile: Tile) => string} labelOf written on a large tile
 * @property {import("../../ui/plane/legend.js").Legend} legend
 */

/** The first three differ in lightness too, for print and for colour-blind readers. */
const PERIODS = [
  [239, 185, 79],
  [200, 85, 58],
  [47, 111, 159],
  [92, 183, 156],
  [143, 99, 181],
  [238, 159, 176],
  [141, 156, 53],
  [143, 208, 236],
  [122, 59, 82],
];
const OTHER_PERIOD = [138, 127, 115];
/** At 4, 16, 64 stretches, and so on. */
const RAMP = [
  [253, 231, 160],
  [246, 166, 84],
  [220, 92, 74],
  [157, 47, 110],
  [84, 34, 122],
  [30, 22, 74],
];

/** @param {[string, number[]]} swatch @returns {[string, string]} */
const swatchOf = ([name, color]) => [name, css(color)];

/** @param {number} stretches */
function shadeOf(stretches) {
  const along = clamp(Math.log2(stretches) / 2 - 1, 0, RAMP.length - 1.001);
  const [low, high] = RAMP.slice(Math.floor(along));
  return low.map((value, index) => Math.round(value + (high[index] - value) * (along % 1)));
}

/** @type {Record<string, { name: string, of: (tiles: Tiles) => Coloring }>} */
export const COLORINGS = {
  period: {
    name: "Formula of the period",
    of({ plan, periods }) {
      // Sums of two moves keep their colours, whatever window comes first.
      const named = [...new Set([...plan.sums.slice(0, 6), ...periods])].slice(0, PERIODS.length);
      const colors = new Map(named.map((period, index) => [period, PERIODS[index]]));
      const swatches = [...colors].filter(([period]) => periods.has(period));
      if (periods.size > swatches.length) swatches.push(["another", OTHER_PERIOD]);
      return {
        colorOf: ({ period }) => colors.get(period) ?? OTHER_PERIOD,
        labelOf: ({ period }) => period,
        legend: { title: "Period", swatches: swatches.map(swatchOf) },
      };
    },
  },
  immediate: {
    name: MEASURES.immediate.name,
    of() {
      const swatches = MEASURES.immediate.classes ?? [];
      return {
        colorOf: (tile) => swatches[tile.is_immediate ? 0 : 1][1],
        labelOf: () => "",
        legend: { title: "", swatches: swatches.map(swatchOf) },
      };
    },
  },
  stretches: {
    name: "Number of stretches",
    of() {
      const ticks = range(1, RAMP.length).map((power) => grouped(4 ** power));
      ticks[0] = `≤ ${ticks[0]}`;
      ticks[ticks.length - 1] += "+";
      return {
        colorOf: ({ stretches }) => shadeOf(stretches),
        labelOf: ({ stretches }) => grouped(stretches),
        legend: { title: "Stretches", ramp: { colors: RAMP.map(css), ticks }, swatches: [] },
      };
    },
  },
};
