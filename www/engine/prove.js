// The part of the public API about theorems.

import { notation, whole } from "./arguments.js";
import { call } from "./pool.js";

/** @import { ClaimStanding, FamilyAround, FamilyTheorem, MemberLaw, MemberLoops, MemberProof, SpotCase, TheoremBatch, TheoremPlan, TheoremSpot } from "./operations.js" */

/**
 * @typedef {object} ProveResults the result of each of its operations
 * @property {FamilyTheorem} prove
 * @property {MemberProof} proveMember
 * @property {MemberLoops | null} proveMemberLoops
 * @property {MemberLaw | null} proveMemberLaw
 * @property {string} certificate
 * @property {string | null} familyReaching
 * @property {string} writeProof
 * @property {FamilyAround} familyAround
 * @property {ClaimStanding} proveClaim
 * @property {TheoremPlan | null} theoremPlan
 * @property {TheoremBatch} theoremTiles
 * @property {TheoremSpot | null} theoremSpot
 * @property {null} forgetTheoremMap
 * @property {SpotCase | null} caseOnPlane
 */

/**
 * @typedef {object} ProveOptions
 * @property {string | Record<string, number | bigint | string>} [at] only the case of this member,
 *   as `{ a: 402, b: 992, c: 1000 }` or `"a=402,b=992,c=1000"`
 * @property {number} [maxCases] at most this many cases, those with the most members first
 * @property {AbortSignal} [signal]
 * @property {(progress: { done: number, total: number | null }) => void} [onProgress] counts cases
 */

const MOST_CASES = 100_000;

/** @param {NonNullable<ProveOptions["at"]>} at */
function memberText(at) {
  if (typeof at !== "object") return String(at);
  return Object.entries(at)
    .map(([name, value]) => `${name}=${value}`)
    .join(",");
}

/**
 * A theorem about every member of a family whose moves are affine in its variables.
 * @param {string} family
 * @param {ProveOptions} [options]
 * @returns {Promise<FamilyTheorem>}
 */
async function prove(family, { at, maxCases, signal, onProgress } = {}) {
  const request = {
    family: notation(family),
    at: at === undefined || at === null ? undefined : memberText(at),
    maxCases: whole("maxCases", maxCases, 1, MOST_CASES),
  };
  return call("prove", [request], {
    signal,
    onProgress: (done) => onProgress?.({ done, total: maxCases ?? null }),
  });
}

export const proveMethods = { prove };
