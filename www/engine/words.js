// The part of the public API about words.

/** @typedef {{}} WordResults the result of each of its operations */

export const wordsMethods = {};
