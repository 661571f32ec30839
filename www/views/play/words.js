// Parts and moves in words.

import { abridged, spaced } from "../../ui/format.js";

/** @import { GameRules, Move, SolvedPart } from "../../engine/operations.js" */

/** A part's text with its long numbers abridged. @param {string} text */
export function brief(text) {
  const short = text.replace(/\d{22,}/g, abridged).replaceAll("x", "×");
  return short.length > 120 ? `${short.slice(0, 120)}…` : short;
}

/** @param {GameRules} game @param {SolvedPart} part */
export function nameOf(game, part) {
  return `${spaced(game.name)}(${brief(part.text)})`;
}

/** The place, from 1, of the X that a move adds to a strip. @param {SolvedPart} part @param {Move} move */
export function markedCell(part, move) {
  const run = move.sizes.findIndex((size, index) => size !== part.sizes[index]);
  return move.sizes.slice(0, run + 1).reduce((cells, size) => cells + BigInt(size) + 1n, 0n);
}

/** What a move leaves, in few letters. @param {GameRules} game @param {SolvedPart} part @param {Move} move */
export function remains(game, part, move) {
  if (game.name === "treblecross") return `cell ${abridged(String(markedCell(part, move)))}`;
  return brief(move.text)
    .replaceAll(/,(?!k)/g, game.splits ? " + " : ", ")
    .replace(/,k.*/, "");
}

/** A move as an order: "take 2, leaving 8". @param {GameRules} game @param {SolvedPart} part @param {Move} move */
export function order(game, part, move) {
  const left = remains(game, part, move);
  if (game.name === "treblecross") return `mark ${left}`;
  if (game.name === "chop") return `keep ${left}`;
  if (part.sizes.length > 1) return `move to ${left}`;
  const taken = move.sizes.reduce((rest, size) => rest - BigInt(size), BigInt(part.sizes[0]));
  return taken > 0n ? `take ${abridged(String(taken))} and leave ${left}` : `split into ${left}`;
}
