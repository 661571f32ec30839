import { LAWS, stateOf } from "../../ui/laws.js";

/** @type {import("../pages.js").Page} */
export const lab = {
  tag: "bricks-lab",
  title: "Lab",
  intro:
    "Type a claim, and Bricks tests it on every set of moves in a family. " +
    "One counterexample shows that it is false. Passing every test does not prove it.",
  subjects: ["claim", "family", "cell"],
  examples: [
    ["Odd moves", "a false law", stateOf(LAWS.odd)],
    ["Close moves", "a true law", stateOf(LAWS.narrow)],
    [
      "Ward’s conjecture",
      "on a million sets",
      { claim: LAWS.ward.claim, family: "{a,b,c} for c=3..183, b=2..c-1, a=1..b-1" },
    ],
    ["Find a formula", "for {1,b}", { claim: "period = b+1", family: "{1,b} for b=2..40" }],
    ["No preperiod", "still open", stateOf(LAWS.immediate)],
  ],
};
