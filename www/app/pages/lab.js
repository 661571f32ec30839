/** @type {import("../pages.js").Page} */
export const lab = {
  tag: "bricks-lab",
  title: "Lab",
  intro: "",
  subjects: ["claim"],
  examples: [["", "", {}]],
};
