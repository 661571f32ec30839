// Sweeps and checks on the workers, in Node.

import { test } from "node:test";
import { load } from "../../dist/lib/api.mjs";
import { bricks, expect } from "../support.js";

const json = (args, input) => JSON.parse(bricks([...args, "--json"], input));

test("an array of sets is a list, and an array of moves is one set", async () => {
  const api = await load();
  const setsOf = async (input) => (await api.sweep(input)).map((row) => String(row.set));
  for (const list of [
    [
      [2, 4, 7],
      [1, 3],
    ],
    ["2,4,7", "1,3"],
    ["{2,4,7}", [3, 1]],
    ["2 4 7", "(1, 3)"],
    [Uint32Array.of(2, 4, 7), Uint32Array.of(1, 3)],
  ]) {
    expect(await setsOf(list)).toEqual(["2,4,7", "1,3"]);
    await expect(api.period(list)).rejects.toThrow("a list of several sets");
    expect(await api.check("preperiod = 0", list)).toMatchObject({ checked: 2, failed: 1 });
  }
  for (const one of [[2, 4, 7], ["2", "4", "7"], [[2, 4, 7]]]) {
    expect(await setsOf(one)).toEqual(["2,4,7"]);
    expect(await api.period(one)).toMatchObject({ period: 3 });
  }
  await expect(api.sweep([[2, 4], [0]])).rejects.toThrow("0 is not a move");
  const many = Array.from({ length: 3000 }, (_, n) => [1 + (n % 40), 50 + (n % 77)]);
  const { family: _, ...totals } = json(["sweep", "--summary", "--sets", "-"], many.join("\n"));
  expect(await api.sweep(many, { summary: true })).toEqual({ ...totals, family: "list" });
});

test("an onProgress that throws rejects its call, and the next call works", async () => {
  const api = await load();
  const fail = () => {
    throw new Error("from onProgress");
  };
  for (const onProgress of [fail, async () => fail()])
    for (const work of [
      () => api.period("3,24,91,112,115", { maxHeaps: 2 ** 45, onProgress }),
      () => api.sweep("sets with max 40", { summary: true, onProgress }),
      () => api.check("period > 0", "sets with max 40", { onProgress }),
    ])
      await expect(work()).rejects.toThrow("from onProgress");
  expect(await api.period("2,3")).toMatchObject({ period: 5 });
});

test("the limit on rows counts members, not candidates", async () => {
  const api = await load();
  expect(await api.sweep("{a,b,c} for c=3..300 where c=a+b")).toHaveLength(22_350);
  await expect(api.sweep("sets with max 40 where min > 1")).rejects.toMatchObject({
    kind: "limit",
  });
});

test("a where on results, and more counterexamples, are as in the command", async () => {
  const api = await load();
  const [claim, family] = ["period = a+b", "{a,b,c} for c=3..40 where preperiod > 0"];
  const verdict = await api.check(claim, family, { counterexamples: 33, threads: 3 });
  expect(verdict.counterexamples).toHaveLength(33);
  expect(verdict.checked).toBe(json(["sweep", family, "--summary"]).sets);
  expect(await api.check("period > 1", family)).toEqual(json(["check", "period > 1", family]));
});

test("the error is the first in the family's order, on any number of workers", async () => {
  const api = await load();
  // The first error comes only once a slow set is solved, so other workers meet theirs sooner.
  const family = "{2,16,61,75,77 + 0/(a-1) + 0/(a-2)} for a=0..2";
  for (const threads of [1, 2, 5])
    await expect(api.check("period/a > 0", family, { threads })).rejects.toThrow("a=0.");
});

test("blocks do not shrink when this thread is slow to answer", async () => {
  const api = await load();
  const hog = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 80));
  let blocks = 0;
  try {
    await api.sweep("{a,b,200}", { summary: true, threads: 1, onProgress: () => blocks++ });
  } finally {
    clearInterval(hog);
  }
  // The family has 154 chunks.
  expect(blocks).toBeLessThan(40);
});
