// The glossary in the page, and the essay “Start here”.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readGlossary } from "../../www/tools/glossary.js";
import { readLink } from "../../www/ui/link.js";
import { expect, expectAccessible, inProject, settled, test } from "./fixtures.js";

/** The middle of the underlined use of a term within an element. */
const placeOf = (element, term) =>
  element.evaluate((element, term) => {
    const [range, ...others] = [...CSS.highlights.get("bricks-term")].filter(
      (range) =>
        (element.shadowRoot ?? element).contains(range.startContainer) && String(range) === term,
    );
    range.startContainer.parentElement.scrollIntoView({ block: "center" });
    const [{ x, y, width, height }] = range.getClientRects();
    return others.length === 0 && [x + width / 2, y + height / 2];
  }, term);

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 640 } });

  test("a tap on a term of an element defines it, and its example opens with no network", async ({
    page,
    context,
  }) => {
    const file = test.info().outputPath("page.html");
    const script = readFileSync(inProject("dist/site/bricks.js"), "utf8");
    writeFileSync(
      file,
      `<!doctype html><html lang="en"><title>Games</title><script>${script}</script>
      <main><h1>Games</h1><bricks-mex game="2,4,7" heap="9" show="result table"></bricks-mex></main>`,
    );
    await context.setOffline(true);
    await page.goto(pathToFileURL(file).href);
    const view = await settled(page.locator("main > bricks-mex"));
    await page.touchscreen.tap(...(await placeOf(view, "preperiod")));
    const dialog = page.getByRole("dialog", { name: "What “preperiod” means" });
    await expect(dialog).toContainText("How many heaps come before the nimbers start to repeat.");
    await expectAccessible(page);
    await page.getByRole("dialog").getByRole("button", { name: "mex", exact: true }).tap();
    await page.getByRole("button", { name: "Find a mex yourself" }).tap();
    await page.getByRole("dialog").getByRole("button", { name: "2", exact: true }).tap();
    await expect(page.getByRole("dialog")).toContainText("Right.");
    await page.getByRole("button", { name: "Close" }).tap();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(view).toHaveAttribute("heap", "9");
  });

  test("the essay can be done from end to end", async ({ page, site }) => {
    await page.goto(site);
    await page.getByRole("link", { name: "Start here" }).tap();
    const figures = page.locator(
      "#start :is(bricks-play, bricks-mex, bricks-heatmap):not(bricks-heatmap *)",
    );
    await expect(figures).toHaveCount(7);
    for (const figure of await figures.all()) {
      await figure.scrollIntoViewIfNeeded();
      await settled(figure);
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
    const heaps = page.locator(".losing button");
    await heaps.nth(5).tap();
    await expect(page.locator(".losing p")).toContainText(
      "Not quite. From 5 you can take 3 and leave 2",
    );
    for (const heap of [0, 2, 7, 9, 14]) await heaps.nth(heap).tap();
    await expect(page.locator(".losing p")).toContainText(/Right\..*found all the losing heaps/s);
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    ).toBeLessThanOrEqual(0);
    await expectAccessible(page);
    await page.touchscreen.tap(...(await placeOf(page.locator("#start"), "heap")));
    await expect(page.getByRole("dialog")).toContainText("A pile of bricks.");
  });
});

test("the keys reach the definitions, and come back", async ({ page, open }) => {
  const view = await open("#/theorem?family={2,4,c}&step=2");
  const explain = view.getByRole("button", { name: "Explain the terms" });
  await explain.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("The remainder after dividing.");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Escape");
  await expect(explain).toBeFocused();
  await expect(view).toHaveAttribute("step", "2");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await page.getByLabel("Every set").press("?");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("every example of the glossary opens", async ({ page, host }) => {
  await host("<main></main>");
  for (const link of new Set(readGlossary().map((entry) => entry.link))) {
    const { view, state } = readLink(link);
    await page.locator("main").evaluate(
      (main, [tag, state]) => {
        const element = document.createElement(tag);
        for (const [key, value] of state) element.setAttribute(key, value);
        main.replaceChildren(element);
      },
      [`bricks-${view}`, [...state]],
    );
    await settled(page.locator("main > *"));
    await expect(page.getByRole("alert"), link).toHaveCount(0);
  }
});
