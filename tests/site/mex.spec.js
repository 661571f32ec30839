import { expect, filledIn, settled, test } from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a student types a set, watches it, and sends the link", async ({
  page,
  open,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const view = await open("");
  await expect(button(page, "Pause")).toBeVisible();
  await page.getByLabel("Speed").selectOption("16");
  await page.getByLabel("Each move takes").fill("2, 4, 7");
  await expect(filledIn(view)).toHaveText([..."001122031021021021"]);
  await expect(button(page, "Play")).toBeVisible();
  await expect(view.getByRole("status").first()).toHaveText(
    "{2, 4, 7} has period 3 and preperiod 8",
  );

  await button(page, "Back").click();
  await button(page, "Copy link").click();
  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(filledIn(friend)).toHaveText([..."00112203102102102"]);
  await expect(button(friend, "Play")).toBeVisible();
  await friend.close();
});

test("a step shows the arcs, the moves too large, the count and one sentence", async ({ open }) => {
  const view = await open("#/mex?game=2,4,7&heap=5");
  await expect(view.locator(".arc:not(.too-large) text")).toHaveText(["−4", "−2"]);
  await expect(view.locator(".arc.too-large text")).toHaveText(["−7"]);
  await expect(view.locator(".working .ladder .chip")).toHaveText(["0", "1", "2"]);
  await expect(view.locator(".sentence")).toHaveText(
    "From 5 bricks the moves reach nimbers 0 and 1, so the first one missing is 2.",
  );
  await view.locator("[data-heap='3']").hover();
  await expect(view.locator(".sentence")).toContainText("From 3 bricks");
  await expect(view.locator(".arc.too-large")).toHaveCount(2);
  await expect(view).toHaveAttribute("heap", "5");
});

test("back exactly undoes forward, by button and by key", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const view = await open("#/mex?game=2,4,7&heap=24");
  // The drawing and the words, without the marks that Lit keeps its place by.
  const figure = async () => {
    const drawing = await (await settled(view))
      .locator(".strip")
      .evaluate((strip) => strip.outerHTML);
    return drawing.replace(/<!--.*?-->/g, "") + (await view.locator(".explanation").innerText());
  };
  const before = await figure();
  await page.keyboard.press("ArrowRight");
  expect(await figure()).not.toEqual(before);
  await button(page, "Back").click();
  expect(await figure()).toEqual(before);
  for (const [key, heap] of [
    ["Home", "0"],
    ["PageDown", "1"],
    ["End", "17"],
    ["ArrowLeft", "16"],
  ]) {
    await page.keyboard.press(key);
    await expect(view).toHaveAttribute("heap", heap);
  }
});

test("the proof shows two equal windows beside the figures", async ({ page, open }) => {
  const view = await open("#/mex?game=2,4,7&heap=0");
  await expect(view.locator(".window b")).toHaveText(["heaps 8–14", "heaps 11–17"]);
  await expect(view.locator(".framed .chip")).toHaveText([..."10210211021021"]);
  await expect(view.locator(".figures dd")).toContainText([
    "3",
    "8",
    "no",
    "from heap 4",
    "3",
    "0, 1, 6, 9, 12, …",
    "2, 4, 7, 10, 13, 16, …",
  ]);
  await expect(view.locator(".bar.window-2")).toHaveCount(0);
  await button(page, "See the windows in the table").click();
  await expect(view.locator(".bar.window-1, .bar.window-2, .bar.preperiod")).toHaveCount(3);
});

test("both windows are on show at the last step, however far apart", async ({ open }) => {
  const view = await open("#/mex?game=2,16,61,75,77&heap=last");
  await expect(view.locator(".bar.window-1, .bar.window-2")).toHaveCount(2);
  await expect(view.locator("[data-heap='131'], [data-heap='3539961']")).toHaveCount(2);
});

for (const width of [320, 1280]) {
  test(`far moves, many moves and far heaps fit a page ${width} px wide`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    const thirty = Array.from({ length: 30 }, (_, index) => 1 + index * index).join();
    for (const [game, options] of [
      ["3,71,500", 3],
      [thirty, 30],
    ]) {
      const view = await open(`#/mex?game=${game}&heap=100000`);
      await expect(view.locator(".column.reached")).toHaveCount(options);
      await expect(view.locator(".column.current .heap")).toBeInViewport();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
  });
}

test("the carpet's edge drags, and its columns line up at the period", async ({ page, open }) => {
  const view = await open("#/mex?game=2,5,6&columns=20");
  await expect(view.locator(".caption")).toContainText("Change the row width");
  await view.locator(".handle").hover();
  const [handle, cloth] = [
    await view.locator(".handle").boundingBox(),
    await view.locator(".loom canvas").boundingBox(),
  ];
  await page.mouse.down();
  await page.mouse.move(handle.x + handle.width / 2 + cloth.width / 10, handle.y + 20);
  await page.mouse.up();
  await expect(view.locator(".caption")).toContainText("22 to a row. That is 2 × the period");
});

test("the boxes answer for any heap and any numbers", async ({ page, open }) => {
  const view = await open("#/mex?game=2,3");
  await page.getByLabel("Who wins").fill(`1${"0".repeat(998)}4`);
  await expect(view.locator(".verdict")).toContainText(
    "The first player wins by taking 3, leaving 100000…000001 (1,000 digits)",
  );
  await page.getByLabel("Who wins").fill("1".repeat(1001));
  await expect(view.getByRole("alert")).toContainText("1,000 digits");
  await expect(view.locator(".verdict")).toBeEmpty();
  await page.getByLabel("The mex of any").fill("4 1 0");
  await expect(view.locator(".questions .missing .chip")).toHaveText("2");
});

test("bad input names its cause and place, and loses nothing", async ({ page, open }) => {
  const view = await open("#/mex?game=2,4,7&heap=9");
  await page.getByLabel("Each move takes").fill("2, 0, 7");
  await expect(view.getByRole("alert")).toContainText("a move takes at least one brick");
  await expect(view.locator("mark")).toHaveText("0");
  await expect(filledIn(view)).toHaveCount(10);
  await expect(page.getByLabel("Each move takes")).toHaveValue("2, 0, 7");
  await page.getByLabel("Each move takes").fill("2, 4, 7");
  await expect(view.getByRole("alert")).toHaveCount(0);
  await expect(await settled(view)).toHaveAttribute("heap", "9");
  expect(page.url()).toContain("game=2,4,7&heap=9");
});

test("a search that holds out leaves the page working, and new input cancels it", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#/mex?game=3,24,91,112,115&max-heaps=1000000000000000`);
  const view = page.locator("bricks-mex");
  await expect(view).toContainText(/heaps so far/);
  await button(page, "Forward").click();
  await expect(filledIn(view)).toHaveCount(2);
  await expect(view).toHaveAttribute("aria-busy", "true");
  await page.getByLabel("Each move takes").fill("2 3");
  await button(page, "Pause").click();
  await expect(await settled(view)).toContainText("period 5");
});

test("an unknown period says how far the search went, and can go further", async ({
  page,
  open,
}) => {
  const view = await open("#/mex?game=29,72,100&max-heaps=2000");
  await expect(view).toContainText("unknown after 2,000 heaps");
  await page.getByRole("button", { name: "Search further" }).click();
  await expect(view).toContainText("period 43 and preperiod 4,239");
});

test("an unknown sink game is sure to have a period, and a longer search finds it", async ({
  open,
}) => {
  const view = await open("#/mex?game=sink {2,5,7}&max-heaps=10&show=result");
  await expect(view).toContainText("This game must have a period");
  await view.getByRole("button", { name: "Search further" }).click();
  await expect(view).toContainText("period 22 and preperiod 0");
});
