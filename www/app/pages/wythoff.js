/** @type {import("../pages.js").Page} */
export const wythoff = {
  tag: "bricks-wythoff",
  title: "Wythoff, and your own games",
  intro:
    "A game on two numbers is a grid of positions. The player to move loses at the P-positions. Change the rule, and watch them move.",
  subjects: ["game", "k", "rule", "queen", "heaps", "moves"],
  examples: [
    ["The queen", "play her home", { game: "wythoff", marks: "p", step: "4" }],
    ["Nimbers", "square by square", { cell: "3,2", board: "8" }],
    ["512 × 512", "from afar", { marks: "nimbers", board: "512", queen: "470,390" }],
    ["Maharaja", "a knight too", { rule: "maharaja nim", board: "64", queen: "27,22" }],
    ["Fibonacci Nim", "twice the last", { rule: "fibonacci nim", queen: "11,10", board: "24" }],
    ["Tribonacci", "on three heaps", { game: "tribonacci", marks: "none", step: "4" }],
  ],
};
