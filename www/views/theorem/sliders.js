// The variables of a member: a box that takes any value, and a slider that stays within the case.

import { html, nothing } from "lit";
import { iconButton, slider } from "../../ui/controls.js";
import { textIn } from "../../ui/field.js";

/** @import { MemberProof } from "../../engine/operations.js" */

/** How many members a slider reaches where its case has no end. */
const REACH = 24n;

/** @param {MemberProof} proof @param {(at: string) => void} choose */
export function renderSliders({ sliders }, choose) {
  return sliders.map(({ name, step, ...range }) => {
    /** @param {string | bigint} value */
    const set = (value) =>
      choose(
        sliders.map((other) => `${other.name}=${other.name === name ? value : other.value}`).join(),
      );
    const [value, stride] = [BigInt(range.value), BigInt(step)];
    const place = (value - BigInt(range.least)) / stride;
    const above =
      range.most === null
        ? place < REACH
          ? REACH - place
          : 0n
        : (BigInt(range.most) - value) / stride;
    /** A slider holds a double, which may round past either end. @param {number} to */
    const slide = (to) => {
      const by = BigInt(to) - place;
      set(value + stride * (by > above ? above : by));
    };
    return html`<div class="variable">
      <label class="control"><b>${name} =</b>
        <input type="text" inputmode="numeric" autocomplete="off" aria-label=${name} .value=${String(value)}
          .style=${`width: ${String(value).length + 3}ch`} @change=${(/** @type {Event} */ event) => set(textIn(event))} /></label>
      ${iconButton("minus", `${name} less by 1`, () => set(value - 1n))}
      ${iconButton("plus", `${name} greater by 1`, () => set(value + 1n))}
      ${place + above > 0n ? slider(`${name}, within this case`, Number(place), 0, Number(place + above), slide) : nothing}
    </div>`;
  });
}
