// The core's table of laws and questions, which the gallery offers. Their verdicts are never stored: each is checked.

import laws from "bricks:laws";

/** @typedef {import("../engine/operations.js").LabLaw} Law */

/** @type {Record<string, Law>} */
export const LAWS = Object.fromEntries(laws.map((law) => [law.key, law]));

/** The attributes that open a law. @param {Law} law @returns {Record<string, string>} */
export function stateOf({ claim, family, mark }) {
  return { claim, family, ...(mark && { mark }) };
}

/** The laws that lead to this one and on from it, in order. @param {Law} law @returns {Law[]} */
export function storyOf(law) {
  const before = Object.values(LAWS).find(({ next }) => next && LAWS[next[1]] === law);
  if (before) return storyOf(before);
  const story = [law];
  for (let { next } = law; next; next = LAWS[next[1]].next) story.push(LAWS[next[1]]);
  return story;
}
