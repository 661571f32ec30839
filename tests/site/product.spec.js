// What holds of the site as a whole: the front page, and every view alike.

import { readdirSync } from "node:fs";
import { readLink } from "../../www/ui/link.js";
import { expect, expectAccessible, inProject, settled, test } from "./fixtures.js";

const VIEWS = readdirSync(inProject("www/app/pages")).map((file) => file.replace(".js", ""));

const expectToFit = async (page) =>
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);

test("the front page plays a table, and a typed game gets a link", async ({ page, site, open }) => {
  const view = await open("");
  await expect(view.locator(".sentence")).toContainText("From 2 bricks");
  expect(page.url()).toBe(site);
  await page.getByLabel("Each move takes").fill("3,5,9");
  await expect(page).toHaveURL(/#\/home\?game=3,5,9/);
  await page.getByRole("link", { name: "See why it repeats" }).click();
  await expect(view.locator(".proof")).toContainText("preperiod 14");
  await page.getByRole("link", { name: "Play this game against" }).click();
  await expect(view).toHaveAttribute("position", "{3,5,9}(20)");
});

test("each card of the gallery has a picture and leads to a view", async ({ page, open }) => {
  await open("");
  const links = [];
  for (const card of await page.locator("#gallery a").all()) {
    await card.scrollIntoViewIfNeeded();
    await expect
      .poll(() => card.locator("img").evaluate((image) => image.naturalWidth))
      .toBeGreaterThan(0);
    links.push(await card.getAttribute("href"));
  }
  expect(links).toHaveLength(11);
  for (const link of links) {
    await page.evaluate((hash) => Object.assign(location, { hash }) && null, link);
    await expect(
      page
        .locator(`#stage > bricks-${readLink(link).view}`)
        .locator("canvas, svg, table")
        .first(),
    ).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

for (const [colorScheme, width] of [
  ["light", 320],
  ["dark", 768],
]) {
  const links = [
    "",
    "#/mex?game=kayles&heap=9",
    "#/play?position=chop(4x5)+kayles(5)+treblecross(X9X10X11X)+nim(7,10^30)",
  ];
  for (const link of [...links, ...VIEWS.map((name) => `#/${name}`)]) {
    test(`${link || "the front page"} fits ${width} px, and axe finds no violation in the ${colorScheme}`, async ({
      page,
      open,
    }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize({ width, height: 800 });
      await open(link, { inFull: width === 320 });
      await expectToFit(page);
      await expectAccessible(page);
    });
  }
}

const FIGURES = {
  "#/mex": ".strip, .transport, .sentence",
  "#/heatmap": ".plane, .legend, .tools",
  "#/heatmap?family={a,b,c} for c=3..40&color=immediate": ".transport, .plane, .legend, .tools",
  "#/lab": ".plane, .legend, .tools, .verdict",
  "#/theorem": ".member",
  "#/theorem?family={a,b,c}": ".atlas",
  "#/play?position=chop(4x5)+bricks(7)+nim(4)": ".board, .controls",
  "#/octal": ".plane >> nth=0",
  "#/wythoff": ".plane",
  "#/word": ".transport >> nth=0",
};

for (const [link, parts] of Object.entries(FIGURES))
  test(`the figure and controls of ${link} fit 1,366 × 768`, async ({ page, open }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    const view = await open(link);
    for (const part of parts.split(", ")) {
      await expect(view.locator(part).first()).toBeVisible();
      for (const element of await view.locator(part).all())
        await expect(element, part).toBeInViewport({ ratio: 0.99, timeout: 5000 });
    }
  });

test("a point on the front page's map opens its theorem, and Back returns", async ({
  page,
  site,
  open,
}) => {
  await open("");
  const map = page.locator("#triples > *");
  await map.scrollIntoViewIfNeeded();
  await expect(map.locator(".share")).toContainText("of all sets are proved");
  const { width, height } = await map.locator("canvas").boundingBox();
  await map.locator("canvas").click({ position: { x: width * 0.75, y: height * 0.1 } });
  await expect(page).toHaveURL(/#\/theorem\?.*at=/);
  await expect(page.locator("#stage .member h2")).toContainText("period a+c and preperiod 0");
  await page.goBack();
  await expect(map).toHaveCount(1);
  expect(page.url()).toBe(site);
});

const JUNK = [
  "",
  "-1",
  "0",
  "1",
  "NaN",
  "9".repeat(30),
  "1,2,3",
  "constructor",
  "=1+1",
  "<img id=planted src=x>",
  "\u202e\ud800",
];

for (const name of VIEWS) {
  test(`no attribute of the ${name} view can crash it or plant markup`, async ({ page, open }) => {
    const view = await open(name === "heatmap" ? "#/heatmap?family={a,b,12}" : `#/${name}`);
    for (const key of await view.evaluate((view) => view.constructor.keys)) {
      const before = await view.getAttribute(key);
      for (const value of JUNK) {
        const busy = await view.evaluate(
          async (view, [key, value]) => {
            view.setAttribute(key, value);
            const deadline = performance.now() + 30_000;
            do await new Promise((resolve) => setTimeout(resolve));
            while (view.ariaBusy === "true" && performance.now() < deadline);
            return view.ariaBusy;
          },
          [key, value],
        );
        expect(busy, `${key}=${value} leaves the view busy`).toBe("false");
        if (value.startsWith("<")) await expect(page.locator("#planted")).toHaveCount(0);
      }
      await view.evaluate(
        (view, [key, value]) =>
          value === null ? view.removeAttribute(key) : view.setAttribute(key, value),
        [key, before],
      );
      await settled(view);
    }
    await expect(view.getByRole("alert")).toHaveCount(0);
  });
}
