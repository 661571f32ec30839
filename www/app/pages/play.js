/** @type {import("../pages.js").Page} */
export const play = {
  tag: "bricks-play",
  title: "Play",
  intro:
    "Play one game, or a sum of games side by side. Each turn is one move in one of them, and whoever cannot move loses. " +
    "Each game has a nimber, and their XOR tells who wins.",
  subjects: ["position", "moves"],
  examples: [
    ["Pick-Up-Bricks", "one heap", { position: "bricks(10)", solution: "off" }],
    ["Nim", "four heaps", { position: "nim(29,22,13,3)" }],
    [
      "Chop(4x5) + Bricks(7) + Nim(4)",
      "one way to win",
      { position: "chop(4x5) + bricks(7) + nim(4)" },
    ],
    ["Take 2, 5 or 6", "five ways to win", { position: "{2,5,6}(7,8,9)" }],
    ["Take 2 or 3", "a heap of four", { position: "{2,3}(4)" }],
    ["Kayles", "Dudeney and Loyd", { position: "kayles(1,11)" }],
    ["Treblecross", "three in a row", { position: "treblecross(X9X10X11X)" }],
    ["Rims", "dots and loops", { position: "rims(5,7)", solution: "off" }],
    ["Misère Nim", "the last brick loses", { position: "misere nim(1,1,4)" }],
    ["Nim(7, 8, 15)", "lost already", { position: "nim(7,8,15)" }],
  ],
};
