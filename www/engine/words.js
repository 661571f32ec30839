// The part of the public API about words.

import { notation, whole } from "./arguments.js";
import { call } from "./pool.js";

/** @import { Factors, Portrait, WordGame } from "./operations.js" */

/**
 * @typedef {object} WordResults the result of each of its operations
 * @property {Portrait} portrait
 * @property {{ word: string, period?: string }} letters
 * @property {Factors} factors
 * @property {string} slopeNear
 * @property {WordGame} wordGame
 * @property {WordGame & { p_positions: number[][], takes: Uint8Array, start: number[] }} wordBoard
 * @property {number[][][]} threeWays
 */

/**
 * @typedef {object} WordOptions
 * @property {number} [length] how many letters; 60 by default
 * @property {number} [factors] add the factors of this length
 * @property {number} [prefix] look for them only in this many first letters
 * @property {number} [board] add the test for a game, on heaps up to this
 * @property {number} [horizon] the largest heap of the P-positions that bar moves in that test
 * @property {AbortSignal} [signal]
 */

/** Sizes cross into wasm as 32 bits. A larger one is past every limit, which the engine names. */
const LARGEST = 2 ** 32 - 1;

/**
 * The first letters of an infinite word.
 * @param {string} text
 * @param {number | WordOptions} [options] the length alone will do
 * @returns {Promise<{ word: string, period?: string, factors?: Factors, game?: WordGame }>}
 */
async function word(text, options = {}) {
  const given = typeof options === "number" ? { length: options } : options;
  const [length = 60, factors, prefix, board, horizon] = /** @type {const} */ ([
    "length",
    "factors",
    "prefix",
    "board",
    "horizon",
  ]).map((name) => {
    const size = whole(name, given[name], 0, Infinity);
    return size && Math.min(size, LARGEST);
  });
  const [name, { signal }] = [notation(text), given];
  const extras = {};
  if (factors !== undefined)
    extras.factors = await call("factors", [name, factors, prefix], { signal });
  if (board !== undefined) extras.game = await call("wordGame", [name, board, horizon], { signal });
  return { ...(await call("letters", [name, length], { signal })), ...extras };
}

export const wordsMethods = { word };
