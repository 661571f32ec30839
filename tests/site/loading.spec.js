// The site's two scripts: a first table from the small one, and the rest when it can be had.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { kilobytes } from "../support.js";
import { expect, filledIn, inProject, settled, test } from "./fixtures.js";

const [TABLE, WHOLE] = [/\/table\.js/, /\/bricks\.js/];
const LINK = "#/mex?game=2,4,7&heap=4";
const hold = (page, script) => new Promise((resolve) => page.route(script, resolve));

for (const link of ["", LINK, `embed.html${LINK}`, "#/mex?game=2,5,4095&heap=4"]) {
  test(`the table at /${link} is drawn after at most 300 kB, and before the rest is asked for`, async ({
    page,
    site,
  }) => {
    const fetched = [];
    page.on(
      "request",
      (request) => request.url().startsWith("http") && fetched.push(request.url()),
    );
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (!document.querySelector("script[src^='bricks.js']")) return;
        window.wasDrawn ??= !!document
          .querySelector("bricks-mex")
          .shadowRoot.querySelector(".strip");
      }).observe(document, { childList: true, subtree: true });
    });
    const held = hold(page, WHOLE);
    await page.goto(site + link, { waitUntil: "commit" });
    await expect(filledIn(page.locator("bricks-mex")).first()).toHaveText("0");
    await expect(page.locator("bricks-mex")).toContainText("has period");
    const route = await held;
    expect(await page.evaluate(() => window.wasDrawn)).toBe(true);
    expect(fetched.filter((url) => !url.startsWith(site))).toEqual([]);
    const names = new Set(
      fetched.map((url) => url.slice(site.length).split("?")[0] || "index.html"),
    );
    names.delete("bricks.js");
    expect([...names].reduce((sum, name) => sum + kilobytes(name), 0)).toBeLessThanOrEqual(300);
    await expect(page.locator("bricks-theorem")).toHaveCount(0);
    await route.continue();
    await settled(page.locator("#stage > *"));
    await expect(page.locator("bricks-theorem")).toHaveCount(link ? 0 : 1);
  });
}

for (const link of ["#/play", "#/mex?game=kayles"]) {
  test(`${link} fetches the whole script alone`, async ({ page, open }) => {
    await open(link);
    await page.getByRole("link", { name: "MEX table", exact: true }).click();
    await expect(page.locator("#stage > bricks-mex")).toContainText("has period");
    await expect(page.locator("script[src^='table.js']")).toHaveCount(0);
  });
}

test("a set with a huge move waits for the whole script, which has its solvers", async ({
  page,
  site,
}) => {
  const held = hold(page, WHOLE);
  await page.goto(`${site}#/mex?game=2,5,10^18&heap=4`, { waitUntil: "commit" });
  const route = await held;
  await expect(page.locator("#download")).toContainText("is loading…");
  await route.continue();
  await expect(filledIn(page.locator("bricks-mex"))).toHaveText([..."00110"]);
  await expect(page.locator("bricks-mex")).toContainText("has period");
});

test.describe("a script that does not arrive", () => {
  test.use({ expectedNoise: /Failed to load resource/ });

  for (const path of [LINK, `embed.html${LINK}`]) {
    test(`gives a message and a retry, and loses nothing, at ${path}`, async ({ page, site }) => {
      const [view, box] = [page.locator("bricks-mex"), page.getByLabel("Each move takes")];
      const retry = () => page.getByRole("button", { name: "Try again" }).click();
      await page.route(TABLE, (route) => route.abort(), { times: 1 });
      await page.route(WHOLE, (route) => route.fulfill({ body: "/* cut short */" }));
      await page.goto(site + path);
      await expect(page.getByRole("alert")).toContainText("Bricks could not be downloaded");
      await retry();
      await expect(page.getByRole("alert")).toContainText("The rest of Bricks could not be");
      await box.fill("3,5,9");
      await expect(view).toContainText("preperiod 14");
      await box.fill("kayles");
      const held = hold(page, WHOLE);
      await retry();
      await expect(page.locator("#download")).toHaveText("The rest of Bricks is loading…");
      await (await held).continue();
      await expect(view).toContainText("period 12");
      await expect(page.locator("#download")).toBeEmpty();
      await page.getByLabel("The game").fill("2,0");
      await expect(view.getByRole("alert").locator("mark")).toHaveText("0");
    });
  }
});

test("a script from a later deployment is not used, and a reload keeps the state", async ({
  page,
  site,
}) => {
  const [, build] = readFileSync(inProject("dist/site/index.html"), "utf8").match(/\?v=(\w+)/);
  const body = readFileSync(inProject("dist/site/bricks.js"), "utf8").replaceAll(build, "later");
  await page.route(WHOLE, (route) => route.fulfill({ body }), { times: 1 });
  await page.goto(site + LINK);
  await expect(page.getByRole("alert")).toContainText("has been updated");
  expect(await page.evaluate(() => customElements.get("bricks-play"))).toBeUndefined();
  await page.getByRole("button", { name: "Forward" }).click();
  await expect(filledIn(page.locator("bricks-mex"))).toHaveText([..."001122"]);
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("region", { name: "Theorems that apply" })).toBeVisible();
  await expect(filledIn(page.locator("bricks-mex"))).toHaveText([..."001122"]);
});

test("a slow script does not bring back the view that was left", async ({ page, site }) => {
  const held = hold(page, WHOLE);
  await page.goto(`${site}#/mex?game=2,3&heap=4`, { waitUntil: "domcontentloaded" });
  const route = await held;
  await page.getByRole("link", { name: "Heatmap", exact: true }).click();
  await page.goBack({ waitUntil: "commit" });
  await route.continue();
  await expect(await settled(page.locator("#stage > *"))).toContainText("period 5");
  await expect(page.locator("bricks-heatmap")).toHaveCount(0);
});

test("embed.html takes both scripts from a disk, and in a sandbox on another origin", async ({
  page,
  site,
  host,
}) => {
  const link = "embed.html#/mex?game=2,3";
  await page.goto(`${pathToFileURL(inProject("dist/site"))}/${link}`);
  await expect(page.locator("bricks-mex")).toContainText("the sum of the two");
  const elsewhere = site.replace("127.0.0.1", "localhost");
  await host(
    `<iframe sandbox="allow-scripts" src="${elsewhere}${link}" width="900" height="700"></iframe>`,
  );
  await expect(page.frameLocator("iframe").locator("bricks-mex")).toContainText(
    "the sum of the two",
  );
});
