// Sweeps that are split into shards, and merged again.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BRICKS, bricks, expect, inProject, json } from "./support.js";

test("stored shard files merge", () => {
  const summary = JSON.parse(
    bricks(["merge", "--json", inProject("tests/stored/shards-format-1.jsonl")]),
  );
  expect(summary).toMatchObject({ sets: 4095, longest: { period: 87 } });
});

test("a stored shard merges with one written today", () => {
  const [stored] = readFileSync(inProject("tests/stored/shards-format-1.jsonl"), "utf8").split(
    "\n",
  );
  const sweep = ["sweep", "sets with max 1..12", "--summary", "--json"];
  expect(bricks(["merge", "-", "--json"], stored + bricks([...sweep, "--shard", "2/2"]))).toBe(
    bricks(sweep),
  );
});

test("GNU parallel spreads a sweep, and merge gathers it", () => {
  const sweep = ["sweep", "{a,b,150}", "--summary"];
  const args = [
    "--will-cite",
    "-q",
    BRICKS,
    ...sweep,
    "--threads=1",
    "--shard={}/5",
    ":::",
    "1",
    "2",
    "3",
    "4",
    "5",
  ];
  const shards = execFileSync(process.env.GNU_PARALLEL, args, { encoding: "utf8" });
  expect(JSON.parse(bricks(["merge", "-", "--json"], shards))).toEqual(json(...sweep));
});
