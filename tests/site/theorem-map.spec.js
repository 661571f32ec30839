// The map of <bricks-theorem>, the pinned cell's region in a heatmap, and figures as SVG.

import { readFile } from "node:fs/promises";
import { bricks, expect, expectAccessible, settled, test } from "./fixtures.js";

/** The pixel of a place, given as shares of the window from its bottom left. */
async function pixelOf(view, x, y) {
  const box = await view.locator(".plane-window").boundingBox();
  return [box.x + x * box.width, box.y + (1 - y) * box.height];
}

/** Saves the SVG, and says what a strict reader finds in it. */
async function saveSvg(page, view) {
  const saving = page.waitForEvent("download");
  await view.getByRole("button", { name: "Save SVG" }).click();
  const text = await readFile(await (await saving).path(), "utf8");
  return page.evaluate((text) => {
    const file = new DOMParser().parseFromString(text, "image/svg+xml");
    const all = (selector) => [...file.querySelectorAll(selector)];
    return {
      faults: all("parsererror, image, foreignObject").length + Number(/NaN|var\(/.test(text)),
      texts: all("text").map((each) => each.textContent),
      paths: all("path").length,
      cells: all("[shape-rendering] path")
        .flatMap((path) => [...path.getAttribute("d").matchAll(/h(\d+)v/g)])
        .reduce((sum, [, length]) => sum + Number(length), 0),
    };
  }, text);
}

test("the map of triples: pointing, dragging, zooming, the link and the file", async ({
  page,
  open,
}) => {
  test.slow();
  await page.setViewportSize({ width: 1280, height: 1100 });
  const view = await open("#/theorem?family={a,b,c}&at=a=402,b=992,c=1000");
  const [card, share] = [view.locator(".spot"), view.locator(".share")];
  const count = async () =>
    Number((await share.innerText()).match(/in ([\d,]+) poly/)[1].replaceAll(",", ""));
  await expect(share).toContainText(/^\s*[78]\d\.\d{4}% of all sets are proved/);
  await expect(card).toContainText("period a+b and preperiod a+c");
  await expectAccessible(page);
  const file = await saveSvg(page, view);
  expect(file.faults).toBe(0);
  expect(file.paths).toBeGreaterThan(await count());
  expect(file.texts).toEqual(
    expect.arrayContaining(["a/c", "b/c", "0.4", "b+c", "not yet proved"]),
  );

  await page.mouse.move(...(await pixelOf(view, 0.7, 0.85)));
  await expect(card).toContainText(/period a\+c and preperiod 0.*exactly 1\/4 of the map/s);
  await page.mouse.down();
  await page.mouse.up();
  await expect(view.locator(".member h2")).toContainText("period a+c and preperiod 0");
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(view, 0.45, 0.8)), { steps: 3 });
  await expect(card.locator("h2")).toContainText(/\{4[45]\d, /);
  await page.mouse.move(...(await pixelOf(view, 0.555, 0.8)));
  await expect(card.locator(".crossing")).toContainText(
    /At the border c = 2a, .*3s of length c-2a shrank to nothing/,
  );
  await page.mouse.up();
  await expect(page).toHaveURL(/at=a(=|%3D)55\d/);

  const canvas = view.locator("canvas.map");
  await canvas.focus();
  await page.mouse.move(0, 0);
  const before = await card.locator("h2").innerText();
  await page.keyboard.press("ArrowUp");
  await expect(card.locator("h2")).not.toHaveText(before);
  await page.keyboard.press("Enter");
  await card.getByRole("button", { name: "Step through its proof" }).click();
  await expect(view.locator(".sentence")).toContainText("1 of");

  const whole = await count();
  await view.evaluate((element) =>
    element.change({ zoom: 20_000, center: "0.01235,0.65435", color: "stretches" }),
  );
  await expect.poll(count, { timeout: 30_000 }).toBeGreaterThan(whole);
  await view.getByRole("button", { name: "Zoom out" }).click();
  await expect(page).toHaveURL(/zoom=6250/);
  const set = await card.locator("h2").innerText();
  await page.reload();
  await expect(card.locator("h2")).toHaveText(set);
  await expect(view.locator(".legend")).toContainText("Stretches");

  const link = card.getByRole("link", { name: /smallest set/ });
  const smallest = (await link.innerText()).match(/\{.*\}/)[0];
  await link.click();
  const { period } = JSON.parse(bricks(["period", smallest, "--json"]));
  await expect(await settled(page.locator("bricks-mex"))).toContainText(`period ${period}`);
});

test("a jump crosses no wall, and the wheel and the keys keep the place", async ({
  page,
  open,
}) => {
  const view = await open("#/theorem?family={a,b,c}&at=a=70,b=85,c=100");
  await page.mouse.move(...(await pixelOf(view, 0.31, 0.62)));
  await expect(view.locator(".spot h2")).toContainText(/\{3\d\d, /);
  await page.mouse.move(...(await pixelOf(view, 0.8, 0.9)));
  await expect(view.locator(".spot")).toContainText("exactly 1/4");
  await expect(view.locator(".crossing")).toHaveCount(0);

  await page.mouse.move(...(await pixelOf(view, 0.45, 0.8)));
  for (let turn = 0; turn < 8; turn++) await page.mouse.wheel(0, -400);
  await expect(view).toHaveAttribute("zoom", /^\d{4}/);
  const center = await view.getAttribute("center");
  expect(Number.parseFloat(center)).toBeCloseTo(0.45, 2);
  await page.mouse.move(0, 0);
  await view.locator("canvas.map").press("ArrowUp");
  await expect(view.locator(".spot h2")).toContainText(/\{4[45]/);
  await expect(view).toHaveAttribute("center", center);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a map of two variables says that its cases are no polygons, and takes a tap", async ({
    page,
    open,
  }) => {
    const view = await open("#/theorem?family={1,b,c} for c=3..24, b=2..c-1");
    await expect(view.locator(".share")).toContainText(/100.0000%.*needs certain remainders/s);
    await view.locator(".plot").scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await pixelOf(view, 2.5 / 22, 17.5 / 22)));
    await expect(view.locator(".member")).toContainText("Drawn for {1, 4, 20}");
    await page.getByLabel("Every set").fill("{a,b,c} for c=3..6");
    await expect(view).toContainText("has no map");
  });
});

test("a heatmap outlines the pinned cell's region, and saves as SVG", async ({ page, open }) => {
  let view = await open("#/heatmap?family={a,b,100} for a=1..99, b=1..99");
  await view.locator(".plane").scrollIntoViewIfNeeded();
  await page.mouse.click(...(await pixelOf(view, 39.5 / 99, 96.5 / 99)));
  await expect(view.locator(".pinned .theorem")).toContainText(
    /period is\s+a\+b and the preperiod is a\+100/,
  );
  const holds = (x, y) =>
    view.locator(".region.halo").evaluate((shape, at) => shape.isPointInFill(at), { x, y });
  expect([await holds(39.5, 96.5), await holds(70.5, 80.5)]).toEqual([true, false]);
  let file = await saveSvg(page, view);
  expect([file.faults, file.cells]).toEqual([0, 99 * 99]);
  expect(file.texts).toEqual(expect.arrayContaining(["a", "b", "40"]));

  view = await open("#/heatmap?family={2,4,c} for c=5..60");
  file = await saveSvg(page, view);
  expect([file.faults, file.paths > 56, file.texts.includes("c")]).toEqual([0, true, true]);

  view = await open("#/heatmap?family={a,b,140} for a=1..139, b=1..139");
  await view.getByRole("button", { name: "Save SVG" }).click();
  await expect(view.getByRole("alert")).toContainText("128 × 128");
});
