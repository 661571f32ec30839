/** @type {import("../pages.js").Page} */
export const wythoff = {
  tag: "bricks-wythoff",
  title: "Wythoff",
  intro:
    "In Wythoff’s game, on two heaps, and in the Tribonacci game, on three, the P-positions are those that " +
    "the player to move must lose. They can be found from the rules, from a word, or by arithmetic.",
  subjects: ["game", "k", "queen", "heaps", "moves"],
  examples: [
    ["The queen", "play her home", { game: "wythoff", marks: "none", step: "4" }],
    ["P-positions", "where to move", { marks: "p", board: "32", queen: "27,22" }],
    ["Nimbers", "up close", { marks: "nimbers" }],
    ["512 × 512", "from afar", { marks: "nimbers", board: "512", queen: "470,390" }],
    ["k = 2", "a wider diagonal", { k: "2", board: "32", queen: "27,20" }],
    ["Tribonacci", "on three heaps", { game: "tribonacci", marks: "none", step: "4" }],
  ],
};
