/** @type {import("../pages.js").Page} */
export const wythoff = {
  tag: "bricks-wythoff",
  title: "Wythoff",
  intro: "",
  subjects: ["k"],
  examples: [["", "", {}]],
};
