/** @type {import("../pages.js").Page} */
export const wythoff = {
  tag: "bricks-wythoff",
  title: "Wythoff",
  intro:
    "Take any number of bricks from one heap, or the same number from both. The P-positions, which the " +
    "player to move must lose, are a game, a word and the golden ratio all at once.",
  subjects: ["game", "k"],
  examples: [
    ["The queen", "play her home", { game: "wythoff", marks: "none", step: "4" }],
    ["P-positions", "where to move", { marks: "p", board: "32", queen: "27,22" }],
    ["Nimbers", "up close", { marks: "nimbers" }],
    ["512 × 512", "from afar", { marks: "nimbers", board: "512", queen: "470,390" }],
    ["k = 2", "a wider diagonal", { k: "2", board: "32", queen: "27,20" }],
    ["Tribonacci", "on three heaps", { game: "tribonacci", marks: "none", step: "4" }],
  ],
};
