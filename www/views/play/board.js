// One part on the table: its picture, played by pointing, by dragging along a row, or by keys.

import { html, svg } from "lit";
import { handleKey } from "../../ui/controls.js";
import { holds, STAR_RADIUS } from "./spots.js";

/** @import { Shape, Spot } from "./spots.js" */

/** Of radius 8. */
const STAR = "m0-8 2.4 5 5.4.7-4 3.8 1 5.4-4.8-2.6-4.8 2.6 1-5.4-4-3.8 5.4-.7z";

/** The cell at which a drag along a row began. @type {number | undefined} */
let dragStart;
/** The picture on which the press began. Only there does letting go make a move. @type {EventTarget | null} */
let pressed = null;
let lastTapAt = -Infinity;
const DOUBLE_TAP_MS = 300;

/** Whether letting go makes a move. The second half of a double click does not. @param {PointerEvent} event */
function isClick(event) {
  const isSecondTap = event.pointerType === "touch" && event.timeStamp - lastTapAt < DOUBLE_TAP_MS;
  const isWhole = pressed === event.currentTarget && event.button === 0 && !isSecondTap;
  [pressed, lastTapAt] = [null, event.timeStamp];
  return isWhole;
}

/**
 * The spot that an event points at, or else why there is none.
 * @param {Shape} shape @param {PointerEvent} event @returns {Spot | string}
 */
function spotAt({ width, spots, runs, spotNear, whyNot }, event) {
  if (spots.length === 0) return "No move is left in this game.";
  const frame = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  const [x, y] = [event.clientX - frame.left, event.clientY - frame.top].map(
    (at) => (at * width) / frame.width,
  );
  if (event.type === "pointerdown" || (event.type === "pointermove" && !event.buttons))
    dragStart = event.buttons && runs?.isOnPieces(y) ? runs.cellAt(x, y) : undefined;
  if (runs && dragStart !== undefined) {
    const [from, last] = [dragStart, runs.cellAt(x, y)].sort((a, b) => a - b);
    const spot = spots.find((spot) => spot.from === from && spot.to === last + 1);
    return spot ?? runs.whyNot(last + 1 - from);
  }
  return spots.find(({ box }) => holds(box, x, y)) ?? spotNear?.(x, y) ?? whyNot(x, y);
}

/** @param {Shape} shape */
export const winningSpots = ({ spots }) => spots.filter((spot) => spot.option.outcome === "P");

/**
 * @param {object} scene
 * @param {Shape} scene.shape
 * @param {string} scene.name
 * @param {Spot | undefined} scene.lit
 * @param {boolean} scene.marksWins
 * @param {boolean} scene.showsNimbers
 * @param {(spot: Spot | undefined) => void} scene.light
 * @param {(spot: Spot) => void} scene.play
 * @param {(reason: string) => void} scene.refuse
 */
export function renderBoard({ shape, name, lit, marksWins, showsNimbers, light, play, refuse }) {
  const { width, height, spots } = shape;
  const at = lit ? spots.indexOf(lit) : -1;
  const shift = (/** @type {number} */ by) => () =>
    light(spots.at((Math.max(at, by < 0 ? 0 : -1) + by) % spots.length));
  const leap = (/** @type {number} */ by) => () => {
    const later = by > 0 ? spots.slice(at + 1) : spots.slice(0, Math.max(at, 0)).reverse();
    light(later.find((spot) => spot.group !== lit?.group) ?? lit ?? spots[0]);
  };
  // A pile's options run from the top brick backwards, so its left key goes on.
  const way =
    spots[0]?.from > spots[1]?.from && !shape.runs && spots[0].to === spots[1].to ? -1 : 1;
  const choose = () => (lit ? play(lit) : light(spots[0]));
  const keys = {
    ArrowRight: at < 0 ? shift(1) : shift(way),
    ArrowLeft: at < 0 ? shift(1) : shift(-way),
    ArrowDown: leap(1),
    ArrowUp: leap(-1),
    Enter: choose,
    " ": choose,
  };
  const aim = (/** @type {PointerEvent} */ event) => {
    const spot = spotAt(shape, event);
    light(typeof spot === "string" ? undefined : spot);
  };
  const release = (/** @type {PointerEvent} */ event) => {
    if (!isClick(event)) return;
    const spot = spotAt(shape, event);
    if (typeof spot === "string") refuse(spot);
    else play(spot);
  };
  const press = (/** @type {PointerEvent} */ event) => {
    pressed = event.currentTarget;
    aim(event);
  };
  const letGo = () => {
    pressed = null;
  };
  const leave = () => {
    letGo();
    light(undefined);
  };
  const starred = marksWins ? winningSpots(shape) : [];
  return html`<div class="board ${spots.length > 0 ? "" : "spent"}" tabindex=${spots.length > 0 ? 0 : -1} role="application" aria-label="${name}. The arrow keys choose a move, and Enter makes it."
    @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, keys)} @blur=${() => light(undefined)}>
    <svg class="${shape.runs ? "row-of-pieces" : ""} ${lit ? "aimed" : ""}" viewBox="0 0 ${width} ${height}" aria-hidden="true" data-prevent-swipe
      .style=${`width: ${width / 16}em`}
      @pointerdown=${press} @pointermove=${aim} @pointerleave=${leave}
      @mousedown=${(/** @type {MouseEvent} */ event) => event.detail > 1 && letGo()}
      @pointerup=${release}>
      ${shape.draw({ lit, starred, showsNimbers })}
      ${starred.map(({ star: [x, y] }) => svg`<path class="star" transform="translate(${x} ${y}) scale(${STAR_RADIUS / 8})" d=${STAR} />`)}
    </svg>
  </div>`;
}
