// What the MEX table says of one heap, and of a guess at its nimber. A worksheet says the same, on
// screen and in its exports, so each sentence is a list of pieces and not yet HTML.

import { html } from "lit";
import { grouped, listed, withRanges } from "./format.js";
import { chip } from "./nimber.js";
import { ungrouped, written } from "./powers.js";

/** @typedef {(string | { nimber: number } | { strong: string })[]} Phrase */
/** @typedef {bigint | number | string} Count */
/** @typedef {{ take: Count, leaves: Count, nimber: number, split?: { smaller: number, between: number[] } }} ToldOption */
/** @typedef {{ heap: Count, nimber: number, options: ToldOption[], more: boolean, is_misere: boolean }} ToldStep */

/** @param {Phrase} phrase */
export function renderPhrase(phrase) {
  return phrase.map((piece) => {
    if (typeof piece === "string") return piece;
    return "nimber" in piece ? chip(piece.nimber) : html`<b>${piece.strong}</b>`;
  });
}

/** Misère values do not add as nimbers do, so they go by another name. @param {{ is_misere: boolean }} step */
export const nounFor = (step) => (step.is_misere ? "value" : "nimber");

/** Whether the heap is a win for want of a move. @param {ToldStep} step */
export const isMisereEnd = (step) => step.is_misere && step.options.length === 0;

/** @param {{ options: { nimber: number }[] }} step */
export function reachedBy(step) {
  return [...new Set(step.options.map((option) => option.nimber))].sort((a, b) => a - b);
}

/** An option in words: the move, and what it leaves. @param {ToldOption} option */
export function wordsFor({ take, leaves, split }) {
  const smaller = split ? [split.smaller, ...split.between].map(grouped) : [];
  const rest = [...smaller, written(leaves)].join("\u00a0+\u00a0");
  return { move: BigInt(take) > 0n ? `take ${ungrouped(take)}` : split ? "split" : "add", rest };
}

/** How a heap gets its nimber. @param {ToldStep} step @returns {Phrase} */
export function sentenceFor(step) {
  const [{ nimber }, noun] = [step, nounFor(step)];
  const pile = `${written(step.heap)} ${BigInt(step.heap) === 1n ? "brick" : "bricks"}`;
  const ending = nimber === 0 ? ": whoever must move here loses." : ".";
  if (isMisereEnd(step)) {
    return [
      `With ${pile} there is no move. In misère play a player who cannot move has won, so this heap does not get the mex, which would be 0. Its value is `,
      { nimber },
      ".",
    ];
  }
  if (step.options.length === 0) {
    const start = `With ${pile} there is no move, so nothing is reached and the nimber is `;
    return [start, { nimber }, ending];
  }
  if (step.more) {
    return [
      `From ${pile} there are too many moves to list. The first ${noun} that none of them reaches is `,
      { nimber },
      ".",
    ];
  }
  const reached = reachedBy(step);
  const nimbers = `${noun}${reached.length > 1 ? "s" : ""} ${listed(withRanges(reached))}`;
  const moves = step.options.length > 1 ? "moves reach" : "only move reaches";
  return [`From ${pile} the ${moves} ${nimbers}, so the first one missing is `, { nimber }, ending];
}

/** Whether a guess is right, and if not then why. @param {ToldStep} step @param {number} guess @returns {Phrase} */
export function verdictOn(step, guess) {
  if (guess === step.nimber) return [{ strong: "Right." }];
  const no = { strong: "Not quite." };
  const option = step.options.find(({ nimber }) => nimber === guess);
  if (option) {
    const { move, rest } = wordsFor(option);
    const bricks = `${rest} ${rest === "1" ? "brick" : "bricks"}`;
    const doing =
      move === "split"
        ? "Splitting the heap"
        : move === "add"
          ? "Adding bricks"
          : move.replace("take", "Taking");
    const found = ` ${doing} leaves ${bricks}, whose ${nounFor(step)} is `;
    return [no, found, { nimber: guess }, `, so the mex cannot be ${guess}.`];
  }
  if (isMisereEnd(step))
    return [
      no,
      " In misère play a player who cannot move has won. Choose the smallest value that means a win.",
    ];
  if (step.more) return [no];
  return [no, " No move reaches ", { nimber: guess }, ", but a smaller number is missing too."];
}

/** Why two equal windows prove a period, for a set of moves. @param {Count} window */
export function windowReason(window, noun = "nimber") {
  return `No move takes more than ${written(window)}, so each ${noun} depends only on the ${written(window)} before it, which we call a window. These two windows are equal, so the next ${noun} after each is the same, and the one after that, and so on for ever`;
}
