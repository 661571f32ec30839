// Draws the pictures of the front page's gallery, as SVG, from what the engine computes.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { range } from "../ui/format.js";
import { STEPS } from "../views/word/rauzy-steps.js";
import { dist, site, www } from "./bundle.js";

/** @typedef {Awaited<ReturnType<typeof import("../engine/api.js").load>>} Api */

const MAGMA = [
  "#140e36",
  "#3b0f70",
  "#641a80",
  "#8c2981",
  "#b73779",
  "#de4968",
  "#f7705c",
  "#fe9f6d",
  "#fecf92",
  "#fcfdbf",
];
const VIRIDIS = ["#440154", "#414487", "#2a788e", "#22a884", "#7ad151", "#fde725"];

/** @param {number} width @param {string} body */
const picture = (width, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${(width * 5) / 8}">${body}</svg>`;

/**
 * A grid of cells, with one path for each colour.
 * @param {number} width @param {(x: number, y: number) => string | undefined} colorAt @param {number} [gap]
 */
function cells(width, colorAt, gap = 0) {
  /** @type {Record<string, string>} */
  const paths = {};
  for (const y of range(0, (width * 5) / 8)) {
    for (let x = 0, end = 1; x < width; x = end++) {
      const color = colorAt(x, y);
      while (!gap && end < width && colorAt(end, y) === color) end++;
      if (color) paths[color] = `${paths[color] ?? ""}M${x + gap / 2} ${y + 0.5}h${end - x - gap}`;
    }
  }
  const lines = Object.entries(paths).map(
    ([color, path]) => `<path stroke="${color}" d="${path}"/>`,
  );
  return picture(
    width,
    `<g stroke-width="${1 - gap}" shape-rendering="${gap ? "auto" : "crispEdges"}">${lines.join("")}</g>`,
  );
}

/** @param {Api} bricks @param {string[]} colors of the nimbers from 1 */
function drawings(bricks, colors) {
  /** @param {string} game @param {number} columns @param {number} width @param {number} [first] */
  const carpet = async (game, columns, width, first = 0) => {
    const nimbers = (await bricks.values(game, first + columns * width)).slice(first);
    return cells(width, (x, y) => colors[nimbers[y * columns + x] - 1]);
  };
  return {
    async preperiods() {
      const rows = await bricks.sweep("{a,b,129} for b=30..109, a=1..128");
      return cells(128, (x, y) => {
        const row = rows[(79 - y) * 128 + x];
        return row.status === "periodic"
          ? MAGMA[Math.min(Math.round(Math.max(Math.log2(row.preperiod + 1) - 4, 0) * 1.1), 9)]
          : undefined;
      });
    },
    cubic: () => carpet("10,40,121,161", 282, 112),
    millions: () => carpet("2,16,61,75,77", 93, 88),
    holdout: () => carpet("3,24,91,112,115", 115, 112),
    factorials: () => carpet("factorials", 50, 48, 4300),
    golden: () => carpet("{k where square(5(k+1)^2 - 4)}", 55, 48),
    async odd() {
      const rows = await bricks.sweep("{2a-1,2b-1} for b=1..10, a=1..16");
      return cells(
        16,
        (x, y) => {
          const row = rows[(9 - y) * 16 + x];
          return row.status === "periodic" && row.period === 2 ? colors[3] : colors[1];
        },
        0.25,
      );
    },
    async kayles() {
      const pin =
        "c6 0 7 7 4 13-2 5 7 13 7 24 0 7-3 12-4 16h-14c-1-4-4-9-4-16 0-11 9-19 7-24-3-6-2-13 4-13z";
      const pins = [0, ...range(2, 11)].map((place) => {
        const x = 24 + place * 26;
        return `<path fill="#fffaf0" d="M${x} 84${pin}"/><path stroke="#c4553a" stroke-width="3" d="M${x - 4} 98h8m-9 5h10"/>`;
      });
      return picture(
        360,
        `${pins.join("")}<path stroke="#b0a699" stroke-width="2" d="M8 138h344"/><circle cx="180" cy="182" r="17" fill="#c4553a"/>`,
      );
    },
    async octal() {
      const codes = range(0, 160).map((index) => `.${index.toString(8).padStart(3, "0")}`);
      const found = await Promise.all(
        codes.map((code) => bricks.period(code, { maxHeaps: 2_000 })),
      );
      return cells(
        16,
        (x, y) => {
          const answer = found[y * 16 + x];
          return answer.status === "periodic"
            ? VIRIDIS[Math.min(Math.ceil(Math.log2(answer.period) / 1.4), 5)]
            : "#443f39";
        },
        0.12,
      );
    },
    async wythoff() {
      const { word } = await bricks.word("fibonacci", 120);
      const places = (/** @type {string} */ letter) => [
        0,
        ...range(1, 120).filter((place) => word[place - 1] === letter),
      ];
      const [lower, upper] = [places("a"), places("b")];
      const isPair = (/** @type {number} */ x, /** @type {number} */ y) =>
        upper[lower.indexOf(x)] === y;
      return cells(
        40,
        (x, y) => (isPair(x, 24 - y) || isPair(24 - y, x) ? colors[2] : "#3a3632"),
        0.12,
      );
    },
    async rauzy() {
      const { word } = await bricks.word("tribonacci", 60_000);
      const [grid, at] = [new Map(), [0, 0]];
      for (const letter of word) {
        const index = "abc".indexOf(letter);
        grid.set(`${Math.round(68 + at[0] * 44)} ${Math.round(49 + at[1] * 44)}`, colors[index]);
        for (const axis of [0, 1]) at[axis] += STEPS[index][axis];
      }
      return cells(176, (x, y) => grid.get(`${x} ${y}`));
    },
  };
}

export async function buildPictures() {
  /** @type {typeof import("../engine/api.js")} */
  const { load } = await import(pathToFileURL(join(dist, "lib/api.mjs")).href);
  const theme = await readFile(join(www, "ui/theme.css"), "utf8");
  const colors = [...theme.matchAll(/--nimber-[1-8]:.*?(#\w{6})/g)].map(([, color]) => color);
  await mkdir(join(site, "pictures"));
  for (const [name, draw] of Object.entries(drawings(await load(), colors)))
    await writeFile(join(site, `pictures/${name}.svg`), await draw());
}
