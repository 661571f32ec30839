// The worked answer to an exercise, in the sentences of the MEX table.

import { sentenceFor, windowReason } from "../../ui/sentences.js";

/** @import { Exercise, SheetTable } from "../../engine/operations.js" */
/** @import { Phrase } from "../../ui/sentences.js" */

/** @param {number} first @param {number} count */
const heaps = (first, count) => (count > 1 ? `${first}–${first + count - 1}` : String(first));

/** @param {Exercise} exercise @returns {Phrase[]} */
export function workingOf({ tables, repeat, working }) {
  const lines = tables.flatMap(({ steps }) => steps.map(sentenceFor));
  if (repeat) {
    const { preperiod, period, window } = repeat;
    lines.push([
      `Heaps ${heaps(preperiod, window)} and ${heaps(preperiod + period, window)} have the same nimbers. ${windowReason(window)}: from heap ${preperiod} on, the sequence repeats every ${period} heaps.`,
    ]);
  }
  return [...lines, ...working.map((line) => [line])];
}

/** The names of a table's two rows. @param {SheetTable} table */
export const rowNames = (table) => ["heap", table.is_misere ? "value" : "nimber"];
