// The views of the site, what each opens on, and the examples one click away.

import { heatmap } from "./pages/heatmap.js";
import { lab } from "./pages/lab.js";
import { mex } from "./pages/mex.js";
import { octal } from "./pages/octal.js";
import { play } from "./pages/play.js";
import { theorem } from "./pages/theorem.js";
import { word } from "./pages/word.js";
import { worksheet } from "./pages/worksheet.js";
import { wythoff } from "./pages/wythoff.js";

/**
 * @typedef {object} Page
 * @property {string} tag
 * @property {string} title
 * @property {string} intro
 * @property {string[]} subjects the keys whose change is a new place in the browser's history, unless a match is under way
 * @property {boolean} [isRandom] whether its examples differ on each visit
 * @property {string} [guestKey] a link with this key is for someone else than the intro and examples are
 * @property {[label: string, note: string, state: Record<string, string>][]} examples the first opens the page
 */

/** @type {Record<string, Page>} */
export const PAGES = { mex, heatmap, lab, theorem, play, octal, wythoff, word, worksheet };
