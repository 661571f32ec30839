// The table for notes and papers: as LaTeX, as Markdown, and as a picture.

import { call } from "../../engine/pool.js";
import { range, spaced } from "../../ui/format.js";
import { latexText, markdownText } from "../../ui/markup.js";
import { standaloneSvg } from "../../ui/svg.js";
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

/**
 * @param {MexView} view @param {Game} game @param {{ first: bigint, count: number }} heaps
 * @returns {import("../../ui/share.js").Export[]}
 */
export function exportsOf(view, game, { first, count }) {
  const name = spaced(view.gameName);
  const caption = `${name}, heaps ${first} to ${first + BigInt(count - 1)}`;
  const blocks = async () => {
    const nimbers = [...(await call("nimbers", [...game, [first, count]]))];
    const most = Math.floor(LINE / (String(first + BigInt(count)).length + 2.5));
    const across = Math.ceil(count / Math.ceil(count / most));
    return range(0, Math.ceil(count / across)).map((block) => {
      const stretch = nimbers.slice(block * across, (block + 1) * across);
      return { heaps: heapsFrom(first + BigInt(block * across), stretch.length), nimbers: stretch };
    });
  };
  const strip = /** @type {SVGSVGElement | null} */ (view.renderRoot.querySelector("svg.strip"));
  // The table may play on behind the dialog, so its picture is taken now.
  const title = `The nimbers of ${name}: the heaps on show at one step`;
  const picture = strip && standaloneSvg(strip, title, view.themeValue("paper"));
  return [
    { name: "LaTeX", text: async () => latex(caption, await blocks()) },
    { name: "Markdown", text: async () => markdown(caption, await blocks()) },
    ...(picture
      ? [{ name: "SVG of this step", file: "bricks-mex.svg", text: async () => picture }]
      : []),
  ];
}
