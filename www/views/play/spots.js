// What the pictures of all games are made of. Units are sixteenths of an em.

import { svg } from "lit";
import { listed, withRanges } from "../../ui/format.js";

/** @import { Play } from "../../engine/operations.js" */

/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/**
 * @typedef {object} Spot One way to make a move. An option may have two, one at either end of a row.
 * @property {Play} option
 * @property {Box} box its own target, which overlaps no other
 * @property {[x: number, y: number]} star where it is marked as winning, within `box`
 * @property {number} group the up and down keys go from group to group
 * @property {number} from the first of the things that it takes
 * @property {number} to the one after the last
 */

/** @typedef {{ lit: Spot | undefined, starred: Spot[], showsNimbers: boolean }} Marks */

/**
 * @typedef {object} Shape
 * @property {number} width
 * @property {number} height
 * @property {number} pitch how far apart its targets are
 * @property {Spot[]} spots
 * @property {(marks: Marks) => unknown} draw
 * @property {(x: number, y: number) => string} whyNot says why a point is no move
 * @property {(x: number, y: number) => Spot | undefined} [spotNear] for a point in no spot's box
 * @property {Runs} [runs] for a row, in which a drag picks a run
 */

/**
 * @typedef {object} Runs
 * @property {(x: number, y: number) => number} cellAt
 * @property {(y: number) => boolean} isOnPieces a drag starts only there
 * @property {(taken: number) => string} whyNot says why a run is no move
 */

/** The least pitch at which a finger can hit a target. */
export const FINGER = 24;
/** How far a star reaches from its middle. */
export const STAR_RADIUS = 6.5;

/** @param {Box} box @param {number} x @param {number} y */
export const holds = ([left, top, width, height], x, y) =>
  x >= left && x < left + width && y >= top && y < top + height;

/** The class of a thing that a move would take. @param {Spot | undefined} spot @param {number} index */
export const inside = (spot, index) =>
  spot && index >= spot.from && index < spot.to ? "gone" : "";

export const sizesOf = (/** @type {Play} */ option) => option.sizes.map(Number);

/** It leaves a joint to its neighbours. @param {Box} box @param {string} kind */
export const rectangle = ([x, y, width, height], kind) =>
  svg`<rect class=${kind} x=${x + 1} y=${y + 1} width=${width - 2} height=${height - 2} rx="3" />`;

/** The place of a star that stands before a label. @param {Box} box @returns {Spot["star"]} */
export const starBefore = ([x, y, , height]) => [x + STAR_RADIUS + 2.5, y + height / 2];

/** A label in a spot's box, which makes way for a star. @param {Spot} spot @param {string} text @param {string} kind @param {Marks} marks */
export function label(spot, text, kind, { starred }) {
  const [x, y, width, height] = spot.box;
  const shift = starred.includes(spot) ? STAR_RADIUS : 0;
  return svg`<text class=${kind} x=${x + width / 2 + shift} y=${y + height / 2} font-size=${Math.min(height * 0.54, width * 0.37)}>${text}</text>`;
}

/** A button on the picture. @param {Spot} spot @param {string} text @param {Marks} marks */
export const handle = (spot, text, marks) => [
  rectangle(spot.box, spot === marks.lit ? "handle lit" : "handle"),
  label(spot, text, "on-handle", marks),
];

/** "1, 2 or 5". @param {Spot[]} spots */
export function takesOf(spots) {
  const takes = new Set(spots.map(({ from, to }) => to - from).filter(Boolean));
  return listed(withRanges([...takes].sort((a, b) => a - b)), "or");
}
