// Checks what callers hand to the public API.

import { BricksError } from "./error.js";

export const MOST_HEAPS = 2 ** 50;
export const MOST_THREADS = 64;

/**
 * Notation as text. An array of moves, or a lone move, reads as its text does.
 * @param {unknown} input
 */
export function notation(input) {
  if (typeof input === "string" || typeof input === "number") return String(input);
  if (Array.isArray(input)) return input.join(", ");
  throw new BricksError("invalid", 'Expected notation as a string, such as "2,4,7".');
}

/**
 * @template {number | undefined} Value
 * @param {string} name @param {Value} value @param {number} least @param {number} most
 */
export function whole(name, value, least, most) {
  if (value === undefined) return value;
  if (!Number.isInteger(value) || value < least) {
    throw new BricksError("invalid", `${name} must be a whole number, ${least} or more.`);
  }
  if (value > most) throw new BricksError("limit", `${name} is too large: the limit is ${most}.`);
  return value;
}
