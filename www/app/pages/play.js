/** @type {import("../pages.js").Page} */
export const play = {
  tag: "bricks-play",
  title: "Play",
  intro: "",
  subjects: ["position"],
  examples: [["", "", {}]],
};
