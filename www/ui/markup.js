// Text that stays text in a LaTeX or Markdown document.

/** @type {Record<string, string>} */
const LATEX = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  '"': "''",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "$|$",
  "[": "{[}",
  "\u00a0": "~",
  "→": "$\\to$",
  "⊕": "$\\oplus$",
  "−": "$-$",
  "×": "$\\times$",
  "≤": "$\\le$",
  "≥": "$\\ge$",
  "≠": "$\\ne$",
  "∈": "$\\in$",
  "∉": "$\\notin$",
  "≡": "$\\equiv$",
  "≢": "$\\not\\equiv$",
  α: "$\\alpha$",
  "′": "$'$",
  "²": "$^2$",
  "…": "\\dots{}",
  "–": "--",
  "—": "---",
  "“": "``",
  "”": "''",
  "‘": "`",
  "’": "'",
  ß: "\\ss{}",
  ø: "\\o{}",
  Ø: "\\O{}",
  æ: "\\ae{}",
  Æ: "\\AE{}",
  ł: "\\l{}",
  Ł: "\\L{}",
};
/** Combining accents, from U+0300 on. A space is one that LaTeX's first fonts lack. */
const ACCENTS = "`'^~= u.\" rHv";
const CEDILLA = "\u0327";

/** @param {string} mark */
function latexMark(mark) {
  if (Object.hasOwn(LATEX, mark)) return LATEX[mark];
  if ("{}#$%&_".includes(mark)) return `\\${mark}`;
  const [letter, accent = "", more] = mark.normalize("NFD");
  const command = accent === CEDILLA ? "c" : ACCENTS[accent.charCodeAt(0) - 0x300]?.trim();
  if (/[a-z]/i.test(letter) && command && !more) return `\\${command}{${letter}}`;
  return /\s/.test(mark) ? " " : `{[}U+${mark.codePointAt(0)?.toString(16).toUpperCase()}]`;
}

/** It is ASCII, which any engine compiles. A letter that LaTeX has no name for is given by its number. @param {string} text */
export function latexText(text) {
  return text.normalize().replace(/[\\^~"<>|[{}#$%&_]|[^ -~]/gu, latexMark);
}

/** @param {string} text */
export function markdownText(text) {
  return text.replace(/[\\`*_<>[\]|~$&#]/g, "\\$&").replace(/[\r\n]+/g, " ");
}
