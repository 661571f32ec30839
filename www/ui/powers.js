// Numbers that may pass 2^53, written as powers of ten where that is shorter.

import { grouped } from "./format.js";

/** A large number that is nearly round, in the notation: `3*10^17+2`. @param {bigint} number */
export function asPower(number) {
  const UNIT = 10_000n;
  const round = ((number + UNIT / 2n) / UNIT) * UNIT;
  const [, factor, zeros] = /^([1-9]{1,2})(0{9,})$/.exec(String(round)) ?? [];
  if (!factor) return undefined;
  const rest = number - round;
  return `${factor === "1" ? "" : `${factor}*`}10^${zeros.length}${rest > 0n ? "+" : ""}${rest || ""}`;
}

/** A text with its powers raised: 4s²+3s. @param {string} text */
export function raised(text) {
  const small = (/** @type {string} */ digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)];
  return text.replace(/\^(\d+)/g, (_, power) => power.replace(/\d/g, small));
}

/** The notation as it is printed: 3×10¹⁷+2. @param {string | undefined} notation */
export function printed(notation) {
  return notation && raised(notation).replace("*", "×").replace("-", "−");
}

/** A number in a sentence, exactly. @param {bigint | number | string} number */
export function written(number) {
  return printed(asPower(BigInt(number))) ?? grouped(BigInt(number));
}

/** A number in a list or a set, where it has no commas of its own. @param {bigint | number | string} number */
export function ungrouped(number) {
  return printed(asPower(BigInt(number))) ?? String(number);
}
