// `bricks prove` as a user runs it, and its theorems as z3 sees them.

import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { BRICKS, bricks, expect } from "./support.js";

const json = (...args) => JSON.parse(bricks(["prove", ...args, "--json"]));
const script = (...args) => bricks(["prove", ...args, "--format=smt"]);
const answers = (input) =>
  execFileSync(process.env.Z3, ["-in"], { input, encoding: "utf8" }).trim().split("\n");

const REGION = ["{a,b,c}", "--at=a=402,b=992,c=1000"];

for (const args of [
  ["{2,4,c}"],
  ["{2,5,c}"],
  ["{1,b,b+1}"],
  ["{2,3,c/2}"],
  ["{a,b} where b <= 3a"],
  ["{a,b,c}", "--max-cases=6"],
  ["{1,b,c}", "--max-cases=2"],
  REGION,
]) {
  test(`z3 confirms ${args.join(" ")}`, () => {
    const text = script(...args);
    const queries = text.match(/\(check-sat\)/g);
    expect(queries.length).toBeGreaterThan(3);
    expect(answers(text)).toEqual(queries.map(() => "unsat"));
  });
}

for (const [what, args, from, to] of [
  ["a block", ["{2,4,c}", "--at=c=7"], "block2 ((i Int)) Int 3", "block2 ((i Int)) Int 4"],
  ["a length", ["{2,4,c}", "--at=c=7"], "length1 () Int c_", "length1 () Int (+ c_ 6)"],
  ["a remainder", ["{2,4,c}", "--at=c=7"], "(mod c_ 6) 1)", "(mod c_ 6) 2)"],
  ["a block of a region", REGION, "block4 ((i Int)) Int 2", "block4 ((i Int)) Int 3"],
  ["a wall of a region", REGION, /(\(\* \(- 2\) c_\)\)) 1\)/g, "$1 (- 1))"],
]) {
  test(`z3 finds a counterexample when ${what} is altered`, () => {
    const text = script(...args);
    const altered = text.replace(from, to);
    expect(altered).not.toBe(text);
    expect(answers(altered)).toContain("sat");
  });
}

test("check reads each case, and finds it true", () => {
  const { status, cases } = json("{2,5,c}");
  expect(status).toBe("proved");
  const held = cases.map(({ when, period, preperiod, stretches }) => {
    const lengths = stretches.map(({ length }) => length).join(" + ");
    const claim = `${when} implies period = ${period} and preperiod = ${preperiod} and ${lengths} = period + preperiod`;
    return JSON.parse(bricks(["check", claim, "{2,5,c} for c=6..305", "--json"])).premise_held;
  });
  expect(held.reduce((sum, count) => sum + count)).toBe(300);
});

test("no proof is an answer, and a family that is not affine is bad input", () => {
  expect(json("{2s,5s+1,7s+2,9s+1}")).toMatchObject({ status: "unknown", cases: [] });
  const { status, stderr } = spawnSync(BRICKS, ["prove", "{1,b^2}"], { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringContaining("not a sum of multiples")]);
});
