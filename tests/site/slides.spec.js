// The elements in real reveal.js decks, driven as a speaker drives them.

import { pathToFileURL } from "node:url";
import { DECKS, LECTURES, press, slideNumber, TABLE } from "./decks.js";
import { expect, expectAccessible, filledIn, inProject, settled, test } from "./fixtures.js";

/** How many colours a canvas holds: one, if it is blank. */
const colorsIn = (canvas) =>
  canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });

for (const [version, inDeck] of Object.entries(DECKS)) {
  inDeck.describe(`reveal.js ${version}`, () => {
    inDeck("a finger that drags a map does not change the slide", async ({ page, deck }) => {
      await deck([`<bricks-heatmap family="{a,b,60}" zoom="4" center="30,30"></bricks-heatmap>`]);
      const view = await settled(page.locator("bricks-heatmap"));
      const { x, y } = await view.locator("canvas.map").boundingBox();
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x: x + 300, y: y + 100 });
      for (const left of [250, 200, 100]) await touch("touchMove", { x: x + left, y: y + 100 });
      await touch("touchEnd");
      await expect(view).toHaveAttribute("center", /^3[3-9].*,30$/);
      expect(await slideNumber(page)).toBe(1);
    });

    inDeck("a view waits for its slide", async ({ page, deck }) => {
      const table = TABLE.replace(">", ' clicker="off">');
      // A slide that fades in waits where the present one is, and so is on screen all along.
      await deck([table, table], "?transition=fade#/1");
      const [present, next] = await page.locator("bricks-mex").all();
      await expect(await settled(present)).toContainText("period 5");
      await expect(next).toBeInViewport();
      await expect(next.locator(".view")).toHaveCount(0);
      await press(page, "PageDown");
      await expect(next).toContainText("period 5");
    });

    inDeck(
      "the clicker steps through the table, on to the next slide, and back",
      async ({ page, deck }) => {
        await deck([TABLE], "");
        const view = page.locator("bricks-mex");
        await press(page, "PageDown");
        await expect(await settled(view)).toContainText("period 5");
        await expect(view).toBeInViewport({ ratio: 1 });
        await press(page, "PageDown", 4);
        await expect(filledIn(view)).toHaveText([..."00112"]);
        await press(page, "PageUp");
        await expect(filledIn(view)).toHaveText([..."0011"]);
        await press(page, "ArrowRight", 4);
        await expect(filledIn(view)).toHaveText([..."00112001"]);
        expect(await slideNumber(page)).toBe(1);
        await press(page, "PageDown");
        expect(await slideNumber(page)).toBe(2);
        await press(page, "PageUp", 8);
        await expect(filledIn(view)).toHaveText(["0"]);
        await press(page, "PageUp");
        expect(await slideNumber(page)).toBe(0);
      },
    );

    inDeck(
      "the clicker goes on from a step made by hand, wherever the focus is",
      async ({ page, deck }) => {
        await deck([TABLE.replace(">", ' show="game table">')]);
        const view = await settled(page.locator("bricks-mex"));
        await view.getByLabel("Each move takes").press("Space");
        await view.getByLabel("Each move takes").fill("1,2");
        await expect(view).toHaveAttribute("game", "1,2");
        await view.getByRole("button", { name: "First" }).click({ force: true });
        await view.getByRole("button", { name: "Forward" }).click();
        await expect(filledIn(await settled(view))).toHaveText([..."01"]);
        await press(page, "ArrowRight");
        await view.getByLabel("Each move takes").focus();
        await press(page, "PageDown", 2);
        await expect(filledIn(view)).toHaveText([..."01201"]);
        await press(page, "PageDown");
        expect(await slideNumber(page)).toBe(2);
      },
    );

    inDeck("steps keep their place among a slide's own fragments", async ({ page, deck }) => {
      await deck([
        `<p class="fragment">A</p><bricks-mex game="2,3" heap="3" last="4" predict></bricks-mex><p class="fragment">B</p>`,
      ]);
      const view = await settled(page.locator("bricks-mex"));
      const shown = () => page.locator("p.fragment.visible").allTextContents();
      for (const [texts, nimbers] of [
        ["A", "001"],
        ["A", "0011"],
        ["A", "0011"],
        ["A", "00112"],
        ["AB", "00112"],
      ]) {
        await press(page, "PageDown");
        await expect(filledIn(await settled(view))).toHaveText([...nimbers]);
        expect(await shown()).toEqual([...texts]);
      }
      await page.evaluate(() => window.Reveal.navigateFragment(-1));
      await expect(filledIn(view)).toHaveText([..."001"]);
    });

    inDeck(
      "a table first reached backwards is complete, and one can opt out",
      async ({ page, deck }) => {
        await deck([TABLE.replace(">", ' clicker="off">'), TABLE], "#/3");
        await press(page, "PageUp");
        await expect(filledIn(await settled(page.locator("bricks-mex").last()))).toHaveText([
          ..."00112001",
        ]);
        await settled(page.locator("bricks-mex").last());
        await press(page, "PageUp", 8);
        await expect(filledIn(await settled(page.locator("bricks-mex").first()))).toHaveText(["0"]);
        await press(page, "PageUp");
        expect(await slideNumber(page)).toBe(0);
      },
    );

    inDeck("pointing is right on a scaled slide, and the map is sharp", async ({ page, deck }) => {
      await page.setViewportSize({ width: 2400, height: 1500 });
      await deck([`<bricks-heatmap family="{a,b,40} for a=1..20, b=1..20"></bricks-heatmap>`]);
      const map = (await settled(page.locator("bricks-heatmap"))).locator("canvas.map");
      expect(await page.evaluate(() => window.Reveal.getScale())).toBeGreaterThan(1.9);
      const { x, y, width } = await map.boundingBox();
      await page.mouse.click(x + width - 20, y + 10);
      await expect(page.locator("bricks-heatmap")).toHaveAttribute("cell", "399");
      expect(await map.evaluate((canvas) => canvas.width)).toBeGreaterThan(width - 2);
    });

    inDeck(
      "an iframe with the focus takes the clicker's steps, and then hands it back",
      async ({ page, deck }) => {
        await deck(
          [
            `<iframe src="embed.html#/mex?game=2,3&heap=5&show=table" width="900" height="600"></iframe>`,
          ],
          "",
        );
        const view = page.frameLocator("iframe").locator("bricks-mex");
        await view.waitFor({ state: "attached" });
        await press(page, "PageDown");
        await (await settled(view)).getByRole("button", { name: "Forward" }).click();
        await press(page, "PageDown");
        await expect(filledIn(await settled(view))).toHaveText([..."00112001"]);
        await press(page, "PageDown");
        await expect.poll(() => slideNumber(page)).toBe(2);
      },
    );

    inDeck("PDF export shows tables and maps, on every copy of a slide", async ({ page, deck }) => {
      await deck(
        [TABLE, `<bricks-heatmap family="{a,b,30}"></bricks-heatmap><p class="fragment">A</p>`],
        "?print-pdf",
      );
      await expect(page.locator(".pdf-page")).toHaveCount(5);
      await expect(filledIn(page.locator("bricks-mex"))).toHaveText([..."00112001"]);
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      await expect(page.locator("canvas.map")).toHaveCount(2);
      for (const canvas of await page.locator("canvas.map").all())
        expect(await colorsIn(canvas)).toBeGreaterThan(20);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(5);
      expect(pdf.includes("/Subtype /Image")).toBe(true);
      for (const view of await page.locator("[aria-busy]").all()) {
        const overflow = (view) =>
          view.getBoundingClientRect().bottom -
          view.closest(".pdf-page").getBoundingClientRect().bottom;
        expect(await view.evaluate(overflow)).toBeLessThanOrEqual(0);
      }
    });
  });
}

for (const name of LECTURES) {
  test(`the clicker gets through ${name}, saved as one file, and every slide fits`, async ({
    page,
    context,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await context.setOffline(true);
    const requests = [];
    page.on(
      "request",
      (request) => /^(file|http)/.test(request.url()) && requests.push(request.url()),
    );
    await page.goto(
      `${pathToFileURL(inProject(`dist/site/lectures/offline/${name}`))}?transition=none`,
    );
    await page.addStyleTag({ content: ".fragment { transition: none !important }" });
    const slide = page.locator(".slides > .present");
    const busy = slide.locator(
      "[aria-busy=true]:not(.fragment:not(.visible), .fragment:not(.visible) *)",
    );
    const count = await page.locator(".slides > section").count();
    for (let number = 0; number < count; number++) {
      expect(await slideNumber(page)).toBe(number);
      for (;;) {
        await expect(busy).toHaveCount(0, { timeout: 60_000 });
        const smallest = (figures) => Math.min(...figures.map(({ style }) => style.scale || 1));
        await expect
          .poll(() => slide.locator(".view").evaluateAll(smallest), `slide ${number + 1}`)
          .toBeGreaterThan(0.7);
        if (!(await page.evaluate(() => window.Reveal.availableFragments().next))) break;
        await press(page, "PageDown");
      }
      await expect(slide.getByRole("alert")).toHaveCount(0);
      expect(
        await slide.evaluate((slide) => slide.scrollHeight),
        `slide ${number + 1}`,
      ).toBeLessThanOrEqual(720);
      if (number % 4 === 1) await expectAccessible(page);
      await press(page, "PageDown");
    }
    expect(requests).toHaveLength(1);
  });
}
