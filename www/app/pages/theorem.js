/** @type {import("../pages.js").Page} */
export const theorem = {
  tag: "bricks-theorem",
  title: "Theorems",
  intro:
    "Write a letter in place of a move, and get a theorem about infinitely many games, " +
    "with a proof that you can step through.",
  subjects: ["family"],
  examples: [
    ["{2, 4, c}", "with 2, 4, 7", { family: "{2,4,c}", at: "c=19" }],
    ["{2, 5, c}", "by remainders", { family: "{2,5,c}" }],
    ["{1, b}", "the simplest", { family: "{1,b}", at: "b=12" }],
    ["{a, b, c}", "a whole map", { family: "{a,b,c}", at: "a=402,b=992,c=1000" }],
    ["{a, b, a+b, c}", "four moves", { family: "{a,b,a+b,c}" }],
    ["{1, b, c}", "set by set", { family: "{1,b,c}", at: "b=20,c=47" }],
    ["{a, b}", "a known law", { family: "{a,b}" }],
    ["{s, 4s, 12s+1, 16s+1}", "a cubic", { family: "{s,4s,12s+1,16s+1}", at: "s=24" }],
  ],
};
