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

/** The notation as it is printed: 3×10¹⁷+2. @param {string | undefined} notation */
export function printed(notation) {
  /** @param {string} digit */
  const raised = (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)];
  return notation
    ?.replace(/\^(\d+)/, (_, power) => power.replace(/\d/g, raised))
    .replace("*", "×")
    .replace("-", "−");
}

/** A number in a sentence, exactly. @param {bigint | number | string} number */
export function written(number) {
  return printed(asPower(BigInt(number))) ?? grouped(BigInt(number));
}

/** A number in a list or a set, where it has no commas of its own. @param {bigint | number | string} number */
export function ungrouped(number) {
  return printed(asPower(BigInt(number))) ?? String(number);
}
