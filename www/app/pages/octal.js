/** @type {import("../pages.js").Page} */
export const octal = {
  tag: "bricks-octal",
  title: "Octal games",
  intro:
    "An octal code names a game: its k-th digit says whether you may take k bricks, and whether you may split what is left. " +
    "Nobody knows if all of these games repeat.",
  subjects: ["code"],
  examples: [
    [".77", "Kayles", { code: ".77" }],
    [".137", "Dawson's chess", { code: ".137" }],
    [".16", "a huge period", { code: ".16" }],
    [".56", "a late start", { code: ".56", color: "preperiod" }],
    [".007", "unsolved", { code: ".007" }],
    ["4.12", "splitting for free", { code: "4.12" }],
  ],
};
