/** @type {import("../pages.js").Page} */
export const word = {
  tag: "bricks-word",
  title: "Words",
  intro:
    "An infinite word is an endless row of letters. It can grow from rules, or be spelled by a line as it crosses a grid. The places of its " +
    "letters are sometimes the losing positions of a game: the Fibonacci word gives those of Wythoff’s game.",
  subjects: ["word", "start", "moves"],
  examples: [
    ["Fibonacci", "by a rule", { word: "fibonacci" }],
    ["√2 − 1", "a line to drag", { word: "sturmian(sqrt(2)-1)" }],
    ["Tribonacci", "a fractal", { word: "tribonacci" }],
    ["Arnoux–Rauzy(aabc)", "grown from a list", { word: "arnoux-rauzy(aabc)" }],
    ["Thue–Morse", "more factors", { word: "a->ab,b->ba" }],
    ["√2 − 1, 9/10", "a shifted line, with no game", { word: "sturmian(sqrt(2)-1, 9/10)" }],
  ],
};
