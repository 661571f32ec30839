// The elements in other people's pages.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  asWordedNow,
  expect,
  expectAccessible,
  filledIn,
  inProject,
  SAMPLES,
  settled,
  stored,
  test,
} from "./fixtures.js";

const EVERY_VIEW = SAMPLES.map(({ markup }) => markup).join("");
const TABLE = `<bricks-mex game="2,3" heap="4"></bricks-mex>`;
const FAR = `<div style="height: 5000px"></div>`;

async function expectEveryView(frame) {
  for (const { tag, shows } of SAMPLES) {
    const view = frame.locator(`body > ${tag}`);
    await view.scrollIntoViewIfNeeded();
    await expect(view).toContainText(shows);
  }
}

/** Counts the calls to workers in `window.calls`. */
function countCalls() {
  const send = Worker.prototype.postMessage;
  window.calls = 0;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.type === "call") window.calls++;
    return send.call(this, message, ...rest);
  };
}

/** Waits until `read` gives the same for a second, which running work or a playing table never does. */
async function expectStill(page, read) {
  await expect(async () => {
    const before = await read();
    await page.waitForTimeout(1000);
    expect(await read()).toBe(before);
  }).toPass({ timeout: 15_000 });
}

test("one script runs every element from a file with no network", async ({
  page,
  context,
}, info) => {
  const path = info.outputPath("host.html");
  writeFileSync(
    path,
    `<script src="${pathToFileURL(inProject("dist/site/bricks.js"))}"></script>${EVERY_VIEW}`,
  );
  await context.setOffline(true);
  await page.goto(pathToFileURL(path).href);
  // The host names no encoding.
  await expect(page.locator(".arc text").first()).toHaveText("−7");
  await expectEveryView(page);
  expect(page.workers().length).toBeGreaterThan(0);
  const values = await page.evaluate(async () =>
    (await window.Bricks.load()).values("2,3", { count: 5 }),
  );
  expect(values).toEqual([0, 0, 1, 1, 2]);
});

test("the script runs from another origin, and twice over", async ({ page, site, host }) => {
  const elsewhere = `${site.replace("127.0.0.1", "localhost")}host.html`;
  await host(`<script src="${site}bricks.js"></script>${EVERY_VIEW}`);
  await expectEveryView(page);
  await page.route("http://localhost:*/**/bricks.js", (route) => route.fulfill({ body: "" }));
  await page.goto(elsewhere);
  await expectEveryView(page);
});

test("the elements run in a sandbox, and Share still opens", async ({ page, host, publish }) => {
  publish("inner.html", `<script src="bricks.js"></script>${EVERY_VIEW}`);
  await host(
    `<iframe sandbox="allow-scripts" src="inner.html" width="1000" height="800"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await expectEveryView(frame);
  await frame.getByRole("button", { name: "Share" }).first().click();
  await expect(frame.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(
    /#\/mex\?game=2,4,7/,
  );
});

test.describe("under a Content Security Policy", () => {
  test.use({ expectedNoise: /worker|WebAssembly/i });

  test("the work moves to the main thread where workers are forbidden", async ({ page, host }) => {
    await host(EVERY_VIEW, { "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'" });
    await expectEveryView(page);
    expect(page.workers()).toEqual([]);
  });

  test("every element says so where wasm is forbidden", async ({ page, host }) => {
    await host(EVERY_VIEW, { "content-security-policy": "default-src 'self'" });
    for (const { tag } of SAMPLES) {
      await page.locator(tag).scrollIntoViewIfNeeded();
      await expect(page.locator(tag).getByRole("alert").first()).toContainText(
        "WebAssembly is blocked",
      );
    }
  });
});

test("an element tells of changes, obeys its attributes, and leaves the address and keys alone", async ({
  page,
  host,
}) => {
  await host(
    `${TABLE}<script>heard = []; addEventListener("keydown", (event) => heard.push(event.key))</script>`,
  );
  const [view, address] = [await settled(page.locator("bricks-mex")), page.url()];
  await page.keyboard.press("ArrowRight");
  const changed = page.evaluate(
    () =>
      new Promise((resolve) => addEventListener("bricks-change", (event) => resolve(event.detail))),
  );
  await page.getByRole("button", { name: "Forward" }).click();
  expect(await changed).toEqual({ state: { game: "2,3", heap: "5" }, changed: ["heap"] });
  for (const key of ["ArrowRight", "x"]) await page.keyboard.press(key);
  await expect(view).toHaveAttribute("heap", "6");
  expect(await page.evaluate(() => window.heard)).toEqual(["ArrowRight", "x"]);
  await view.evaluate((view) => view.setAttribute("game", "2,4,7"));
  await expect(view).toContainText("preperiod 8");
  expect(page.url()).toBe(address);
  expect(
    await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
  ).toBe(0);
});

test("twenty elements share one engine, start when seen, and free it when removed", async ({
  page,
  host,
}) => {
  const tables = Array.from(
    { length: 20 },
    (_, index) => `<bricks-mex game="${index + 2},${index + 3}" show="result table"></bricks-mex>`,
  );
  await host(tables.join(""));
  const views = page.locator("bricks-mex");
  await settled(views.first());
  await expect(views.last().locator(".view")).toHaveCount(0);
  for (const [index, view] of (await views.all()).entries()) {
    await view.scrollIntoViewIfNeeded();
    await expect(view).toContainText(`period ${2 * index + 5}`);
  }
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers()).toEqual([]);
  await page.evaluate((table) => document.body.insertAdjacentHTML("beforeend", table), TABLE);
  await expect(views).toContainText("period 5");
});

test("a removed element can be collected", async ({ page, host }) => {
  await host("<body>");
  const show = (markup) =>
    page.evaluate(async (markup) => {
      document.body.innerHTML = markup;
      const view = document.body.firstChild;
      window.views = [...(window.views ?? []), new WeakRef(view)];
      while (view.ariaBusy !== "false") await new Promise(requestAnimationFrame);
    }, markup);
  for (const { markup } of [...SAMPLES, SAMPLES[0]]) await show(markup);
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => window.views.flatMap((view) => view.deref()?.localName ?? []));
  };
  await expect.poll(alive).toEqual([SAMPLES[0].tag]);
});

test("a playing table pauses while it is hidden", async ({ page, host }) => {
  await host(
    `<bricks-mex game="2,16,61,75,77" speed="16" autoplay show="table"></bricks-mex>${FAR}`,
  );
  const view = page.locator("bricks-mex");
  const heap = async () => Number(await view.getAttribute("heap"));
  const ways = [
    (isHidden) => scrollTo(0, isHidden ? 5000 : 0),
    (isHidden) => document.querySelector("bricks-mex").toggleAttribute("hidden", isHidden),
  ];
  await expect.poll(heap).toBeGreaterThan(2);
  for (const hide of ways) {
    await page.evaluate(hide, true);
    await expectStill(page, heap);
    const paused = await heap();
    await page.evaluate(hide, false);
    await expect.poll(heap).toBeGreaterThan(paused + 2);
  }
});

test("a sweep stops while it is out of sight, and goes on when seen", async ({ page, host }) => {
  await page.addInitScript(countCalls);
  await host(
    `<bricks-heatmap family="{a,b,c,2000} for c=1999..1999, a=1..1998, b=1..1998"></bricks-heatmap>${FAR}`,
  );
  const calls = () => page.evaluate(() => window.calls);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.evaluate(() => scrollTo(0, 5000));
  await expectStill(page, calls);
  const paused = await calls();
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(calls).toBeGreaterThan(paused + 5);
});

test("a host's styles change nothing inside", async ({ page, host }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await host(`<body style="margin: 0">${TABLE.replace(">", ' theme="light">')}`);
  const view = await settled(page.locator("bricks-mex"));
  const before = await view.locator(".table").screenshot();
  await page.addStyleTag({
    content: `* { font: italic 40px/4 cursive !important; color: lime !important; letter-spacing: 9px; padding: 0;
      text-align: right; text-transform: uppercase; box-sizing: content-box; direction: rtl; background: red }
      button, input, svg, p, .view { display: none !important } body { display: flex }`,
  });
  expect((await view.locator(".table").screenshot()).equals(before)).toBe(true);
});

test("a view matches its host's theme, unless its attributes say otherwise", async ({
  page,
  host,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await host(
    `<style>.night { color: oklch(95% 0 0) }</style><bricks-heatmap family="{a,b,9}" pin="2,3"></bricks-heatmap>`,
  );
  const [view, inner] = [page.locator("bricks-heatmap"), await settled(page.locator("bricks-mex"))];
  const set = (name, value) =>
    view.evaluate((view, pair) => view.setAttribute(...pair), [name, value]);
  await expect(inner).toHaveCSS("color-scheme", "light");
  await page.evaluate(() => document.body.classList.add("night"));
  await expect(inner).toHaveCSS("color-scheme", "dark");
  await set("theme", "light");
  await expect(inner).toHaveCSS("color-scheme", "light");
  await set("theme", "system");
  await expect(inner).toHaveCSS("color-scheme", "dark");
  await set("size", "projector");
  await expect(view).toHaveCSS("font-size", "24px");
  await set("style", "--bricks-accent: rgb(1, 2, 3)");
  await expect(inner.getByRole("button", { name: "Play" })).toHaveCSS(
    "background-color",
    "rgb(1, 2, 3)",
  );
});

test("`controls` chooses the controls, and a slip in it is reported", async ({ page, host }) => {
  await host(TABLE);
  const view = await settled(page.locator("bricks-mex"));
  const controls = [
    view.getByLabel("Each move takes"),
    view.getByRole("button", { name: "Forward" }),
    view.getByLabel("Speed"),
    view.getByRole("button", { name: "Share" }),
  ];
  for (const [value, shown] of [
    ["none", [false, false, false, false]],
    ["steps, share", [false, true, false, true]],
    ["input", [true, false, false, false]],
    ["stpes", [true, true, true, true]],
  ]) {
    await view.evaluate((view, value) => view.setAttribute("controls", value), value);
    await settled(view);
    expect(await Promise.all(controls.map((control) => control.isVisible()))).toEqual(shown);
  }
  await expect(view.getByRole("alert")).toContainText("“controls=stpes” was ignored");
});

test("a view links to the site only where the page names one", async ({ page, host }) => {
  const map = `<bricks-heatmap family="{a,b,9}" pin="2,3"></bricks-heatmap>`;
  await host(map);
  await expect(page.locator("bricks-mex")).toContainText("period 5");
  await expect(page.getByRole("link")).toHaveCount(0);
  await host(`<meta name="bricks-site" content="https://example.org/bricks">${map}`);
  await expect(page.getByRole("link", { name: "Open in the MEX view" })).toHaveAttribute(
    "href",
    "https://example.org/bricks/#/mex?game=2,3&heap=0",
  );
});

test("`first` and `last` bound the steps", async ({ page, host }) => {
  await host(`<bricks-mex game="2,3" first="3" last="11" speed="16" autoplay></bricks-mex>`);
  const view = page.locator("bricks-mex");
  await expect(filledIn(view)).toHaveText([..."001120011200"]);
  await expect(view.getByRole("button", { name: "Play" })).toBeVisible();
  await expect(view.getByRole("button", { name: "Forward" })).toBeDisabled();
  await view.getByRole("button", { name: "First" }).click();
  await expect(filledIn(view)).toHaveText([..."0011"]);
  await expect(view.getByRole("button", { name: "Back" })).toBeDisabled();
});

test("a heatmap with autoplay runs its film to the end", async ({ page, host }) => {
  await host(
    `<bricks-heatmap family="{a,b,c} for c=4..7, a=1..c-1, b=1..c-1" at="c=4" autoplay></bricks-heatmap>`,
  );
  await expect(page.locator("bricks-heatmap")).toHaveAttribute("at", "c=7");
  await expect(page.getByRole("button", { name: "Play c" })).toBeVisible();
});

// Whatever a teacher once pasted must work in every later release.
for (const { snippet, shows, hides = [] } of stored("snippets")) {
  test(`a stored snippet works: ${snippet}`, async ({ page, publish }) => {
    await page.goto(publish("host.html", `<!doctype html>${snippet}`));
    const frame = snippet.includes("<iframe") ? page.frameLocator("iframe") : page;
    const view = await settled(frame.locator("[aria-busy]").first());
    for (const text of shows) await expect(view).toContainText(asWordedNow(text));
    const onShow = (text) => view.getByText(text).filter({ visible: true });
    for (const text of hides) await expect(onShow(text)).toHaveCount(0);
    await expect(view.getByRole("alert")).toHaveCount(0);
    // Text that the view never has would be hidden too.
    await view.evaluate((view) => {
      for (const setting of ["show", "controls", "predict"]) view.removeAttribute(setting);
    });
    for (const text of hides) await expect(onShow(text)).not.toHaveCount(0);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ page, site, open }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const link of [
      "mex?game=2,4,7&heap=17",
      "heatmap?family=sets with max 1..6&pin=2,3",
      "heatmap?sets=2,3%0A0",
      "mex?game=2,3&heap=4&predict&guess=1",
    ]) {
      await open(`#/${link}`);
      await expectAccessible(page);
    }
    await page.getByRole("button", { name: "Share" }).click();
    await expectAccessible(page);
    await page.goto(`${site}lectures/index.html`);
    await expectAccessible(page);
    await page.goto(`${site}embed.html#/mex?theme=${colorScheme}`);
    await settled(page.locator("bricks-mex"));
    await expectAccessible(page);
  });
}
