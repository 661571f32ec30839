// One part on the table: its picture, played by pointing, by dragging along a row, or by keys.

import { html, nothing, svg } from "lit";
import { handleKey } from "../../ui/controls.js";

/** @import { Shape, Spot } from "./shapes.js" */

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

/** The spot that an event points at. @param {Shape} shape @param {PointerEvent} event */
function spotAt({ width, spots, reach, cellAt }, event) {
  const frame = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  const [x, y] = [event.clientX - frame.left, event.clientY - frame.top].map(
    (at) => (at * width) / frame.width,
  );
  const cell = cellAt?.(x, y);
  if (event.type === "pointerdown" || (event.type === "pointermove" && !event.buttons))
    dragStart = event.buttons ? cell : undefined;
  if (dragStart !== undefined && cell !== undefined && cell !== dragStart) {
    const [from, last] = [Math.min(cell, dragStart), Math.max(cell, dragStart)];
    return spots.find((spot) => spot.from === from && spot.to === last + 1);
  }
  const distance = (/** @type {Spot} */ { box: [left, top, wide, high] }) =>
    Math.hypot(Math.max(left - x, 0, x - left - wide), Math.max(top - y, 0, y - top - high));
  return spots.reduce(
    (/** @type {Spot | undefined} */ best, spot) =>
      distance(spot) < (best ? distance(best) : reach) ? spot : best,
    undefined,
  );
}

/** @param {Shape} shape */
export const winningSpots = ({ spots }) => spots.filter((spot) => spot.option.outcome === "P");

/**
 * @param {object} scene
 * @param {Shape} scene.shape
 * @param {string} scene.name
 * @param {Spot | undefined} scene.lit
 * @param {boolean} scene.marksWins
 * @param {(spot: Spot | undefined) => void} scene.light
 * @param {(spot: Spot | undefined) => void} scene.play with nothing where no move was pointed at
 */
export function renderBoard({ shape, name, lit, marksWins, light, play }) {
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
    spots[0]?.from > spots[1]?.from && !shape.cellAt && spots[0].to === spots[1].to ? -1 : 1;
  const choose = () => (lit ? play(lit) : light(spots[0]));
  const keys = {
    ArrowRight: at < 0 ? shift(1) : shift(way),
    ArrowLeft: at < 0 ? shift(1) : shift(-way),
    ArrowDown: leap(1),
    ArrowUp: leap(-1),
    Enter: choose,
    " ": choose,
  };
  const aim = (/** @type {PointerEvent} */ event) => light(spotAt(shape, event));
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
  const winning = marksWins ? winningSpots(shape) : [];
  return html`<div class="board ${spots.length > 0 ? "" : "spent"}" tabindex=${spots.length > 0 ? 0 : -1} role="application" aria-label="${name}. The arrow keys choose a move, and Enter makes it."
    @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, keys)} @blur=${() => light(undefined)}>
    <svg class="${shape.cellAt ? "row-of-pieces" : ""} ${lit ? "aimed" : ""}" viewBox="0 0 ${width} ${height}" aria-hidden="true" data-prevent-swipe
      .style=${`width: ${width / 16}em`}
      @pointerdown=${press} @pointermove=${aim} @pointerleave=${leave}
      @mousedown=${(/** @type {MouseEvent} */ event) => event.detail > 1 && letGo()}
      @pointerup=${(/** @type {PointerEvent} */ event) => isClick(event) && play(spotAt(shape, event))}>
      ${shape.draw(lit)}
      ${winning.map(({ star: [x, y], span }) => svg`${span ? svg`<path class="span" d=${span} />` : nothing}<path class="star" d="M${x} ${y}${STAR}" />`)}
    </svg>
  </div>`;
}
