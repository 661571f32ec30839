// Drags sliders and switches views for MINUTES, and expects memory to stay level.

import { execFileSync } from "node:child_process";
import { expect, SAMPLES, settled, test } from "../site/fixtures.js";

const MINUTES = Number(process.env.MINUTES);
const LINKS = [
  "#/heatmap?family={a,b,c} for c=3..200, a=1..c-1, b=1..c-1",
  "#/mex?game=2,16,61,75,77",
  ...SAMPLES.map(({ link }) => link),
];
/** How much each figure may grow from the second quarter of the run to the last. The first fills caches. */
const SLACK = { heapMB: 2, nodes: 100, listeners: 10, processMB: 60 };

async function useEveryView(page) {
  for (const link of LINKS) {
    await page.evaluate((link) => Object.assign(location, { hash: link }).hash, link);
    await page.locator("#stage .view").first().waitFor();
    await page.waitForTimeout(500);
    // Boxes, not handles: a handle would keep its element alive.
    const boxes = await page
      .locator("input[type=range]")
      .evaluateAll((sliders) => sliders.map((slider) => slider.getBoundingClientRect().toJSON()));
    for (const { x, y, width, height } of boxes) {
      await page.mouse.move(x + 5, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width * Math.random(), y + height / 2, { steps: 25 });
      await page.mouse.up();
    }
  }
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

test("memory stays level", async ({ page, browser, context, open }) => {
  test.setTimeout((MINUTES + 5) * 60_000);
  await page.setViewportSize({ width: 1280, height: 1800 });
  await open("#/mex?game=2,3");
  const [tab, system] = [await context.newCDPSession(page), await browser.newBrowserCDPSession()];
  await tab.send("Performance.enable");
  async function measure() {
    // The same page each time, since where the sliders were left decides how much a view draws.
    await page.evaluate(() => Object.assign(location, { hash: "#/mex?game=2,3" }).hash);
    await expect(await settled(page.locator("#stage > [game='2,3']"))).toContainText("period 5");
    await page.requestGC();
    const { metrics } = await tab.send("Performance.getMetrics");
    const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
    // The workers' wasm memories show only in the size of the process.
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" })
      .trim()
      .split(/\s+/);
    return {
      heapMB: metric("JSHeapUsedSize") / 1e6,
      nodes: metric("Nodes"),
      listeners: metric("JSEventListeners"),
      processMB: Math.max(...sizes) / 1000,
    };
  }

  const samples = [];
  for (const end = Date.now() + MINUTES * 60_000; Date.now() < end || samples.length < 4; ) {
    await useEveryView(page);
    samples.push(await measure());
  }
  const quarter = samples.length >> 2;
  for (const [name, slack] of Object.entries(SLACK)) {
    const [early, late] = [samples.slice(quarter, 2 * quarter), samples.slice(-quarter)].map(
      (part) => median(part.map((sample) => sample[name])),
    );
    console.log(
      `${name}: ${early.toFixed(1)} early, ${late.toFixed(1)} late, in ${samples.length} rounds`,
    );
    expect.soft(late, name).toBeLessThanOrEqual(early + slack);
  }
});
