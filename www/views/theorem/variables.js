// The variables of a member: a box that takes any value, and a slider that stays within the case.

import { html, nothing } from "lit";
import { call } from "../../engine/pool.js";
import { iconButton, slider } from "../../ui/controls.js";
import { bigNumberBox } from "../../ui/number-box.js";
import { Query } from "../../ui/query.js";

/** @import { FamilyTheorem, MemberProof } from "../../engine/operations.js" */

/** How many members a slider reaches where its case has no end. */
const REACH = 24n;
const MOST = 10n ** 18n;

/** The boxes hold what `at` says, whether or not that is a set of the family. */
export class Variables {
  /** @type {Map<string, bigint | undefined>} */
  #values = new Map();
  #choose;
  #reading;

  /** @param {import("../../ui/view.js").View} view @param {(at: string) => void} choose */
  constructor(view, choose) {
    this.#choose = choose;
    this.#reading = new Query(
      view,
      ({ signal }, /** @type {string} */ at, /** @type {string | undefined} */ only) =>
        call("variableValues", [at, only], { signal }),
    );
  }

  /** @param {FamilyTheorem} theorem @param {string | undefined} at */
  update({ variables }, at) {
    if (at === undefined) this.#reading.clear();
    else this.#reading.ask(at, variables.length === 1 ? variables[0].name : undefined);
    if (this.#reading.isPending) return;
    const given = new Map(this.#reading.fresh?.map(([name, digits]) => [name, BigInt(digits)]));
    this.#values = new Map(variables.map(({ name }) => [name, given.get(name)]));
  }

  /** The next box builds on this one, even before the engine has answered. @param {string} name @param {bigint} value */
  #set(name, value) {
    const given = [...this.#values.set(name, value)].filter(([, value]) => value !== undefined);
    this.#choose(given.map(([name, value]) => `${name}=${value}`).join());
  }

  /** @param {FamilyTheorem} theorem @param {Pick<MemberProof, "sliders"> | undefined} proof */
  render({ variables, credit }, proof) {
    return variables.map(({ name, least }) => {
      const value = this.#values.get(name);
      const set = (/** @type {bigint} */ value) => this.#set(name, value);
      const shift = (/** @type {bigint} */ by) => () =>
        set((this.#values.get(name) ?? BigInt(least) - by) + by);
      const range = proof?.sliders.find((range) => range.name === name);
      return html`<div class="variable">
        <label class="control"><b>${name} =</b>${bigNumberBox({ label: name, value, least: BigInt(least) < 0n ? -MOST : 0n, most: MOST, set })}</label>
        ${iconButton("minus", `${name} less by 1`, shift(-1n))}
        ${iconButton("plus", `${name} greater by 1`, shift(1n))}
        ${range ? renderSlider(range, credit ? "family" : "case", set) : nothing}
      </div>`;
    });
  }
}

/** @param {MemberProof["sliders"][number]} range @param {string} within @param {(value: bigint) => void} set */
function renderSlider({ name, step, least, most, ...range }, within, set) {
  const [value, stride] = [BigInt(range.value), BigInt(step)];
  const place = (value - BigInt(least)) / stride;
  const unbounded = place < REACH ? REACH - place : 0n;
  const above = most === null ? unbounded : (BigInt(most) - value) / stride;
  /** A slider holds a double, which may round past either end. @param {number} to */
  const slide = (to) => {
    const by = BigInt(to) - place;
    set(value + stride * (by > above ? above : by));
  };
  return place + above > 0n
    ? slider(`${name}, within this ${within}`, Number(place), 0, Number(place + above), slide)
    : nothing;
}
