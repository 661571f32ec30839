// The JavaScript API in Node, held equal to the command line.

import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { load } from "../../dist/lib/api.mjs";
import { bricks, expect, inProject, json } from "../support.js";

test("each method returns the JSON of its command", async () => {
  const api = await load();
  for (const game of ["2,4,7", "2,16,61,75,77", "1..300", ".16", "half", "squares"])
    expect(await api.period(game)).toEqual(json("period", game));
  expect(await api.period("29,72,100", { maxHeaps: 999 })).toEqual(
    json("period", "29,72,100", "--max-heaps=999"),
  );
  const expanded = await api.period("1,10000", { expansion: true });
  expect(expanded).toEqual(json("period", "1,10000", "--expansion"));
  expect(expanded.expansion.recurring).toEqual([1, 10000]);
  expect(await api.values("2,4,7", { count: 11 })).toEqual(json("values", "2,4,7", "--count=11"));
  for (const threads of [1, 3]) {
    expect(
      await api.sweep("sets with max 1..16", { summary: true, outcomes: true, threads }),
    ).toEqual(json("sweep", "sets with max 1..16", "--summary", "--outcomes"));
    const lines = bricks(["sweep", "{a,b,70}", "--json"]).trim().split("\n");
    expect(await api.sweep("{a,b,70}", { threads })).toEqual(lines.map((line) => JSON.parse(line)));
  }
});

test("solve returns the JSON of its command, past 2^53 too", async () => {
  const api = await load();
  for (const position of [
    "nim(2^53 + 1, 2^64) + chop(4294967297x2)",
    "kayles(2^32 + 5) + {2,4,7}(10^999)",
    "treblecross(XX3)",
    "wythoff(10^40, 2^53)",
  ])
    expect(await api.solve(position)).toEqual(json("solve", position));
  expect(await api.solve("grundy(999)", { maxHeaps: 9, options: 1 })).toEqual(
    json("solve", "grundy(999)", "--max-heaps=9", "--options=1"),
  );
  expect(await api.values(".007", 20_000)).toEqual(json("values", ".007", "--count=20000"));
});

test("count, and values for a rule on several numbers, return the JSON of their commands", async () => {
  const api = await load();
  const positions = "{1,4}(n) + nim(m) for n=1..10^30, m=0..2";
  expect(await api.count(positions)).toEqual(json("count", positions));
  expect((await api.values("{(x,y) -> (x-k,y); (x,y-k); (x-k,y-k)}", 11))[5][10]).toBe(12);
  for (const game of ["misere maharaja nim", "staircase nim", "{(n) -> (n-k) where k divides n}"]) {
    expect(await api.values(game, 20)).toEqual(json("values", game, "--count=20"));
    expect(await api.values(game, { count: 20, outcomes: true })).toEqual(
      json("values", game, "--count=20", "--outcomes"),
    );
  }
  await expect(api.solve("{(x,y) -> (y,x)}(1,2)")).rejects.toThrow("(1,2) → (2,1) → (1,2)");
});

test("huge moves may be BigInts or digits, and come back as the command gives them", async () => {
  const api = await load();
  const found = await api.period([2, "5", 10n ** 18n], { stretches: 3 });
  expect(found).toEqual(json("period", "2,5,10^18", "--stretches=3"));
  expect(found.period).toBe("1000000000000000002");
  expect(found.stretches[0].block).toEqual([0, 0, 1, 1, 0, 2, 1]);
  const restless = "2,16,61,75,77,10^18";
  expect(await api.period(restless, { maxHeaps: 9999 })).toEqual(
    json("period", restless, "--max-heaps=9999"),
  );
  expect(await api.values([1, 10n ** 18n], 4)).toEqual([0, 1, 0, 1]);
  expect(await api.solve("{2,5,10^18}(10^50)")).toEqual(json("solve", "{2,5,10^18}(10^50)"));
  await expect(api.period([2, 5, 1e18 + 1])).rejects.toThrow("too large to be exact");
  await expect(api.sweep("{a,10^7} for a=1..3")).rejects.toThrow("“period”");
});

test("native and wasm agree past 2^32 heaps", async () => {
  const game = "4000,32000,122000,150000,154000";
  const found = await (await load()).period(game, { maxHeaps: 2 ** 45 });
  expect(found).toEqual(json("period", game, "--max-heaps=2^45"));
  expect(found.period).toBe(2000 * 3_539_830);
});

test("bad input rejects with a kind, a message and a span", async () => {
  const api = await load();
  await expect(api.period("2,0")).rejects.toMatchObject({
    kind: "invalid",
    message: expect.stringContaining("brick"),
    span: { start: 2, end: 3 },
  });
  await expect(api.sweep("{a,b")).rejects.toMatchObject({
    kind: "syntax",
    span: { start: 0, end: 1 },
  });
  await expect(api.sweep("sets with max 30")).rejects.toMatchObject({ kind: "limit" });
  await expect(api.values("2,3", { count: -1 })).rejects.toMatchObject({ kind: "invalid" });
  await expect(api.period(undefined)).rejects.toMatchObject({ kind: "invalid" });
});

test("a sweep reports progress, and a signal stops it", async () => {
  const [api, controller, reports] = [await load(), new AbortController(), []];
  const onProgress = (progress) => reports.push(progress) && controller.abort();
  await expect(
    api.sweep("sets with max 40", { summary: true, signal: controller.signal, onProgress }),
  ).rejects.toMatchObject({ name: "AbortError" });
  expect(reports[0].total).toBe(2 ** 39);
  expect(await api.period("2,3")).toMatchObject({ period: 5 });
});

test("a Node program ends once it has its answer", () => {
  const program = `import { load } from "${pathToFileURL(inProject("dist/lib/api.mjs"))}";
    console.log(String((await (await load()).period("2,3")).period));`;
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", program], {
      encoding: "utf8",
      timeout: 60_000,
    }),
  ).toBe("5\n");
});

test("prove in JavaScript returns the JSON of its command", async () => {
  const api = await load();
  expect(await api.prove("{2,5,c}")).toEqual(json("prove", "{2,5,c}"));
  expect(await api.prove("{a,b,c}", { maxCases: 9 })).toEqual(
    json("prove", "{a,b,c}", "--max-cases=9"),
  );
  expect(await api.prove("{a,b,c}", { at: { a: 402, b: 992, c: 1000n } })).toEqual(
    json("prove", "{a,b,c}", "--at=a=402,b=992,c=1000"),
  );
  await expect(api.prove("{1,b^2}")).rejects.toMatchObject({ kind: "invalid" });

  const stop = new AbortController();
  const onProgress = ({ done }) => done > 0 && stop.abort();
  await expect(
    api.prove("{a,b,c}", { maxCases: 100_000, signal: stop.signal, onProgress }),
  ).rejects.toMatchObject({ name: "AbortError" });
});

test("check and fit return the JSON of their commands", async () => {
  const api = await load();
  const [claim, family] = [
    "a > 1 implies outcome_period = period",
    "{a,b,c} for c=3..50, a=0..c-1, b=1..c-1",
  ];
  for (const threads of [1, 3]) {
    const done = [];
    const options = {
      threads,
      onProgress: (progress) => done.push(progress.done / progress.total),
    };
    expect(await api.check(claim, family, options)).toEqual(json("check", claim, family));
    expect(done.at(-1)).toBe(1);
  }
  expect(await api.check("period < 99", "{a,b,30}", { maxHeaps: 150 })).toEqual(
    json("check", "period < 99", "{a,b,30}", "--max-heaps=150"),
  );
  expect(await api.fit("{2,7,c}")).toEqual(json("fit", "{2,7,c}"));
  await expect(api.check("1 ≤ peroid", "{a,b}")).rejects.toMatchObject({
    kind: "syntax",
    span: { start: 4, end: 10 },
  });
  await expect(api.check("1 ≤ z", "{a,b}")).rejects.toMatchObject({
    kind: "invalid",
    span: { start: 4, end: 5 },
  });
  const stopper = new AbortController();
  const options = { signal: stopper.signal, onProgress: () => stopper.abort() };
  await expect(api.check("period > 0", "sets with max 44", options)).rejects.toThrow("aborted");
});

test("`word` returns the JSON of its command, and the same refusals", async () => {
  const api = await load();
  expect(await api.word("fibonacci", 5)).toEqual({ word: "abaab" });
  for (const word of ["tribonacci", "sturmian(3/7, 1/2)", "sturmian([0;2,(1,3)], 9/10)"]) {
    const options = { length: 999, factors: 6, board: 15, horizon: 300 };
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    expect(await api.word(word, options)).toEqual(
      JSON.parse(bricks(["word", word, "--json", ...flags])),
    );
  }
  await expect(api.word("fibonacci", 2 ** 32 + 5)).rejects.toMatchObject({ kind: "limit" });
  await expect(api.word("sturmian(√2)")).rejects.toMatchObject({
    kind: "invalid",
    span: { start: 9, end: 11 },
  });
});

test("misère play, outcomes and replies give the JSON of their commands", async () => {
  const { solve, values } = await load();
  const found = await Promise.all([
    solve("misère grundy(12) + kayles(3)"),
    solve("misere {1,2}(10)", { replies: true }),
    values("misere kayles", { count: 14, outcomes: true }),
  ]);
  const commands = [
    ["solve", "misère grundy(12) + kayles(3)"],
    ["solve", "misere {1,2}(10)", "--replies"],
    ["values", "misere kayles", "--count=14", "--outcomes"],
  ];
  expect(found).toEqual(commands.map((args) => json(...args)));
  expect(found[1].replies.map(({ reply }) => reply.text)).toEqual(["7", "7"]);
  expect(found[2].p_positions).toEqual([1, 4, 9, 12]);
});
