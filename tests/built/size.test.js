// What a teacher must carry. site/loading.spec.js has what a visitor must download.

import { test } from "node:test";
import { expect, kilobytes } from "../support.js";

test("bricks.js, with every view in it, is at most 1,200 kB", () => {
  expect(kilobytes("bricks.js")).toBeLessThanOrEqual(1200);
});
