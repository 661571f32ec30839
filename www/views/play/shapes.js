// How each game looks, and which part of its picture is the target for each of the engine's options.

import { nothing, svg } from "lit";
import { abridged, clamp, counted, range } from "../../ui/format.js";
import { row } from "./row.js";
import {
  FINGER,
  handle,
  holds,
  inside,
  label,
  rectangle,
  sizesOf,
  starBefore,
  takesOf,
} from "./spots.js";

/** @import { Picture, ShownPart } from "../../engine/operations.js" */
/** @import { Box, Marks, Shape, Spot } from "./spots.js" */

/** A board has smaller cells rather than pass this size, down to what a finger can hit. */
const BOARD = 330;

/** Bricks in a wall, taken from the top. @param {ShownPart} part @param {number} room @param {boolean} isAlone @returns {Shape} */
function wall({ sizes, options }, room, isAlone) {
  const count = Number(sizes[0]);
  // On a phone, two piles stand side by side.
  const [across, wide, high] =
    count > 32 ? [8, 38, 24] : isAlone ? [4, 66, 36] : room < 440 ? [3, 36, 26] : [4, 44, 26];
  const [width, height] = [
    (across + 0.5) * wide + 6,
    Math.max(Math.ceil(count / across), 1) * high + 4,
  ];
  /** @param {number} index @returns {Box} */
  const brick = (index) => {
    const course = Math.floor(index / across);
    const x = 3 + ((index % across) + (course % 2) / 2) * wide;
    return [x, height - 3 - (course + 1) * high, wide, high];
  };
  /** @type {Spot[]} */
  const spots = options.map((option) => {
    const [from] = sizesOf(option);
    const box = brick(from);
    return {
      option,
      box,
      star: starBefore(box),
      group: Math.floor(from / across),
      from,
      to: count,
    };
  });
  const draw = (/** @type {Marks} */ marks) => [
    range(0, count).map((index) => rectangle(brick(index), `brick ${inside(marks.lit, index)}`)),
    spots.map((spot) =>
      label(spot, `−${count - spot.from}`, `take ${inside(marks.lit, spot.from)}`, marks),
    ),
    svg`<path class="ground" d="M0 ${height - 2}h${width}" />`,
  ];
  /** @type {Shape["whyNot"]} */
  const whyNot = (x, y) => {
    const taken = count - range(0, count).findIndex((index) => holds(brick(index), x, y));
    return taken > count
      ? "Choose a brick with a number on it."
      : `No move takes ${counted(taken, "brick")} from this heap. You may take ${takesOf(spots)}.`;
  };
  return { width, height, pitch: wide, spots, draw, whyNot };
}

/**
 * A bar of squares, with a button at the end of each grid line. What lies below the line, or to its
 * right, falls away.
 * @param {ShownPart} part @returns {Shape}
 */
function bar({ sizes, options }) {
  const sides = sizes.map(Number);
  const [cell, tab] = [clamp(BOARD / Math.max(...sides), FINGER + 2, 36), 28];
  const [down, across] = sides.map((side) => side * cell);
  /** @type {Spot[]} */
  const spots = options.map((option) => {
    const group = sizesOf(option)[0] < sides[0] ? 0 : 1;
    const from = sizesOf(option)[group];
    const start = (from - 0.5) * cell;
    /** @type {Box} */
    const box = group ? [start, down + 2, cell, tab] : [across + 2, start, tab, cell];
    const star = /** @type {Spot["star"]} */ ([box[0] + box[2] / 2, box[1] + box[3] / 2]);
    return { option, box, star, group, from, to: sides[group] };
  });
  spots.sort((a, b) => a.group - b.group || a.from - b.from);
  /** @param {Spot} spot */
  const dash = ({ star: [x, y], group }) =>
    svg`<path class="dash" d=${group ? `M${x} ${y - 7}v14` : `M${x - 7} ${y}h14`} />`;
  const cut = (/** @type {Spot} */ { group, from }) =>
    svg`<path class="cut" d=${group ? `M${from * cell} 0v${down}` : `M0 ${from * cell}h${across}`} />`;
  const draw = (/** @type {Marks} */ marks) => [
    range(0, sides[0]).flatMap((y) =>
      range(0, sides[1]).map((x) =>
        rectangle(
          [x * cell, y * cell, cell, cell],
          `plank ${inside(marks.lit, marks.lit?.group ? x : y)}`,
        ),
      ),
    ),
    spots.map((spot) => [
      handle(spot, "", marks),
      marks.starred.includes(spot) ? nothing : dash(spot),
    ]),
    marks.lit ? cut(marks.lit) : nothing,
  ];
  /** On the bar itself, the nearest line. @type {Shape["spotNear"]} */
  const spotNear = (x, y) => {
    const distance = (/** @type {Spot} */ { group, from }) =>
      Math.abs((group ? x : y) - from * cell);
    return x < across && y < down
      ? [...spots].sort((a, b) => distance(a) - distance(b))[0]
      : undefined;
  };
  const whyNot = () => "Choose a line between the squares, or the button at its end.";
  const [width, height] = [
    across + (sides[0] > 1 ? tab + 2 : 0),
    down + (sides[1] > 1 ? tab + 2 : 0),
  ];
  return { width, height, pitch: cell, spots, draw, spotNear, whyNot };
}

/** Numbered cells, in as many lines as the room needs. @param {ShownPart} part @param {number} room @returns {Shape} */
function strip({ sizes, options, terms }, room) {
  const [cell, high, line] = [27, 44, 68];
  const marks = sizes
    .flatMap((run) => [...range(0, Number(run)).map(() => false), true])
    .slice(0, -1);
  const lines = Math.ceil(marks.length / Math.max(Math.floor(room / cell), 10));
  const across = Math.ceil(marks.length / lines);
  /** @param {number} index @returns {Box} */
  const square = (index) => [
    (index % across) * cell,
    Math.floor(index / across) * line,
    cell,
    high,
  ];
  const empty = marks.flatMap((isMarked, index) => (isMarked ? [] : index));
  /** @type {Spot[]} */
  const spots = options.map((option, index) => {
    const from = empty[index];
    const box = square(from);
    return {
      option,
      box,
      star: [box[0] + cell / 2, box[1] + 17],
      group: box[1],
      from,
      to: from + 1,
    };
  });
  const isInThree = (/** @type {number} */ index) =>
    range(index - 2, 3).some((first) => range(first, 3).every((place) => marks[place]));
  /** A line under a gap, and its nimber. @param {string} nimber @param {number} gap */
  const underline = (nimber, gap) => {
    const first = sizes.slice(0, gap).reduce((sum, run) => sum + Number(run) + 1, 0);
    const cells = range(first, Number(sizes[gap])).map(square);
    if (cells.length === 0) return nothing;
    const [left, top] = cells[Math.floor((cells.length - 1) / 2)];
    return svg`<path class="ground" d=${cells.map(([x, y]) => `M${x} ${y + high + 3}h${cell}`).join("")} />
      <text class="term" x=${left + cell / 2} y=${top + high + 18}>*${abridged(nimber)}</text>`;
  };
  const draw = (/** @type {Marks} */ { lit, showsNimbers }) => [
    marks.map((isMarked, index) => {
      const [x, y] = square(index);
      return [
        rectangle(square(index), isInThree(index) ? "cell three" : "cell"),
        svg`<text class="number" x=${x + cell / 2} y=${y + 39}>${index + 1}</text>`,
        isMarked || inside(lit, index)
          ? svg`<path class=${isMarked ? "cross" : "cross new"} d="M${x + 7} ${y + 9}l13 15m0-15l-13 15" />`
          : nothing,
      ];
    }),
    showsNimbers ? terms.map(underline) : nothing,
  ];
  /** @type {Shape["whyNot"]} */
  const whyNot = (x, y) => {
    const index = marks.findIndex((_, index) => holds(square(index), x, y));
    return index < 0 ? "Choose an empty cell." : `Cell ${index + 1} already has an X.`;
  };
  return { width: across * cell, height: lines * line, pitch: cell, spots, draw, whyNot };
}

/** The queen, who moves toward the corner at the bottom left. @param {ShownPart} part @returns {Shape} */
function queen({ sizes, options }) {
  const [columns, rows] = sizes.map((size) => Number(size) + 1);
  const cell = clamp(BOARD / Math.max(columns, rows), FINGER, 34);
  /** @param {number[]} place @returns {Box} */
  const square = ([x, y]) => [x * cell, (rows - 1 - y) * cell, cell, cell];
  /** @type {Spot[]} */
  const spots = options.map((option) => {
    const box = square(sizesOf(option));
    const star = /** @type {Spot["star"]} */ ([box[0] + cell / 2, box[1] + cell / 2]);
    return { option, box, star, group: sizesOf(option)[1], from: 0, to: 0 };
  });
  spots.sort((a, b) => a.group - b.group || a.box[0] - b.box[0]);
  /** @param {Box} box @param {string} kind */
  const crown = ([x, y], kind) =>
    svg`<path class=${kind} transform="translate(${x} ${y}) scale(${cell / 23})" d="M5 19 3 7l5 5 3.5-8 3.5 8 5-5-2 12z" />`;
  const draw = (/** @type {Marks} */ { lit }) => [
    range(0, columns * rows).map((index) =>
      rectangle(square([index % columns, Math.floor(index / columns)]), "cell"),
    ),
    spots.map(({ box }) => rectangle(box, "cell open")),
    crown(square([columns - 1, rows - 1]), lit ? "dot gone" : "dot"),
    lit ? crown(lit.box, "dot") : nothing,
  ];
  const whyNot = () => "The queen moves only left, down or diagonally, to a shaded square.";
  return { width: columns * cell, height: rows * cell, pitch: cell, spots, draw, whyNot };
}

/**
 * How each picture is drawn, with the largest total of sizes that is drawn at all.
 * @type {Partial<Record<Picture, [number, (part: ShownPart, room: number, isAlone: boolean) => Shape | undefined]>>}
 */
const SHAPES = {
  wall: [128, wall],
  row: [48, row],
  pins: [48, row],
  dots: [48, row],
  bar: [50, bar],
  strip: [119, strip],
  queen: [50, queen],
};

/** A picture may shrink to its room until its targets are this share of a finger. */
const SQUEEZE = 0.85;

/**
 * The picture of a part, unless its targets would be too small to hit.
 * @param {ShownPart} part @param {number} room the width of the table @param {boolean} isAlone
 */
export function shapeOf(part, room, isAlone) {
  const [most = 0, draw] = SHAPES[part.picture] ?? [];
  const marks = part.picture === "strip" ? part.sizes.length - 1 : 0;
  const total = part.sizes.reduce((sum, size) => sum + Number(size), marks);
  const shape = total > most || part.more_options ? undefined : draw?.(part, room, isAlone);
  return shape && (shape.pitch * room) / shape.width >= SQUEEZE * FINGER ? shape : undefined;
}
