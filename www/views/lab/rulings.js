// How the lab's map shows what a claim comes to for each set.

/** @import { Measure, Rgb } from "../../ui/atlas/measures.js" */

/** In the order of the engine's codes, which add 3 for a set that the gap theorem covers. */
const SENTENCES = ["The claim holds.", "The claim fails.", "The premise does not hold."];

/** @param {number} code */
export function tellRuling(code) {
  return SENTENCES[code % 3] + (code < 3 ? "" : " The gap theorem covers this set.");
}

/**
 * The colours differ in lightness as well as hue. A counterexample is never hidden by the mark.
 * @param {boolean} marksGap @param {boolean} isDark
 * @returns {Measure}
 */
export function rulingMeasure(marksGap, isDark) {
  /** @type {[string, Rgb][]} */
  const [holds, fails, silent, gap] = [
    ["holds", [139, 187, 234]],
    ["fails", isDark ? [204, 66, 40] : [166, 48, 26]],
    ["premise not met", isDark ? [92, 86, 79] : [211, 206, 197]],
    ["gap theorem", [245, 218, 110]],
  ];
  return {
    name: "The claim",
    column: "ruling",
    classes: [holds, fails, silent, ...(marksGap ? [gap, fails, gap] : [holds, fails, silent])],
    signs: ["✓", "×", "", ...(marksGap ? ["•", "×", "•"] : ["✓", "×", ""])],
    alarms: [1, 4],
    unknownColor: [150, 90, 200],
    format: tellRuling,
  };
}
