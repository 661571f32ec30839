// The legend of a map's picture.

import { css, PENDING_COLOR, UNKNOWN_COLOR } from "./measures.js";

/**
 * @param {import("./painter.js").Picture} picture @param {string} absentColor
 * @returns {import("../plane/legend.js").Legend}
 */
export function legendOf({ measure, legend, counts, survey }, absentColor) {
  const { done, solved, unknown } = counts;
  /** @param {number} value @returns {[string, string][]} */
  const swatchOf = (value) => {
    const [name, color] = measure.classes?.[value] ?? [];
    return color ? [[`${measure.signs?.[value] ?? ""} ${name}`.trim(), css(color)]] : [];
  };
  // A class that looks like an earlier one is listed as that.
  const looks = legend.ticks.map((value) => measure.classes?.indexOf(measure.classes[value]) ?? 0);
  const swatches = [...new Set(looks)].sort((a, b) => a - b).flatMap(swatchOf);
  for (const [value, color] of legend.few) swatches.push([measure.format(value), css(color)]);
  if (unknown > 0)
    swatches.push(["no period found yet", css(measure.unknownColor ?? UNKNOWN_COLOR)]);
  if (done > solved + unknown) swatches.push(["not one of these sets", absentColor]);
  if (done < survey.size) swatches.push(["not solved yet", css(PENDING_COLOR)]);
  const hasScale = !measure.classes && legend.few.length === 0 && legend.ticks.length > 0;
  const ramp = hasScale
    ? { colors: legend.ramp.map(css), ticks: legend.ticks.map((value) => measure.format(value)) }
    : undefined;
  return { title: measure.name, ramp, swatches };
}
