// How each game looks, and where on its picture each of the engine's options is aimed at. Units are
// sixteenths of an em.

import { nothing, svg } from "lit";
import { clamp, range } from "../../ui/format.js";

/** @import { Picture, Play, ShownPart } from "../../engine/operations.js" */

/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/**
 * @typedef {object} Spot One way to make a move. An option may have two, one at either end.
 * @property {Play} option
 * @property {Box} box where to point
 * @property {[x: number, y: number]} star where it is marked as winning
 * @property {string} [span] a path under the things that it takes, where they are several in a row
 * @property {number} group the up and down keys go from group to group
 * @property {number} from the first of the things that it takes
 * @property {number} to the one after the last
 */

/**
 * @typedef {object} Shape
 * @property {number} width
 * @property {number} height
 * @property {Spot[]} spots
 * @property {number} reach how far from a spot's box the pointer may be
 * @property {(lit: Spot | undefined) => unknown} draw
 * @property {(x: number, y: number) => number} [cellAt] for a row, in which a drag picks a run
 */

const inside = (/** @type {Spot | undefined} */ spot, /** @type {number} */ index) =>
  spot && index >= spot.from && index < spot.to ? "gone" : "";
const sizesOf = (/** @type {Play} */ option) => option.sizes.map(Number);
/** @param {Box} box @param {string} kind */
const rectangle = ([x, y, width, height], kind) =>
  svg`<rect class=${kind} x=${x} y=${y} width=${width} height=${height} rx="3" />`;

/** Bricks in a wall, taken from the top. @param {ShownPart} part @param {number} room @param {boolean} isAlone @returns {Shape} */
function wall({ sizes, options }, room, isAlone) {
  const count = Number(sizes[0]);
  // On a phone, two piles stand side by side.
  const [across, ...sides] =
    count > 32 ? [8, 32, 17] : !isAlone && room < 440 ? [3, 28, 24] : [4, 44, 24];
  const [wide, high] = sides.map((side) => side * (isAlone ? 1.5 : 1));
  const [width, height] = [
    (across + 0.5) * wide + 6,
    Math.max(Math.ceil(count / across), 1) * high + 6,
  ];
  /** @param {number} index @returns {Box} */
  const brick = (index) => {
    const course = Math.floor(index / across);
    return [
      4 + ((index % across) + (course % 2) / 2) * wide,
      height - 2 - (course + 1) * high,
      wide - 2,
      high - 2,
    ];
  };
  /** @type {Spot[]} */
  const spots = options.map((option) => {
    const [from] = sizesOf(option);
    const box = brick(from);
    return {
      option,
      box,
      // In the corner, for the number has the middle, but off the joint between two bricks.
      star: [box[0] + wide * 0.17, box[1] + high * 0.2],
      group: Math.floor(from / across),
      from,
      to: count,
    };
  });
  const draw = (/** @type {Spot | undefined} */ lit) => [
    range(0, count).map((index) => rectangle(brick(index), `brick ${inside(lit, index)}`)),
    spots.map(
      ({ box, from }) =>
        svg`<text class="take ${inside(lit, from)}" x=${box[0] + box[2] / 2} y=${box[1] + box[3] / 2} font-size=${high * 0.56}>−${count - from}</text>`,
    ),
    svg`<path class="ground" d="M0 ${height - 2}h${width}" />`,
  ];
  return { width, height, spots, reach: 3, draw };
}

const PIN =
  "M0 0c6 0 7 7 4 13-2 5 7 13 7 24 0 7-3 12-4 16h-14c-1-4-4-9-4-16 0-11 9-19 7-24-3-6-2-13 4-13z";

/** A row shrinks to fit until its pieces are this narrow, and then wraps. */
const NARROWEST = 24;

/** Pins, dots or bricks, from which a move takes a run. @param {ShownPart} part @param {number} room @returns {Shape} */
function row({ sizes, options, mirrors, picture }, room) {
  const [count, cell, line] = [Number(sizes[0]), 36, 86];
  // Dots lie within one loop, which cannot wrap.
  const lines =
    picture === "dots" ? 1 : Math.ceil(count / Math.max(Math.floor(room / NARROWEST), 11)) || 1;
  const across = Math.ceil(count / lines) || 1;
  // A run that wraps has its star at the very end of a line.
  const edge = picture === "dots" ? 20 : lines > 1 ? 10 : 4;
  const lineOf = (/** @type {number} */ index) => clamp(Math.floor(index / across), 0, lines - 1);
  const middle = (/** @type {number} */ index) =>
    edge + (index - lineOf(index) * across + 0.5) * cell;
  const top = (/** @type {number} */ index) => lineOf(index) * line;
  const width = across * cell + 2 * edge;
  const underline = (/** @type {number} */ from, /** @type {number} */ taken) =>
    range(from, taken).map((index) => {
      const [left, right] = [from, from + taken - 1].map((end) => (index === end ? 10 : cell / 2));
      return `M${middle(index) - left} ${top(index) + 76}h${left + right}`;
    });
  /** @type {Spot[]} */
  const spots = [...options, ...mirrors].flatMap((option) => {
    const [left, right] = sizesOf(option);
    const taken = count - left - (right ?? 0);
    return [...new Set([right ? left : 0, left])].map((from) => {
      const [x, y] = [middle, top].map((place) => place(from + (taken - 1) / 2));
      // All of a piece stands for the run that is centred on it.
      const half = taken % 2 ? 11 : 0;
      return {
        option,
        box: [x - half, y, 2 * half, 84],
        star: [x, y + 76],
        span: taken > 1 ? underline(from, taken).join("") : undefined,
        group: taken,
        from,
        to: from + taken,
      };
    });
  });
  spots.sort((a, b) => a.group - b.group || a.from - b.from);
  /** The new loop runs through the dots taken, and round those before them. @param {Spot} spot */
  const loop = ({ from, to }) =>
    svg`<path class="loop" d="M${middle(from) - 12} 36H${middle(to - 1) + 4}c16 0 16-20 0-20H${edge + 8}c-18 0-18 40 0 40${from > 0 ? `H${middle(from) - 34}c16 0 8-20 22-20` : `c8 0-12-20-2-20`}" />`;
  /** @param {number} index @param {Spot | undefined} lit */
  const piece = (index, lit) => {
    if (picture === "dots")
      return svg`<circle class="dot ${inside(lit, index)}" cx=${middle(index)} cy="36" r="6" />`;
    if (picture === "row") return rectangle([middle(index) - 15, top(index) + 14, 30, 49], "brick");
    return svg`<g transform="translate(${middle(index)} ${top(index) + 10})"><g class="pin ${inside(lit, index)}"><path d=${PIN} /><path class="band" d="M-4 14h8M-5 19h10" /></g></g>`;
  };
  const draw = (/** @type {Spot | undefined} */ lit) => [
    picture === "dots"
      ? svg`<rect class="ring" x="2" y="4" width=${width - 4} height="62" rx="31" />`
      : range(0, lines).map(
          (index) => svg`<path class="ground" d="M0 ${index * line + 64}h${width}" />`,
        ),
    range(0, count).map((index) => piece(index, lit)),
    lit && picture === "dots" ? loop(lit) : nothing,
    lit?.group === 0 ? svg`<path class="cut" d="M${lit.box[0]} ${lit.box[1] + 2}v68" />` : nothing,
  ];
  return {
    width,
    height: lines * line,
    spots,
    reach: cell,
    draw,
    cellAt: (x, y) =>
      clamp(Math.floor((x - edge) / cell), 0, across - 1) +
      across * clamp(Math.floor(y / line), 0, lines - 1),
  };
}

/** A bar of squares. The side of a line that is pointed at falls away. @param {ShownPart} part @returns {Shape} */
function bar({ sizes, options }) {
  const sides = sizes.map(Number);
  const cell = Math.min(36, 330 / Math.max(...sides));
  const [height, width] = sides.map((side) => side * cell + 24);
  /** @type {Spot[]} */
  const spots = options.flatMap((option) => {
    const group = sizesOf(option)[0] < sides[0] ? 0 : 1;
    const kept = sizesOf(option)[group];
    return [
      [kept, sides[group], kept],
      [0, sides[group] - kept, sides[group] - kept],
    ].map(([from, to, line]) => {
      const at = 12 + line * cell;
      const aim = at + (from > 0 ? 1 : -1);
      const [across, down] = /** @type {Box[]} */ ([
        [12, aim, width - 24, 0],
        [aim, 12, 0, height - 24],
      ]);
      return {
        option,
        box: group ? down : across,
        star: group ? [at, from > 0 ? height - 7 : 7] : [from > 0 ? width - 7 : 7, at],
        group,
        from,
        to,
      };
    });
  });
  spots.sort((a, b) => a.group - b.group || a.box[1 - a.group] - b.box[1 - a.group]);
  const draw = (/** @type {Spot | undefined} */ lit) => [
    range(0, sides[0]).flatMap((y) =>
      range(0, sides[1]).map((x) =>
        rectangle(
          [13 + x * cell, 13 + y * cell, cell - 2, cell - 2],
          `plank ${inside(lit, lit?.group ? x : y)}`,
        ),
      ),
    ),
    lit
      ? svg`<path class="cut" d=${lit.group ? `M${lit.box[0]} 0v${height}` : `M0 ${lit.box[1]}h${width}`} />`
      : nothing,
  ];
  return { width, height, spots, reach: cell, draw };
}

/** Numbered cells, in as many lines as the room needs. @param {ShownPart} part @param {number} room @returns {Shape} */
function strip(part, room) {
  const [cell, line] = [27, 50];
  const marks = part.sizes
    .flatMap((run) => [...range(0, Number(run)).map(() => false), true])
    .slice(0, -1);
  const lines = Math.ceil(marks.length / Math.max(Math.floor(room / cell), 10));
  const across = Math.ceil(marks.length / lines);
  /** @param {number} index @returns {Box} */
  const square = (index) => [
    2 + (index % across) * cell,
    2 + Math.floor(index / across) * line,
    cell - 2,
    42,
  ];
  const empty = marks.flatMap((isMarked, index) => (isMarked ? [] : index));
  /** @type {Spot[]} */
  const spots = part.options.map((option, index) => {
    const to = empty[index] + 1;
    const box = square(to - 1);
    return { option, box, star: [box[0] + 12.5, box[1] + 16], group: box[1], from: to - 1, to };
  });
  const isInThree = (/** @type {number} */ index) =>
    range(index - 2, 3).some((first) => range(first, 3).every((place) => marks[place]));
  const draw = (/** @type {Spot | undefined} */ lit) =>
    marks.map((isMarked, index) => {
      const [x, y] = square(index);
      return [
        rectangle(square(index), isInThree(index) ? "cell three" : "cell"),
        svg`<text class="number" x=${x + 12.5} y=${y + 38}>${index + 1}</text>`,
        isMarked || inside(lit, index)
          ? svg`<path class=${isMarked ? "cross" : "cross new"} d="M${x + 6} ${y + 8}l13 15m0-15l-13 15" />`
          : nothing,
      ];
    });
  return { width: across * cell + 2, height: lines * line - 4, spots, reach: 2, draw };
}

/** The queen, who moves toward the corner at the bottom left. @param {ShownPart} part @returns {Shape} */
function queen({ sizes, options }) {
  const [columns, rows] = sizes.map((size) => Number(size) + 1);
  const cell = Math.min(34, 330 / Math.max(columns, rows));
  /** @param {number[]} place @returns {Box} */
  const square = ([x, y]) => [1 + x * cell, 1 + (rows - 1 - y) * cell, cell - 1, cell - 1];
  /** @type {Spot[]} */
  const spots = options.map((option) => {
    const box = square(sizesOf(option));
    return {
      option,
      box,
      star: [box[0] + cell / 2, box[1] + cell / 2],
      group: sizesOf(option)[1],
      from: 0,
      to: 0,
    };
  });
  spots.sort((a, b) => a.group - b.group || a.box[0] - b.box[0]);
  /** @param {Box} box @param {string} kind */
  const crown = ([x, y], kind) =>
    svg`<path class=${kind} transform="translate(${x} ${y}) scale(${cell / 24})" d="M5 19 3 7l5 5 3.5-8 3.5 8 5-5-2 12z" />`;
  const draw = (/** @type {Spot | undefined} */ lit) => [
    range(0, columns * rows).map((index) =>
      rectangle(square([index % columns, Math.floor(index / columns)]), "cell"),
    ),
    spots.map(({ box }) => rectangle(box, "cell open")),
    crown(square([columns - 1, rows - 1]), lit ? "dot gone" : "dot"),
    lit ? crown(lit.box, "dot") : nothing,
  ];
  return { width: columns * cell + 1, height: rows * cell + 1, spots, reach: 2, draw };
}

/**
 * How each picture is drawn, with the largest total of sizes that can still be pointed at.
 * @type {Partial<Record<Picture, [number, (part: ShownPart, room: number, isAlone: boolean) => Shape]>>}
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

/**
 * The picture of a part, unless it is too large to point at.
 * @param {ShownPart} part @param {number} room the width of the table @param {boolean} isAlone
 */
export function shapeOf(part, room, isAlone) {
  const [most = 0, draw] = SHAPES[part.picture] ?? [];
  const marks = part.picture === "strip" ? part.sizes.length - 1 : 0;
  const total = part.sizes.reduce((sum, size) => sum + Number(size), marks);
  return total > most || part.more_options ? undefined : draw?.(part, room, isAlone);
}
