/** @type {import("../pages.js").Page} */
export const mex = {
  tag: "bricks-mex",
  title: "MEX table",
  intro:
    "Two players take turns removing bricks from a heap, and whoever cannot move loses. Each heap has a " +
    "nimber, which is 0 exactly when the player to move must lose. With a finite set of moves, the nimbers always end up repeating.",
  subjects: ["game"],
  examples: [
    ["1, 3, 4", "repeats at once", { game: "1,3,4" }],
    ["1, 2", "the classic", { game: "1,2" }],
    ["2, 4, 7", "starts late", { game: "2,4,7" }],
    ["2, 5, 7", "a longer block", { game: "2,5,7" }],
    ["2, 16, 61, 75, 77", "a period of millions", { game: "2,16,61,75,77" }],
    ["3, 24, 91, 112, 115", "no period found yet", { game: "3,24,91,112,115" }],
    ["2, 5, 10¹⁸", "answers at once", { game: "2,5,1000000000000000000" }],
    ["At most half", "a rule that you can edit", { game: "{k where k <= n/2}" }],
    ["All but 2, 3, 5", "repeats and rises", { game: "all but {2,3,5}" }],
    ["Sink 2, 5, 7", "may take more than is left", { game: "sink {2,5,7}" }],
    ["Kayles", "splits heaps", { game: "kayles" }],
    ["At least half", "never repeats", { game: "half" }],
  ],
};
