/** @type {import("../pages.js").Page} */
export const heatmap = {
  tag: "bricks-heatmap",
  title: "Heatmap",
  intro:
    "Each cell is a whole game, with its own set of moves, coloured by how its nimbers repeat. " +
    "Within each polygon, one formula gives the period of every set.",
  subjects: ["family", "cell", "color", "sets", "list"],
  examples: [
    ["Three moves", "periods", { family: "{a,b,360} for a=1..359, b=1..359" }],
    [
      "Late starters",
      "preperiods",
      { family: "{a,b,360} for a=1..359, b=1..359", color: "preperiod" },
    ],
    [
      "A million sets",
      "sums of moves",
      { family: "{a,b,1024} for a=1..1023, b=1..1023", color: "sum" },
    ],
    [
      "A film",
      "the largest move grows",
      { family: "{a,b,c} for c=3..200, a=1..c-1, b=1..c-1", color: "immediate" },
    ],
    ["A cubic law", "one variable", { family: "{s,4s,12s+1,16s+1} for s=1..30" }],
    ["Records", "all small sets", { family: "sets with max 1..16" }],
  ],
};
