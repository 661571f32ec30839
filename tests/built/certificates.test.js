// Certificates as a referee sees them: through verify.py, which shares no code with Bricks.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { bricks, expect, inProject } from "../support.js";

const certificate = (family) => bricks(["prove", family, "--format=certificate"]);
const stored = () => readFileSync(inProject("tests/stored/certificate-format-1.json"), "utf8");

function verify(text) {
  // Node gives a child a socket for its input, which Python cannot open by name; `cat` makes it a pipe.
  const line = 'cat | "$PYTHON" "$0" /dev/stdin';
  const words = ["-c", line, inProject("crates/bricks-prove/verify.py")];
  return spawnSync("sh", words, { input: text, encoding: "utf8" });
}

test("the verifier accepts the cubic period", () => {
  const { status, stdout } = verify(certificate("{s,4s,12s+1,16s+1}"));
  expect(status).toBe(0);
  expect(stdout).toContain("VERIFIED: {s, 4s, 12s+1, 16s+1} for s = 1, 2, ...\n");
  expect(stdout).toContain("least period 56s^3+52s^2+9s+1, least preperiod 28s^2-29s-1");
});

test("the verifier accepts {3,7,10,c} for every c", () => {
  const { status, stdout } = verify(certificate("{3,7,10,c}"));
  expect(status).toBe(0);
  expect(stdout).toContain("VERIFIED: {3, 7, 10, c} for c = 11, 12, ...\n");
  expect(stdout).toMatch(/least period \S*c\^2/);
});

test("a stored certificate is still accepted", () => {
  expect(verify(stored()).stdout).toContain("least period 10s+1, least preperiod 8s^2-6s-2");
});

const looped = ({ cases }) => cases.find((one) => one.proof);
const computed = ({ cases }) => cases.find((one) => !one.proof);
const loop = (proof) => looped(proof).proof.programs[0].find((item) => item.rounds);
const raise = ({ numerator }, power) => {
  numerator[power] = Number(numerator[power]) + 1;
};

for (const [what, alter] of Object.entries({
  "a length": (proof) => loop(proof).body.find(Array.isArray)[0]++,
  "a count of rounds": (proof) => loop(proof).rounds[0]++,
  "a drift": (proof) => loop(proof).drift[0]++,
  "the period": (proof) => raise(looped(proof).period, 0),
  "the preperiod": (proof) => raise(looped(proof).preperiod, 2),
  "a small member's period": (proof) => raise(computed(proof).period, 0),
  "a move": (proof) => raise(proof.moves[0], 0),
  "the first member of a proof": (proof) => {
    looped(proof).first %= looped(proof).step;
  },
  "the list of cases": (proof) => proof.cases.pop(),
})) {
  test(`the verifier fails when ${what} is altered`, () => {
    const proof = JSON.parse(stored());
    alter(proof);
    const { status, stdout, stderr } = verify(JSON.stringify(proof));
    expect([status, stdout, stderr]).toEqual([1, "", expect.stringMatching(/^NOT VERIFIED: /)]);
  });
}
