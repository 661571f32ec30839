import { newSeed } from "../../ui/seed.js";

/** On a fixed seed, every student could read the key here. */
const seed = newSeed();

/** @type {import("../pages.js").Page} */
export const worksheet = {
  tag: "bricks-worksheet",
  title: "Worksheets",
  intro:
    "Homework in a version for each student, with a worked key. No two versions share a game, " +
    "and the link always opens the same sheets.",
  subjects: ["seed", "level", "kinds", "own"],
  isRandom: true,
  guestKey: "student",
  examples: [
    ["A first sheet", "for a class of 30", { seed, level: "1", versions: "30" }],
    ["Periods", "find one and use one", { seed, level: "2", versions: "30", kinds: "period,heap" }],
    ["Strategy", "sums and misère", { seed, level: "3", versions: "30", kinds: "sum,misere" }],
    ["On screen", "as a student sees it", { seed, level: "1", student: "1" }],
  ],
};
