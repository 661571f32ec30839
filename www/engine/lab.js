// The part of the public API about the conjecture lab.

/** @typedef {{}} LabResults the result of each of its operations */

export const labMethods = {};
