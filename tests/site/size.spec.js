// What a visitor must download, gzipped as a static host sends it.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, filledIn, inProject, test } from "./fixtures.js";

/** The aim is 600 kB. docs/embedding.md says what stands in its way. */
const MOST = 1300;
const kilobytes = (name) => gzipSync(readFileSync(inProject(`dist/site/${name}`))).length / 1000;

test(`bricks.js, with every view in it, is at most ${MOST} kB`, () => {
  expect(kilobytes("bricks.js")).toBeLessThanOrEqual(MOST);
});

// The front page plays, so only its first nimber is certain.
const FIRST_TABLES = {
  "": (nimbers) => expect(nimbers.first()).toHaveText("0"),
  "#/mex?game=2,4,7&heap=4": (nimbers) => expect(nimbers).toHaveText([..."00112"]),
};

for (const [link, expectNimbers] of Object.entries(FIRST_TABLES))
  test(`the first MEX table at /${link} needs at most ${MOST} kB, fonts included, and nothing from elsewhere`, async ({
    page,
    site,
    open,
  }) => {
    const fetched = [];
    page.on(
      "request",
      (request) => request.url().startsWith("http") && fetched.push(request.url()),
    );
    await expectNimbers(filledIn(await open(link)));
    await page.evaluate(() => document.fonts.ready);
    expect(fetched.filter((url) => !url.startsWith(site))).toEqual([]);
    const names = new Set(fetched.map((url) => url.slice(site.length) || "index.html"));
    expect([...names].filter((name) => name.endsWith(".woff2"))).toHaveLength(2);
    expect([...names].reduce((sum, name) => sum + kilobytes(name), 0)).toBeLessThanOrEqual(MOST);
  });
