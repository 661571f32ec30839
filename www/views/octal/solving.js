// Solves the codes of the octal map on every worker.

import { runJob } from "../../engine/job.js";
import { Status } from "../../engine/survey.js";
import { range } from "../../ui/format.js";

/** @import { Results } from "../../engine/operations.js" */

/** @typedef {{ status: "periodic", period: number, preperiod: number } | { status: "unknown", searched: number }} Found */

/** The heaps of each pass: the first fills the map at once, and the second reaches the proof of .56. */
const PASSES = [1_000, 700_000];

/** @type {Map<string, Found>} What has been found so far, by any map on the page. */
export const found = new Map();
/** @type {Map<string, number>} The last pass that each code has had. */
const asked = new Map();

/** The code with its point and three digits after it. @param {string} point @param {number} index */
export const codeAt = (point, index) => `${point}${index.toString(8).padStart(3, "0")}`;

/**
 * Fills `found` with every `step`-th code that starts with `point`, and first the code at index `also`.
 * @param {{ signal: AbortSignal, onProgress: (left: number) => void }} options
 * @param {string} point @param {number} step @param {number} also
 */
export async function solveCodes({ signal, onProgress }, point, step, also) {
  // The two-digit codes come first.
  const indices = range(0, 512 / step)
    .map((place) => place * step)
    .sort((a, b) => Math.sign(a % 8) - Math.sign(b % 8));
  const codes = [...new Set([also, ...indices])].map((index) => codeAt(point, index));
  for (const heaps of PASSES) {
    const open = codes.filter(
      (code) => found.get(code)?.status !== "periodic" && (asked.get(code) ?? 0) < heaps,
    );
    /** @param {number} size */
    const next = (size) => (open.length > 0 ? { games: open.splice(0, size) } : undefined);
    /** @param {{ games: string[] }} block @param {Results["work"]} result */
    const take = ({ games }, { columns: { status, period, preperiod, searched } }) => {
      for (const [place, code] of games.entries()) {
        found.set(
          code,
          status[place] === Status.Solved
            ? { status: "periodic", period: period[place], preperiod: preperiod[place] }
            : { status: "unknown", searched: searched[place] },
        );
        asked.set(code, heaps);
      }
      onProgress(open.length);
    };
    await runJob(
      { source: "list", goal: { kind: "table", quick: true }, maxHeaps: heaps },
      { next, take, isUneven: true },
      { signal },
    );
  }
}
