// The views of the site, what each opens on, and the examples one click away.

/**
 * @typedef {object} Page
 * @property {string} tag
 * @property {string} title
 * @property {string} intro
 * @property {string[]} subjects the keys whose change is a new place in the browser's history
 * @property {[label: string, note: string, state: Record<string, string>][]} examples the first opens the page
 */

/** @type {Record<string, Page>} */
export const PAGES = {
  mex: {
    tag: "bricks-mex",
    title: "MEX table",
    intro:
      "Two players take turns removing bricks from a heap, and whoever cannot move loses. Each heap has a " +
      "nimber, which is 0 just when the player to move must lose. The nimbers always end up repeating.",
    subjects: ["game"],
    examples: [
      ["1, 3, 4", "repeats at once", { game: "1,3,4" }],
      ["1, 2", "the classic", { game: "1,2" }],
      ["2, 4, 7", "starts late", { game: "2,4,7" }],
      ["2, 5, 7", "a longer block", { game: "2,5,7" }],
      ["2, 16, 61, 75, 77", "takes millions", { game: "2,16,61,75,77" }],
      ["3, 24, 91, 112, 115", "holds out", { game: "3,24,91,112,115" }],
    ],
  },
  heatmap: {
    tag: "bricks-heatmap",
    title: "Heatmap",
    intro:
      "Each cell is a whole game, solved exactly as you watch and coloured by how its nimbers repeat. " +
      "Nobody can yet predict these pictures.",
    subjects: ["family", "pin", "color"],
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
        "c grows",
        { family: "{a,b,c} for c=3..200, a=1..c-1, b=1..c-1", color: "immediate" },
      ],
      ["A cubic law", "one variable", { family: "{s,4s,12s+1,16s+1} for s=1..30" }],
      ["Records", "all small sets", { family: "sets with max 1..16" }],
    ],
  },
};
