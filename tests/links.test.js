// Links, as they are written and read.

import { test } from "node:test";
import { readLink, writeLink } from "../www/ui/link.js";
import { expect, randomFrom } from "./support.js";

test("a written link survives chat and Markdown, and reads back", () => {
  const state = { family: "{a,2(b+1)} for a=1..3 & 100% *é* [x]", sets: "2,4,\n7," };
  const link = writeLink("heatmap", state);
  expect(link).toMatch(/^[\w#/?=&%,.-]+\w$/);
  expect(readLink(link)).toEqual({
    view: "heatmap",
    state: new Map(Object.entries(state)),
    damaged: [],
  });
});

test("any text goes into a link and comes back, and any link can be read", () => {
  const random = randomFrom(8);
  const pieces = [..."%&=#?/+ ,._-{}()*<>\"'\n\0é😀a1", "%2", "%C3", "%zz", "&amp;", "__proto__"];
  const text = () =>
    Array.from({ length: random(9) }, () => pieces[random(pieces.length)]).join("");
  for (let round = 0; round < 20_000; round++) {
    const state = new Map([
      ["game", text()],
      ["max-heaps", text()],
    ]);
    const link = writeLink("mex", Object.fromEntries(state));
    const again = readLink(
      writeLink("mex", { game: readLink(`#/mex?game=${text()}`).state.get("game") }),
    );
    if (/[^\w#/?=&%,.-]/.test(link) || again.damaged.length > 0) throw new Error(link);
    if (JSON.stringify([...readLink(link).state]) !== JSON.stringify([...state]))
      throw new Error(link);
  }
});
