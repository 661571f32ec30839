/** @type {import("../pages.js").Page} */
export const word = {
  tag: "bricks-word",
  title: "Words",
  intro: "",
  subjects: ["word"],
  examples: [["", "", {}]],
};
