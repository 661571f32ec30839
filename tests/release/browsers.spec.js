// A smoke test of every view, on the site and from the single script, in three engines.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { bricks, expect, inProject, SAMPLES, test } from "../site/fixtures.js";
import { ENGINES, withBrowser } from "./webdriver.js";

const PAGE_DOWN = "\uE00F";

/** Runs in the page: scrolls to a view, and gives its text, or its first alert. */
function read(selector) {
  const view = document.querySelector(selector);
  view?.scrollIntoView({ block: "nearest" });
  const textOf = (node) =>
    (node.shadowRoot ?? node).childNodes.length > 0
      ? [...(node.shadowRoot ?? node).childNodes].map(textOf).join("")
      : node.nodeType === Node.TEXT_NODE
        ? node.data
        : "";
  const alert = view?.shadowRoot?.querySelector("[role=alert]");
  return alert ? `alert: ${textOf(alert)}` : view && textOf(view).replace(/\s+/g, " ");
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, async ({ site }, info) => {
    test.slow();
    await withBrowser(engine, async (browser) => {
      const expectText = (selector, text) =>
        expect.poll(() => browser.evaluate(read, selector), { timeout: 60_000 }).toContain(text);
      const keep = async (name) =>
        writeFileSync(info.outputPath(`${name}.png`), await browser.screenshot());

      for (const { tag, link, shows } of SAMPLES) {
        await browser.goto(site + link);
        await expectText(`#stage > ${tag}`, shows);
        await keep(tag);
      }
      await browser.goto(`${site}embed.html${SAMPLES[0].link}`);
      await expectText(SAMPLES[0].tag, SAMPLES[0].shows);
      await browser.evaluate(() => document.querySelector("bricks-mex").share());
      await expectText(SAMPLES[0].tag, "Share this view");
      await keep("share");

      const file = info.outputPath("host.html");
      const script = `<script src="${pathToFileURL(inProject("dist/site/bricks.js"))}"></script>`;
      writeFileSync(
        file,
        `<!doctype html>${script}${SAMPLES.map(({ markup }) => markup).join("")}`,
      );
      await browser.goto(pathToFileURL(file).href);
      for (const { tag, shows } of SAMPLES) await expectText(tag, shows);
      const sweep = async () =>
        (await (await window.Bricks.load()).sweep("sets with max 16", { summary: true })).longest
          .period;
      const native = JSON.parse(bricks(["sweep", "sets with max 16", "--summary", "--json"]));
      expect(await browser.evaluate(sweep)).toBe(native.longest.period);

      await browser.goto(
        `${pathToFileURL(inProject("dist/site/lectures/offline/pick-up-bricks.html"))}#/6`,
      );
      const table = ".present bricks-mex[aria-busy=false]";
      await expectText(table, "With 0 bricks");
      for (let step = 0; step < 4; step++) await browser.press(PAGE_DOWN);
      await expectText(table, "From 4 bricks");
      await keep("lecture");
    });
  });
}
