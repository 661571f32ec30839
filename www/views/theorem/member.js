// Asks for one set of a theorem, with whichever kind of proof its case has.

import { call } from "../../engine/pool.js";

/** @import { FamilyTheorem, MemberLaw, MemberLoops, MemberProof } from "../../engine/operations.js" */
/** @typedef {MemberProof | MemberLoops | MemberLaw} AnyMember */

/** How the cases with no stretches are proved, if the theorem has any. @param {FamilyTheorem} theorem */
export function otherProof({ credit, cases }) {
  if (credit) return "law";
  return cases.some(({ stretches }) => stretches.length === 0) ? "loops" : undefined;
}

/**
 * @param {string} family @param {string} at @param {ReturnType<typeof otherProof>} other @param {AbortSignal} signal
 * @returns {Promise<AnyMember>}
 */
export async function readMember(family, at, other, signal) {
  const operation = other === "law" ? "proveMemberLaw" : "proveMemberLoops";
  const member = other && (await call(operation, [{ family }, at], { signal }));
  return member ?? call("proveMember", [{ family }, at], { signal });
}

/** @param {AnyMember | undefined} member */
export function stepCount(member) {
  return member && ("passages" in member ? member.passages : member.steps).length;
}
