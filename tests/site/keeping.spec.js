// What the user had is not lost, and what is shown belongs together.

import { writeLink } from "../../www/ui/link.js";
import { expect, settled, test } from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the front page keeps its step, and typing is one entry of the history", async ({
  page,
  open,
}) => {
  const view = await open("");
  await page.getByLabel("Heap", { exact: true }).focus();
  await expect(button(page, "Play")).toBeVisible();
  await button(page, "Last").click();
  await expect(view).toHaveAttribute("heap", "17");
  await page.getByRole("link", { name: "Help" }).click();
  await page.goBack();
  await expect(view).toHaveAttribute("heap", "17");
  await page.reload();
  await expect(view).toHaveAttribute("heap", "17");

  await page.clock.install();
  for (const text of ["3", "3,5", "3,5,9"]) {
    if (text === "3") await page.getByLabel("Each move takes").fill(text);
    else await page.keyboard.type(text.slice(-2));
    await expect(view).toHaveAttribute("game", text);
    await page.clock.fastForward(5_000);
  }
  await page.getByRole("link", { name: "MEX table", exact: true }).first().click();
  await expect(view).toContainText("The long sequence");
  await expect(view).toHaveAttribute("game", "3,5,9");
  await page.goBack();
  await expect(page.getByText("Who takes the last brick?")).toBeVisible();
  await page.goBack();
  await expect(view).toHaveAttribute("game", "2,4,7");
});

for (const [link, key, first, second] of [
  ["#/mex?game=1,2", "game", "3,5,9", "4"],
  ["#/play?position=nim(1)", "position", "nim(3,5)", "nim(4)"],
  ["#/octal?code=.77", "code", ".137", ".4"],
  ["#/theorem?family={1,b}", "family", "{2,b}", "{3,b}"],
]) {
  test(`at ${link}, Back returns to what a slip was typed over`, async ({ page, site }) => {
    await page.goto(site + link);
    const view = page.locator("#stage > *");
    for (const text of [first, second]) {
      await view.locator(`#${key}`).press("ControlOrMeta+a");
      await page.keyboard.type(text);
      await expect(view).toHaveAttribute(key, text);
    }
    await page.keyboard.type("x");
    await page.goBack();
    await expect(view).toHaveAttribute(key, first);
  });
}

test("a proved guess and the site's public address outlast Back and a reload", async ({
  page,
  open,
}) => {
  const view = await open("#/lab?claim=period > 0&family={1,b} for b=2..40");
  await button(page, "Prove it").first().click();
  await page.getByRole("link", { name: "See the proof" }).click();
  await button(page, "Share").first().click();
  await page.getByLabel("Address of your Bricks site").fill("example.org/bricks");
  await page.goBack();
  await expect(view.locator(".guess .standing")).toHaveText(["proved", "a guess"]);
  await open("#/worksheet?seed=5");
  await expect(page.getByLabel("The students’ links")).toHaveValue(
    /^1\thttps:\/\/example.org\/bricks\/#/,
  );
});

test("a link that is followed while the table steps wins, and opens at its top", async ({
  page,
  open,
}) => {
  const view = await open("#/mex?game=2,4,7&heap=3");
  await page.evaluate(() => {
    scrollTo(0, 300);
    location.hash = "#/mex?game=1,4&heap=2";
    // The old view changes before the browser has told of the new address.
    document.querySelector("bricks-mex").change({ heap: 4 });
  });
  await expect(view).toHaveAttribute("game", "1,4");
  await expect(page).toHaveURL(/game=1,4/);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a long list goes into the link if it packs, and else stays in the browser", async ({
  page,
  context,
  open,
}) => {
  // `fill` would type it line by line.
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  async function paste(lines) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), lines.join("\n"));
    await page.getByRole("textbox").press("ControlOrMeta+a");
    await page.keyboard.press("ControlOrMeta+v");
  }
  const list = (count) =>
    Array.from(
      { length: count },
      (_, n) => `${(n % 23) + 1}, ${((n * 7919) % 41) + 24}, ${n + 70}`,
    );
  const view = await open("#/heatmap?sets=");
  await paste(list(900));
  await expect(page).toHaveURL(/list=e[\w%-]{999}/);
  const packed = new URL(page.url()).hash;
  await paste(list(4_000));
  await expect(view).toContainText("4,000 sets");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("kept in this browser");
  await page.reload();
  await expect(view).toContainText("4,000 sets");

  await expect(await open(packed)).toContainText("900 sets");
  await expect(await open(packed.slice(0, 500))).toContainText("cannot be unpacked");
  await expect(await open("#/heatmap?sets=&list=tab.x")).toContainText(
    "this browser does not have it",
  );
});

test("the pinned table follows its cell, and a slider outlasts a change of axes", async ({
  page,
  open,
}) => {
  const family = "{a,b,c} for c=3..20, b=2..c-1, a=1..b-1";
  const view = await open(writeLink("heatmap", { family, at: "c=9", cell: "37", pin: "2,4,9" }));
  await page.getByLabel("Slide c").fill("7");
  await expect(view).toHaveAttribute("pin", "2,4,7");
  await page.getByLabel("Across").selectOption("b");
  await expect(view).toHaveAttribute("at", "c=7");
});

test("the lab names a counterexample's variables, and shows its slice", async ({ page, open }) => {
  const claim = "period = if b mod 2a = a then 2a else a+b";
  const view = await open(writeLink("lab", { claim, family: "{a,b} for a=1..9, b=1..9" }));
  await expect(view.locator(".cases")).toContainText("a = 3, b = 1");
  await expect(view.locator(".verdict")).toContainText("counted twice");
  await expect(view.locator(".law")).toContainText(
    "Check whether your counterexample is such a set.",
  );

  const family = "{a,b,c} for c=3..20, b=2..c-1, a=1..b-1";
  await open(writeLink("lab", { claim: "preperiod = 0 or c > 9", family }));
  await expect(view).toHaveAttribute("at", "c=7");
  await view.locator(".cases button", { hasText: "{3, 5, 9}" }).click();
  await expect(view).toHaveAttribute("at", "c=9");
  await expect(page.locator(".pinned-cell")).toBeVisible();
});

test("a finger that passes over the table leaves the question as it was", async ({
  page,
  open,
}) => {
  const view = await open("#/mex?game=2,4,7&heap=9&predict=on");
  const cell = view.locator('.column[data-heap="4"]');
  await cell.dispatchEvent("pointerenter", { pointerType: "touch" });
  await expect(view.locator(".sentence")).toContainText("From 4 bricks");
  await view.locator("svg.strip").dispatchEvent("pointerleave", { pointerType: "touch" });
  await expect(view.locator(".sentence")).toContainText("See where the moves lead");
  // Nothing in the view has been clicked.
  await page.keyboard.press("0");
  await expect(view.locator(".sentence")).toContainText("Right.");
});

test("every example of the Help opens without a fault", async ({ page, open }) => {
  await open("#/mex?heap=0");
  await page.getByRole("link", { name: "Help" }).click();
  const links = await page.locator("#topics a").evaluateAll((all) => all.map(({ hash }) => hash));
  expect(links.length).toBeGreaterThan(20);
  for (const link of links) {
    await page.evaluate(async (hash) => {
      location.hash = hash;
      await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    }, link);
    // The lab is busy until its whole gallery is checked.
    if (link.includes("lab"))
      await expect(page.locator(".verdict")).toContainText("741 sets checked");
    else await settled(page.locator("#stage > *"));
    await expect(page.getByRole("alert"), link).toHaveCount(0);
  }
});

test("no seeded input makes a view say NaN, undefined or the like", async ({ host, page }) => {
  await host("");
  const slips = await page.evaluate(async () => {
    let seed = 17;
    const below = (bound) => {
      seed = (seed * 48271) % 2147483647;
      return seed % bound;
    };
    const set = () => Array.from({ length: 1 + below(4) }, () => 1 + below(14)).join(",");
    const code = () => `.${below(8)}${1 + below(7)}`;
    const kinds = [
      ["mex", 30, () => ({ game: set(), heap: "last" })],
      ["mex", 6, () => ({ game: code(), heap: below(30), "max-heaps": 2000 })],
      [
        "play",
        12,
        () => ({ position: `{${set()}}(${below(30)}) + ${code()}(${below(9)})`, solution: "on" }),
      ],
      ["mex", 8, () => ({ game: `${["misere", "all but"][below(2)]} {${set()}}`, heap: "last" })],
      ["mex", 6, () => ({ game: `{k where k mod ${2 + below(4)} = 1}`, heap: below(30) })],
      ["play", 8, () => ({ position: `misere {${set()}}(${below(30)}) + kayles(${below(9)})` })],
      ["worksheet", 6, () => ({ seed: below(999), level: 1 + below(3), side: "key" })],
      [
        "lab",
        4,
        () => ({ claim: `period > ${below(9)}`, family: `{1,b,${9 + below(9)}}`, show: "verdict" }),
      ],
      ["theorem", 6, () => ({ family: `{${1 + below(3)},${4 + below(5)},c}` })],
      ["heatmap", 6, () => ({ family: `{${1 + below(9)},b} for b=1..${2 + below(30)}`, cell: 1 })],
      ["wythoff", 4, () => ({ k: 1 + below(4), step: below(9) })],
      ["word", 4, () => ({ word: `sturmian(sqrt(${[2, 3, 5, 7][below(4)]})/3)`, n: 1 + below(9) })],
    ];
    const found = [];
    for (const [name, count, draw] of kinds) {
      const view = document.createElement(`bricks-${name}`);
      document.body.replaceChildren(view);
      for (let round = 0; round < count; round++) {
        for (const [key, value] of Object.entries(draw())) view.setAttribute(key, value);
        do await new Promise(requestAnimationFrame);
        while (view.ariaBusy === "true");
        const markup = view.shadowRoot.querySelector(".view").outerHTML;
        const slip = /.{0,40}(NaN|undefined|\bnull\b|Infinity|\[object).{0,40}/.exec(markup);
        if (slip) found.push(`${view.outerHTML}: ${slip[0]}`);
      }
    }
    return found;
  });
  expect(slips).toEqual([]);
});
