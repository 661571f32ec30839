import { expect, test } from "./fixtures.js";

test("a rule is edited while its moves are on show, and a fault names its place", async ({
  page,
  open,
}) => {
  const view = await open("#/mex?game=all but {2,3}");
  await page.getByRole("button", { name: "At most half" }).click();
  const moves = view.locator(".allowed");
  await expect(moves).toHaveText("From 12 you may take 1–6.");
  await page.getByLabel("The game").fill("{k where k divides n and k < n}");
  await expect(moves).toHaveText("From 12 you may take 1–4 or 6.");
  await page.getByLabel("The game").fill("{k where n mod (k-5) = 0}");
  await expect(view.getByRole("alert")).toHaveText([/at heap 5 and the move 5/]);

  await page.getByRole("button", { name: "Powers of 2" }).click();
  await expect(view.locator(".proof")).toContainText("has period 3 and preperiod 0");
  await expect(view.locator(".proof")).toContainText("First allow only the moves {1,2}");
  await expect(view.locator(".verdict")).toContainText("The first player wins");
  await page.reload();
  await expect(moves).toHaveText("From 12 you may take 1, 2, 4 or 8.");
});

test("a repeat that is only seen is called that", async ({ open }) => {
  const view = await open("#/mex?game=factorials&max-heaps=5000");
  await expect(view.locator(".proof h2")).toContainText("unknown after 5,000 heaps");
  await expect(view.locator(".seems")).toContainText("seems to repeat every 25");
});

test("an all-but game shows its two windows and the rise, from its map", async ({ open }) => {
  const view = await open("#/mex?game=all but {2,3}&heap=last");
  await expect(view.locator(".proof h2")).toHaveText(
    "all but {2, 3} has period 4, saltus 2 and preperiod 0",
  );
  await expect(view.locator(".bar.window-2")).toHaveText("…comes again, +2");
  await expect(view.locator(".window-1 .framed .chip")).toHaveText([..."0101232"]);
  await expect(view.locator(".window-2 .framed .chip")).toHaveText([..."2323454"]);

  const family = encodeURIComponent("all but {a,b,a+b} for a=1..9, b=1..9");
  const map = await open(`#/heatmap?family=${family}&color=saltus&cell=19`);
  await expect(map.locator(".readout")).toContainText("all but {2, 3, 5}");
  await expect(map.locator(".readout")).toContainText("period 18, saltus 6, preperiod 0");
});
