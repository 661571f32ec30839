// Whatever is saved or shared belongs wholly to one input and its result, however early it is asked for.

import { readFileSync } from "node:fs";
import { bricks, expect, settled, test } from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name });

async function saved(page, ask) {
  const [download] = await Promise.all([page.waitForEvent("download"), ask()]);
  return readFileSync(await download.path());
}

/** Fills a box and presses a button at once, so that no answer of the engine can come between. */
const typeAndPress = (view, box, text, label) =>
  view.evaluate(
    ({ shadowRoot }, [box, value, label]) => {
      const input = Object.assign(shadowRoot.querySelector(box), { value });
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
      [...shadowRoot.querySelectorAll("button")].find((each) => each.textContent === label).click();
    },
    [box, text, label],
  );

// Every frame has the same size, so the picture of one would fit the axes of another.
const FILM = "{a,b,c} for c=150..400, a=1..70, b=71..140";
const frameOf = (c) => FILM.replace("150..400", `${c}..${c}`);
const sorted = (csv) => csv.toString().split("\n").sort();

test("a CSV saved while the film plays is of one frame, on which it stops", async ({
  page,
  open,
}) => {
  const view = await open(`#/heatmap?family=${FILM}&at=c=150`);
  await button(page, "Play c").click();
  await expect(view).not.toHaveAttribute("at", /c=15[01]/);
  const csv = await saved(page, () => button(page, "Save CSV").click());
  await expect(button(page, "Play c")).toBeVisible();
  const c = await (await settled(view)).getByLabel("Value of c").inputValue();
  expect(sorted(csv)).toEqual(sorted(bricks(["sweep", frameOf(c)])));
});

test("a CSV is whole though the input changes while it is written", async ({ page, open }) => {
  const family = "{a,b,c} for c=530..531, a=1..260, b=261..520";
  const view = await open(`#/heatmap?family=${family}&at=c=530`);
  const csv = await saved(page, () =>
    view.evaluate(async (view) => {
      [...view.shadowRoot.querySelectorAll("button")]
        .find((each) => each.textContent === "Save CSV")
        .click();
      await view.updateComplete;
      view.setAttribute("at", "c=531");
    }),
  );
  expect(sorted(csv)).toEqual(sorted(bricks(["sweep", family.replace("..531", "..530")])));
});

for (const [what, box, text] of [
  ["a value", '[aria-label="Value of c"]', "333"],
  ["a family", "#family", FILM.replace("{a,b,c}", "{a,b,c+1}")],
]) {
  test(`files saved just after typing ${what} are those saved later`, async ({ page, open }) => {
    for (const label of ["Save PNG", "Save CSV"]) {
      const view = await open(`#/heatmap?family=${FILM}&at=c=150`);
      await page.evaluate(() => document.fonts.ready);
      const save = () => saved(page, () => button(page, label).click());
      const before = await save();
      const early = await saved(page, () => typeAndPress(view, box, text, label));
      await settled(view);
      expect([early.equals(before), early.equals(await save())]).toEqual([false, true]);
    }
  });
}

test("a CSV saved just after editing a list is of the new list", async ({ page, open }) => {
  const view = await open("#/heatmap?sets=2,3");
  const csv = await saved(page, () => typeAndPress(view, "textarea", "2,4,7", "Save CSV"));
  expect(csv.toString()).toBe(bricks(["sweep", "--sets", "-"], "2,4,7"));
});

test("Share opened just after typing a game has its link, table and picture", async ({
  page,
  open,
}) => {
  const view = await open("#/mex?game=2,3&heap=4&speed=0.5");
  await typeAndPress(view, "#game", "1,6", "Share");
  const svg = (await saved(page, () => button(page, "Save SVG of this step").click())).toString();
  expect(svg).toContain("The nimbers of {1, 6}");
  expect(svg.match(/(?<=>)−\d/g)).toContain("−6");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/game=1,6&heap=0/);
  await button(page, "Copy Markdown").click();
  await expect(page.getByRole("textbox", { name: "Markdown" })).toHaveValue(
    /of \{1, 6\}.*nimber \| 0 \| 1 \| 0 \| 1 \| 0 \| 1 \| 2 /s,
  );
});

for (const [link, box, text, shared] of [
  [
    "#/lab?claim=period=2&family={a,b} for b=2..4",
    "#claim",
    "period > 1",
    /claim=period%20%3E%201/,
  ],
  ["#/octal?code=.77", "#code", ".137", /code=\.137/],
]) {
  test(`Share opened just after typing at ${link} is of what was typed`, async ({ page, site }) => {
    await page.goto(site + link);
    const view = page.locator("#stage > *");
    await expect(view.locator(box)).toBeVisible();
    await typeAndPress(view, box, text, "Share");
    await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(shared);
  });
}
