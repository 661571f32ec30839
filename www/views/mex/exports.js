// The table for notes and papers: as LaTeX, as Markdown, and as a picture.

import { call } from "../../engine/pool.js";
import { range, spaced } from "../../ui/format.js";
import { latexText, markdownText } from "../../ui/markup.js";
import { nimberColors } from "../../ui/nimber.js";
import { create, standaloneSvg, svgFile } from "../../ui/svg.js";
import { heapsFrom } from "./heaps.js";

/** @import { Game, MexView } from "./mex-view.js" */

/** About how many characters fit across a printed page. */
const LINE = 64;

/** @typedef {{ heaps: bigint[], nimbers: number[] }} Block */

/** @param {string} name @param {Block[]} blocks */
function latex(name, blocks) {
  const title = latexText(name);
  const tables = blocks.map(({ heaps, nimbers }) =>
    [
      `\\begin{tabular}{l|*{${heaps.length}}{c}}`,
      `  bricks & ${heaps.join(" & ")} \\\\ \\hline`,
      `  nimber & ${nimbers.join(" & ")}`,
      "\\end{tabular}",
    ].join("\n"),
  );
  return `${[`\\noindent The nimbers of ${title}:`, ...tables].join("\n\n\\medskip\\noindent\n")}\n`;
}

/** @param {string} name @param {Block[]} blocks */
function markdown(name, blocks) {
  const tables = blocks.map(({ heaps, nimbers }) =>
    [
      ["bricks", ...heaps],
      [":--", ...heaps.map(() => ":-:")],
      ["nimber", ...nimbers],
    ]
      .map((cells) => `| ${cells.join(" | ")} |`)
      .join("\n"),
  );
  return `${[`The nimbers of ${markdownText(name)}:`, ...tables].join("\n\n")}\n`;
}

/** @param {string} caption @param {Block[]} blocks @param {MexView} view */
function picture(caption, blocks, view) {
  const [LEFT, TOP, ROW, CELL, DIGIT] = [56, 30, 66, 30, 8];
  const numbers = blocks.flatMap(({ heaps, nimbers }) => [...heaps, ...nimbers]);
  const column = Math.max(
    CELL,
    DIGIT * Math.max(...numbers.map((number) => String(number).length)) + 8,
  );
  const [ink, muted] = ["ink", "muted"].map((name) => view.themeValue(name));
  /** @param {unknown} words @param {number} x @param {number} y @param {string} fill */
  const text = (words, x, y, fill, anchor = "middle") =>
    Object.assign(create("text", { x, y, fill, "font-size": 13, "text-anchor": anchor }), {
      textContent: String(words),
    });
  const rows = blocks.flatMap(({ heaps, nimbers }, row) => {
    const y = TOP + row * ROW + 20;
    const cells = nimbers.flatMap((nimber, place) => {
      const [x, { fill, digit }] = [LEFT + place * column, nimberColors(view, nimber)];
      return [
        text(heaps[place], x + column / 2, y - 6, muted),
        create("rect", { x: x + 1.5, y, width: column - 3, height: CELL, rx: 5, fill }),
        text(nimber, x + column / 2, y + 20, digit),
      ];
    });
    return [
      text("bricks", 0, y - 6, muted, "start"),
      text(view.noun, 0, y + 20, muted, "start"),
      ...cells,
    ];
  });
  const title = `The ${view.noun}s of ${caption}`;
  const width = Math.max(LEFT + column * blocks[0].heaps.length, title.length * 7);
  const box = { x: 0, y: 0, width, height: TOP + blocks.length * ROW - 14 };
  return svgFile(box, title, view.themeValue("paper"), [text(title, 0, 13, ink, "start"), ...rows]);
}

/**
 * The nimbers of some heaps, or of as many of them as the search has reached.
 * @param {Game} game @param {bigint} first @param {number} count
 */
async function knownNimbers(game, first, count) {
  try {
    return [...(await call("nimbers", [...game, [first, count]]))];
  } catch (error) {
    const found = await call("period", game);
    const known = "searched" in found ? Number(BigInt(found.searched) - first) : 0;
    if (known <= 0 || known >= count) throw error;
    return [...(await call("nimbers", [...game, [first, known]]))];
  }
}

/**
 * @param {MexView} view @param {Game} game @param {{ first: bigint, count: number }} heaps
 * @returns {import("../../ui/share.js").Export[]}
 */
export function exportsOf(view, game, { first, count: wanted }) {
  const name = spaced(view.gameName);
  /** @param {(caption: string, blocks: Block[], view: MexView) => string} write */
  const whole = (write) => async () => {
    const nimbers = await knownNimbers(game, first, wanted);
    const count = nimbers.length;
    const most = Math.floor(LINE / (String(first + BigInt(count)).length + 2.5));
    const across = Math.ceil(count / Math.ceil(count / most));
    const blocks = range(0, Math.ceil(count / across)).map((block) => {
      const stretch = nimbers.slice(block * across, (block + 1) * across);
      return { heaps: heapsFrom(first + BigInt(block * across), stretch.length), nimbers: stretch };
    });
    return write(`${name}, heaps ${first} to ${first + BigInt(count - 1)}`, blocks, view);
  };
  const strip = /** @type {SVGSVGElement | null} */ (view.renderRoot.querySelector("svg.strip"));
  // The table may play on behind the dialog, so its picture is taken now.
  const title = `The nimbers of ${name}: the heaps on show at one step`;
  const step = strip && standaloneSvg(strip, title, view.themeValue("paper"));
  return [
    { name: "LaTeX", text: whole(latex) },
    { name: "Markdown", text: whole(markdown) },
    { name: "the whole table as SVG", file: "bricks-table.svg", text: whole(picture) },
    ...(step ? [{ name: "SVG of this step", file: "bricks-mex.svg", text: async () => step }] : []),
  ];
}
