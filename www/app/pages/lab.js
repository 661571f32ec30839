import { LAWS, stateOf } from "../../ui/laws.js";

/** @type {import("../pages.js").Page} */
export const lab = {
  tag: "bricks-lab",
  title: "Lab",
  intro:
    "State a law, and every set of a family is solved to test it. " +
    "One counterexample refutes it; no number of sets makes it a theorem.",
  subjects: ["claim", "family", "cell"],
  examples: [
    ["Odd moves", "a false law", stateOf(LAWS.odd)],
    ["2l − a", "settled", stateOf(LAWS.narrow)],
    [
      "Ward",
      "on a million sets",
      { claim: LAWS.ward.claim, family: "{a,b,c} for c=3..183, b=2..c-1, a=1..b-1" },
    ],
    ["Find a formula", "for {1,b}", { claim: "period = b+1", family: "{1,b} for b=2..40" }],
    ["No preperiod", "still open", stateOf(LAWS.immediate)],
  ],
};
