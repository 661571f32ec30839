// The label of a button that chooses a game can be typed, and gives that game.

import { test } from "node:test";
import { mex } from "../www/app/pages/mex.js";
import { octal } from "../www/app/pages/octal.js";
import { play } from "../www/app/pages/play.js";
import { theorem } from "../www/app/pages/theorem.js";
import { word } from "../www/app/pages/word.js";
import { RULE_EXAMPLES } from "../www/views/mex/rule-examples.js";
import { PARTS } from "../www/views/play/parts.js";
import { expect, json } from "./support.js";

const labelled = (page, key) => page.examples.map(([label, , state]) => [label, state[key]]);

function expectSame(pairs, answer) {
  expect(pairs.length).toBeGreaterThan(5);
  for (const [label, text] of pairs) expect(answer(label), label).toEqual(answer(text));
}

test("games", () => {
  const pairs = [...labelled(mex, "game"), ...labelled(octal, "code"), ...RULE_EXAMPLES];
  expectSame(pairs, (game) => json("values", game, "--count=200"));
});

test("positions, where the label of a game is followed by its heaps", () => {
  const pairs = [...labelled(play, "position"), ...Object.entries(PARTS)].map(([label, text]) => [
    label.endsWith(")") ? label : `${label} ${text.slice(text.lastIndexOf("("))}`,
    text,
  ]);
  expectSame(pairs, (position) => json("solve", position).position);
});

test("words and the families of theorems", () => {
  expectSame(labelled(word, "word"), (word) => json("word", word).word);
  expectSame(labelled(theorem, "family"), (family) => json("prove", family, "--max-cases=1").cases);
});
