// Checks what callers hand to the public API.

import { BricksError } from "./error.js";

export const MOST_HEAPS = 2 ** 50;
export const MOST_THREADS = 64;

/**
 * The sets of an array that holds sets, and not the moves of one, each as text.
 * @param {unknown} input
 * @returns {string[] | undefined}
 */
export function listIn(input) {
  /** @param {unknown} item */
  const isSet = (item) =>
    Array.isArray(item) ||
    ArrayBuffer.isView(item) ||
    /^[^(]*([,;{]|\d\s+\d)|^\(.*,/.test(String(item));
  if (!Array.isArray(input) || !input.some(isSet)) return undefined;
  return input.map((item) => notation(ArrayBuffer.isView(item) ? String(item) : item));
}

/**
 * Notation as text. An array of moves, or a lone move, reads as its text does.
 * @param {unknown} input
 */
export function notation(input) {
  if (typeof input === "string" || typeof input === "number") return String(input);
  if ((listIn(input)?.length ?? 0) > 1)
    throw new BricksError(
      "invalid",
      "This is a list of several sets. Only sweep and check take one.",
    );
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

/**
 * One game as text. A number past 2^53 may have been rounded already, so such a move is refused.
 * @param {unknown} input
 */
export function gameNotation(input) {
  const inexact = [input].flat().find((move) => typeof move === "number" && move >= 2 ** 53);
  if (inexact === undefined) return notation(typeof input === "bigint" ? [input] : input);
  const advice = 'Give it as a BigInt or a string, such as 10n ** 18n or "10^18".';
  throw new BricksError("limit", `The number ${inexact} is too large to be exact. ${advice}`);
}
