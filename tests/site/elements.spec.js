import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, inProject, test } from "./fixtures.js";

const VIEWS = `<bricks-mex game="2,3" heap="4"></bricks-mex><bricks-heatmap family="{a,b,9}"></bricks-heatmap>`;

async function expectBothViews(page) {
  await expect(page.locator("bricks-mex")).toContainText("period 5");
  await page.locator("bricks-heatmap").scrollIntoViewIfNeeded();
  await expect(page.locator("bricks-heatmap")).toContainText("28 sets");
  await page.locator("bricks-mex").scrollIntoViewIfNeeded();
}

async function hostWithPolicy(page, site, policy) {
  const body = `<script src="bricks.js"></script><link rel="icon" href="logo.svg">${VIEWS}`;
  await page.route("**/host.html", (route) =>
    route.fulfill({
      body,
      contentType: "text/html",
      headers: { "content-security-policy": policy },
    }),
  );
  await page.goto(`${site}host.html`);
}

test("one script runs the elements from a file, and leaves the address alone", async ({
  page,
}, info) => {
  const path = info.outputPath("host.html");
  writeFileSync(
    path,
    `<script src="${pathToFileURL(inProject("dist/site/bricks.js"))}"></script>${VIEWS}`,
  );
  await page.goto(pathToFileURL(path).href);
  await expectBothViews(page);
  // The host names no encoding.
  await expect(page.locator(".arc text")).toHaveText(["−3", "−2"]);
  expect(page.workers().length).toBeGreaterThan(0);
  const changed = page.evaluate(
    () =>
      new Promise((resolve) => addEventListener("bricks-change", (event) => resolve(event.detail))),
  );
  await page.getByRole("button", { name: "Forward" }).click();
  expect(await changed).toEqual({ state: { game: "2,3", heap: "5" }, changed: ["heap"] });
  expect(page.url()).toBe(pathToFileURL(path).href);
  await page.locator("bricks-mex").evaluate((view) => view.setAttribute("game", "2,4,7"));
  await expect(page.locator("bricks-mex")).toContainText("preperiod 8");
  expect(
    await page.evaluate(async () => (await window.Bricks.load()).values("2,3", { count: 5 })),
  ).toEqual([0, 0, 1, 1, 2]);
});

test.describe("under a Content Security Policy", () => {
  test.use({ expectedNoise: /worker|WebAssembly/i });

  test("the work moves to the main thread where workers are forbidden", async ({ page, site }) => {
    await hostWithPolicy(page, site, "default-src 'self' 'wasm-unsafe-eval'");
    await expectBothViews(page);
  });

  test("the elements say so where wasm is forbidden", async ({ page, site }) => {
    await hostWithPolicy(page, site, "default-src 'self'");
    await expect(page.getByRole("alert")).toContainText([
      "WebAssembly is blocked",
      "WebAssembly is blocked",
    ]);
  });
});

test("a worker that fails is replaced, and the result is whole", async ({ page, site }) => {
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    window.tiles = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.name !== "survey" || ++window.tiles !== 3) return send.call(this, message);
      this.terminate();
      setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "killed" })));
    };
  });
  await page.goto(`${site}#/heatmap?family={a,b,256}`);
  await expect(page.locator("bricks-heatmap")).toContainText("32,385 sets, every period proved");
  expect(await page.evaluate(() => window.tiles)).toBeGreaterThan(3);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const link of [
      "mex?game=2,4,7&heap=17",
      "heatmap?family=sets with max 1..6&pin=2,3",
      "heatmap?sets=2,3%0A0",
    ]) {
      await open(`#/${link}`);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${link}: ${id} at ${nodes[0].html}`)).toEqual([]);
    }
  });
}
