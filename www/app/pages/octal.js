/** @type {import("../pages.js").Page} */
export const octal = {
  tag: "bricks-octal",
  title: "Octal games",
  intro:
    "Each square is one game, and shows after how many heaps its nimbers repeat. Click a square to read its rules. Its name is an octal code: " +
    "the first digit is for taking 1 brick, the second for taking 2, and so on. Add up what you may leave: 1 for nothing, 2 for one heap, 4 for two heaps. " +
    "Nobody knows if all of these games repeat.",
  subjects: ["code"],
  examples: [
    [".77", "Kayles", { code: ".77" }],
    [".137", "Dawson's chess", { code: ".137" }],
    [".16", "a huge period", { code: ".16" }],
    [".56", "a late start", { code: ".56", color: "preperiod" }],
    [".007", "unsolved", { code: ".007" }],
    ["4.12", "split, and take nothing", { code: "4.12" }],
  ],
};
