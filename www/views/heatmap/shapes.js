// Families for people who do not know the notation: a shape and a size write it for them.

import { html, nothing } from "lit";
import { menu } from "../../ui/controls.js";
import { numberBox } from "../../ui/number-box.js";

/** @import { Family } from "../../ui/atlas/atlas-view.js" */

/** @type {{ name: string, size: number, least: number, most: number, write: (size: number) => string }[]} */
const SHAPES = [
  {
    name: "Three moves, the largest fixed",
    size: 360,
    least: 3,
    most: 2048,
    write: (n) => `{a,b,${n}} for a=1..${n - 1}, b=1..${n - 1}`,
  },
  {
    name: "Three moves, as the largest grows",
    size: 200,
    least: 4,
    most: 2048,
    write: (n) => `{a,b,c} for c=3..${n}, a=1..c-1, b=1..c-1`,
  },
  {
    name: "Two moves",
    size: 100,
    least: 2,
    most: 2048,
    write: (n) => `{a,b} for a=1..${n}, b=1..${n}`,
  },
  {
    name: "Two moves and their sum",
    size: 150,
    least: 2,
    most: 2048,
    write: (n) => `{a,b,a+b} for a=1..${n}, b=1..${n}`,
  },
  {
    name: "Every move in a range",
    size: 40,
    least: 2,
    most: 2048,
    write: (n) => `{a..b} for a=1..${n}, b=a..${n}`,
  },
  {
    name: "The move 1 and one other",
    size: 40,
    least: 3,
    most: 100_000,
    write: (n) => `{1,b} for b=2..${n}`,
  },
  {
    name: "All but two moves and their sum",
    size: 60,
    least: 2,
    most: 2048,
    write: (n) => `all but {a,b,a+b} for a=1..${n}, b=1..${n}`,
  },
  {
    name: "Sink games of two moves and their sum",
    size: 60,
    least: 2,
    most: 2048,
    write: (n) => `sink {a,b,a+b} for a=1..${n}, b=1..${n}`,
  },
  {
    name: "All sets with one largest move",
    size: 17,
    least: 1,
    most: 40,
    write: (n) => `sets with max ${n}`,
  },
  {
    name: "All sets up to a largest move",
    size: 16,
    least: 2,
    most: 40,
    write: (n) => `sets with max 1..${n}`,
  },
];

export const FIRST_FAMILY = SHAPES[0].write(SHAPES[0].size);

/** The shape and size that write exactly this family, if any do. @param {Family} family */
function recognise({ name, numbers: sizes }) {
  return SHAPES.flatMap((shape) => sizes.map((size) => ({ shape, size }))).find(
    ({ shape, size }) => shape.write(size) === name,
  );
}

/**
 * @param {Family | undefined} family the one on show
 * @param {boolean} isList
 * @param {(family: string | undefined) => void} choose
 */
export function renderShapes(family, isList, choose) {
  const known = family && !isList ? recognise(family) : undefined;
  /** @type {[string, string][]} */
  const options = [...SHAPES.map(({ name }) => name), "A list of sets"].map((name) => [name, name]);
  if (!isList && !known) options.unshift(["", "Your own family"]);
  const chosen = isList ? "A list of sets" : (known?.shape.name ?? "");
  const pick = (/** @type {string} */ name) => {
    const shape = SHAPES.find((shape) => shape.name === name);
    choose(shape?.write(shape.size));
  };
  return html`${menu("Show", options, chosen, pick)}
    ${known ? html`<label class="control"><span>Moves up to</span>${numberBox("Moves up to", known.size, known.shape.least, known.shape.most, (size) => choose(known.shape.write(size)))}</label>` : nothing}`;
}
