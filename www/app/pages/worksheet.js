/** @type {import("../pages.js").Page} */
export const worksheet = {
  tag: "bricks-worksheet",
  title: "Worksheets",
  intro:
    "Homework in a version for each student, with a worked key. No two versions share a game, " +
    "and the link always opens the same sheets.",
  subjects: ["seed", "level", "kinds", "own"],
  guestKey: "student",
  examples: [
    ["A first sheet", "for a class of 30", { seed: "1", level: "1", versions: "30" }],
    [
      "Periods",
      "find one and use one",
      { seed: "1", level: "2", versions: "30", kinds: "period,heap" },
    ],
    ["Strategy", "sums and misère", { seed: "1", level: "3", versions: "30", kinds: "sum,misere" }],
    ["On screen", "as a student sees it", { seed: "1", level: "1", student: "1" }],
  ],
};
