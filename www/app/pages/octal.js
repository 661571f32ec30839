/** @type {import("../pages.js").Page} */
export const octal = {
  tag: "bricks-octal",
  title: "Octal games",
  intro:
    "An octal code names a game. Its first digit says how you may take 1 brick, its second how you may take 2, and so on. A move may split the heap. " +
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
