// Pins, dots or bricks, from which a move takes a run. A piece is the target for taking it alone, and
// every other move has a button beneath the middle of its run.

import { nothing, svg } from "lit";
import { clamp, counted, range } from "../../ui/format.js";
import { FINGER, handle, inside, rectangle, sizesOf, starBefore, takesOf } from "./spots.js";

/** @import { ShownPart } from "../../engine/operations.js" */
/** @import { Box, Marks, Shape, Spot } from "./spots.js" */

const PIN =
  "M0 0c6 0 7 7 4 13-2 5 7 13 7 24 0 7-3 12-4 16h-14c-1-4-4-9-4-16 0-11 9-19 7-24-3-6-2-13 4-13z";

const CELL = 36;
/** The height of the pieces, and of a lane of buttons. */
const [PIECES, LANE] = [68, 30];
const MOST_LANES = 9;

/** Every run that a move can take, from the shortest. @param {ShownPart} part */
function runsOf({ sizes, options, mirrors }) {
  const runs = [...options, ...mirrors].flatMap((option) => {
    const [left, right] = sizesOf(option);
    const taken = Number(sizes[0]) - left - (right ?? 0);
    const starts = new Set([right ? left : 0, left]);
    return [...starts].map((from) => ({ option, group: taken, from, to: from + taken }));
  });
  return runs.sort((a, b) => a.group - b.group || a.from - b.from);
}

/** Puts each button in the first lane where it meets no other. @param {{ from: number, to: number }[]} runs */
function lanesOf(runs) {
  /** @type {Set<number>[]} The middles of the buttons in each lane, in half cells. */
  const lanes = [];
  return runs.map(({ from, to }) => {
    const middle = from + to;
    const free = lanes.findIndex((lane) => range(middle - 1, 3).every((at) => !lane.has(at)));
    const lane = free < 0 ? lanes.push(new Set()) - 1 : free;
    lanes[lane].add(middle);
    return lane;
  });
}

/** @param {ShownPart} part @param {number} room @returns {Shape | undefined} */
export function row(part, room) {
  const [{ picture }, count, runs] = [part, Number(part.sizes[0]), runsOf(part)];
  // Where every move is a cut, the pieces serve for the joints between them.
  const onPieces = runs.every(({ group }) => group === 0) ? 0 : 1;
  const buttons = runs.filter(({ group }) => group !== onPieces);
  const lanes = lanesOf(buttons);
  const depth = Math.max(-1, ...lanes) + 1;
  if (depth > MOST_LANES) return undefined;

  const line = PIECES + depth * LANE + 2;
  // Dots lie within one loop, which cannot wrap.
  const lines =
    picture === "dots" ? 1 : Math.ceil(count / Math.max(Math.floor(room / FINGER) - 1, 8)) || 1;
  const across = Math.ceil(count / lines) || 1;
  // A run that wraps has its button at the very end of a line.
  const edge = picture === "dots" || lines > 1 ? CELL / 2 : 4;
  const lineOf = (/** @type {number} */ index) => clamp(Math.floor(index / across), 0, lines - 1);
  const middle = (/** @type {number} */ index) =>
    edge + (index - lineOf(index) * across + 0.5) * CELL;
  const top = (/** @type {number} */ index) => lineOf(index) * line;
  const width = across * CELL + 2 * edge;
  /** @type {Spot[]} */
  const spots = runs.map((run) => {
    const [x, y] = [middle, top].map((place) => place((run.from + run.to - 1) / 2));
    if (run.group === onPieces)
      return { ...run, box: [x - CELL / 2, y, CELL, PIECES], star: [x, y + 51] };
    /** @type {Box} */
    const box = [x - CELL / 2, y + PIECES + lanes[buttons.indexOf(run)] * LANE, CELL, LANE];
    return { ...run, box, star: starBefore(box) };
  });

  /** The new loop runs through the dots taken, and round those before them. @param {Spot} spot */
  const loop = ({ from, to }) =>
    svg`<path class="loop" d="M${middle(from) - 12} 36H${middle(to - 1) + 4}c16 0 16-20 0-20H${edge + 8}c-18 0-18 40 0 40${from > 0 ? `H${middle(from) - 34}c16 0 8-20 22-20` : `c8 0-12-20-2-20`}" />`;
  /** @param {number} index @param {Spot | undefined} lit */
  const piece = (index, lit) => {
    if (picture === "dots")
      return svg`<circle class="dot ${inside(lit, index)}" cx=${middle(index)} cy="36" r="6" />`;
    if (picture === "row") return rectangle([middle(index) - 16, top(index) + 13, 32, 51], "brick");
    return svg`<g transform="translate(${middle(index)} ${top(index) + 10})"><g class="pin ${inside(lit, index)}"><path d=${PIN} /><path class="band" d="M-4 14h8M-5 19h10" /></g></g>`;
  };
  const cut = (/** @type {Spot} */ { from }) =>
    svg`<path class="cut" d="M${middle(from - 0.5)} ${top(from - 0.5) + 2}v64" />`;
  const draw = (/** @type {Marks} */ marks) => [
    picture === "dots"
      ? svg`<rect class="ring" x="2" y="4" width=${width - 4} height="60" rx="30" />`
      : range(0, lines).map(
          (index) => svg`<path class="ground" d="M0 ${index * line + 64}h${width}" />`,
        ),
    range(0, count).map((index) => piece(index, marks.lit)),
    spots
      .filter(({ group }) => group !== onPieces)
      .map((spot) => handle(spot, spot.group ? `−${spot.group}` : "cut", marks)),
    marks.lit && picture === "dots" ? loop(marks.lit) : nothing,
    marks.lit?.group === 0 ? cut(marks.lit) : nothing,
  ];

  const noun = picture === "dots" ? "dot" : "pin";
  const whyNotRun = (/** @type {number} */ taken) => {
    if (runs.some(({ group }) => group === taken))
      return `A move may take ${counted(taken, noun)}, but not from that place in the row.`;
    return `No move takes ${counted(taken, noun)} from this row. The buttons beneath it take ${takesOf(spots)}.`;
  };
  const isOnPieces = (/** @type {number} */ y) => y % line < PIECES;
  return {
    width,
    height: lines * line,
    pitch: CELL,
    spots,
    draw,
    whyNot: (_, y) => {
      if (onPieces === 0)
        return "The row may not be cut there. Choose another place between two bricks.";
      return isOnPieces(y) ? whyNotRun(1) : `Choose a ${noun}, or a button beneath the row.`;
    },
    runs: {
      cellAt: (x, y) =>
        clamp(Math.floor((x - edge) / CELL), 0, across - 1) +
        across * clamp(Math.floor(y / line), 0, lines - 1),
      isOnPieces: (y) => onPieces === 1 && isOnPieces(y),
      whyNot: whyNotRun,
    },
  };
}
