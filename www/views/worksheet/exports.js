// Every version's sheet, or every key, as a LaTeX or Markdown document.

import { range } from "../../ui/format.js";
import { latexText, markdownText } from "../../ui/markup.js";
import { rowNames, workingOf } from "./key.js";

/** @import { Exercise, SheetTable, SheetVersion } from "../../engine/operations.js" */
/** @import { Phrase } from "../../ui/sentences.js" */

/** @typedef {{ heading: string, versions: SheetVersion[], isKey: boolean }} Printout */

const MOST_ACROSS = 16;

/** A table cut into even strips that fit a page, each as its two rows. @param {SheetTable} table @param {boolean} isKey */
function strips(table, isKey) {
  const { length } = table.nimbers;
  const across = Math.ceil(length / Math.ceil(length / MOST_ACROSS));
  const [above, below] = rowNames(table);
  return range(0, Math.ceil(length / across)).map((strip) => {
    const nimbers = table.nimbers.slice(strip * across, (strip + 1) * across);
    return [
      [above, ...range(strip * across, nimbers.length)],
      [below, ...nimbers.map((nimber) => (isKey ? nimber : ""))],
    ];
  });
}

/** @param {Phrase} phrase */
function plain(phrase) {
  const texts = phrase.map((piece) => (typeof piece === "string" ? piece : Object.values(piece)));
  return texts.join("");
}

/** @param {Exercise} exercise @param {number} index @param {boolean} isKey */
function latexExercise(exercise, index, isKey) {
  const { title, statement, tables, answer } = exercise;
  /** @param {SheetTable} table */
  const tabulars = (table) => [
    ...(tables.length > 1 ? [latexText(`${table.game}:`)] : []),
    ...strips(table, isKey).map(
      ([heaps, nimbers]) => `\\begin{tabular}{p{3.4em}|*{${heaps.length - 1}}{C|}}
  ${heaps.join(" & ")} \\\\ \\hline
  \\rule[-1.1ex]{0pt}{3.6ex}${nimbers.join(" & ")} \\\\ \\hline
\\end{tabular}`,
    ),
  ];
  const asked = [
    `\\textbf{${index + 1}. ${latexText(title)}.} ${latexText(statement)}`,
    ...tables.flatMap(tabulars),
    ...(isKey ? [`\\textbf{${latexText(answer)}}`] : []),
  ];
  const working = workingOf(exercise).map((line) => latexText(plain(line)));
  const room = exercise.kind === "table" ? "" : "\n\\vspace{10em}";
  return [
    `\\begin{minipage}{\\linewidth}\\setlength{\\parskip}{0.5em}\n${asked.join("\n\n")}${isKey ? "" : room}\n\\end{minipage}`,
    ...(isKey
      ? [`{\\small\\setlength{\\parskip}{0.15em}\\medskip\n${working.join("\n\n")}\n\\par}`]
      : []),
    "\\bigskip",
  ].join("\n\n");
}

/** It needs only packages that every LaTeX has. @param {Printout} printout */
export function latex({ heading, versions, isKey }) {
  const pages = versions.map(({ number, exercises }) =>
    [
      `\\section*{${latexText(heading)}${isKey ? ": key" : ""}\\hfill Version ${number}}`,
      ...(isKey ? [] : ["Name: \\rule{20em}{0.4pt}\\bigskip"]),
      ...exercises.map((exercise, index) => latexExercise(exercise, index, isKey)),
    ].join("\n\n"),
  );
  return `\\documentclass[10pt,twoside]{article}
\\usepackage{array}
\\pagestyle{empty}
\\setlength{\\parindent}{0pt}
\\setlength{\\tabcolsep}{3pt}
\\setlength{\\oddsidemargin}{0pt}\\setlength{\\evensidemargin}{0pt}\\setlength{\\textwidth}{6.3in}
\\setlength{\\topmargin}{-0.7in}\\setlength{\\textheight}{9.4in}
\\newcolumntype{C}{>{\\centering\\arraybackslash}p{1.7em}}
\\sloppy\\raggedbottom
\\begin{document}

${pages.join("\n\n\\cleardoublepage\n")}

\\end{document}
`;
}

/** @param {Exercise} exercise @param {number} index @param {boolean} isKey */
function markdownExercise(exercise, index, isKey) {
  const { title, statement, tables, answer } = exercise;
  /** @param {SheetTable} table */
  const grids = (table) => [
    ...(tables.length > 1 ? [markdownText(`${table.game}:`)] : []),
    ...strips(table, isKey).map(([heaps, nimbers]) =>
      [heaps, heaps.map((_, column) => (column ? ":-:" : ":--")), nimbers]
        .map((cells) => `| ${cells.join(" | ")} |`)
        .join("\n"),
    ),
  ];
  const working = workingOf(exercise).map((line) => `- ${markdownText(plain(line))}`);
  return [
    `## ${index + 1}. ${title}`,
    markdownText(statement),
    ...tables.flatMap(grids),
    ...(isKey ? [`**${markdownText(answer)}**`, working.join("\n")] : []),
  ];
}

/** @param {Printout} printout */
export function markdown({ heading, versions, isKey }) {
  const blocks = versions.flatMap(({ number, exercises }) => [
    `# ${markdownText(heading)}, ${isKey ? "key to " : ""}version ${number}`,
    ...(isKey ? [] : ["Name:"]),
    ...exercises.flatMap((exercise, index) => markdownExercise(exercise, index, isKey)),
  ]);
  return `${blocks.join("\n\n")}\n`;
}
