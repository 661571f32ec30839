// A box is read as it stands, or refused beside it.

import { expect, settled, test } from "./fixtures.js";

async function enter(box, text) {
  await box.fill(text);
  await box.press("Enter");
}

/** A link, and for each of its boxes a number in the notation and what that makes of the state. */
const BOXES = {
  "#/mex?game=2,4,7&heap=3": [
    ["Heap", "10^20", { heap: "100000000000000000000" }],
    ["Row width", "1,000", { columns: "1000" }],
  ],
  "#/mex?game=1..20&heap=12&predict": [["The nimber of 12", "2^3", { guess: "8" }]],
  "#/heatmap?family={a,b,c} for c=3..9, a=1..c-1, b=1..c-1": [
    ["Value of c", "2^3", { at: "c=8" }],
    ["Moves up to", "1e1", { family: "{a,b,c} for c=3..10, a=1..c-1, b=1..c-1" }],
  ],
  "#/theorem?family={1,b}": [["b", "1,000", { at: "b=1000" }]],
  "#/wythoff?k=1": [
    ["Width of the diagonal", "２", { k: "2" }],
    ["Heap 1 at the start", "2^4", { queen: "16,11" }],
  ],
  "#/word?word=fibonacci": [
    ["Length n", "2*2", { n: "4" }],
    ["Heaps up to", "1e1", { board: "10" }],
    ["P-positions up to", "1 000", { horizon: "1000" }],
  ],
  "#/worksheet?seed=1": [
    ["Seed", "10^6", { seed: "1000000" }],
    ["Versions", "2^2", { versions: "4" }],
    ["Version on show", "1+1", { version: "2" }],
  ],
  "#/worksheet?seed=1&student=1&kinds=period": [
    ["The period is", "2^2", { answers: "period-q0:4" }],
  ],
};

for (const [link, boxes] of Object.entries(BOXES)) {
  test(`the number boxes of ${link}`, async ({ open }) => {
    const view = await open(link);
    const state = async () => (await settled(view)).evaluate((view) => view.state);
    for (const [name, text, made] of boxes) {
      const [box, before] = [view.getByRole("textbox", { name, exact: true }), await state()];
      for (const [bad, cause] of [
        ["10^100", "too large"],
        ["1,5", "not “1,5”"],
        ["-7", "too small"],
      ]) {
        await enter(box, bad);
        await expect(box.locator("+ [role=alert]")).toContainText(cause);
        await expect(box).toHaveValue(bad);
        expect(await state()).toEqual(before);
      }
      await enter(box, text);
      await expect(view.locator(".refusal")).toHaveCount(0);
      expect(await state()).toMatchObject(made);
    }
  });
}

test("a theorem's boxes hold their values through a set that has no theorem", async ({
  page,
  open,
}) => {
  const view = await open("#/theorem?family={a,b} for b=2..700, a=1..b-1&at=a=86,b=114");
  const box = (name) => view.getByRole("textbox", { name, exact: true });
  await enter(box("a"), "200");
  for (const _ of ["typed", "reloaded"]) {
    await expect(view.getByRole("alert")).toContainText("a=200,b=114");
    await expect(box("a")).toHaveValue("200");
    await expect(view.locator(".member figure, .spot h2, .leads button")).toHaveCount(0);
    await page.reload();
  }
  await enter(box("b"), "600");
  await expect(view.locator(".member")).toContainText("Drawn for {200, 600}, with period 400");
  await expect(view.locator(".law")).toContainText("period 2a");
});

test("the computer waits for a position that is being typed, and a space ends no match", async ({
  page,
  open,
}) => {
  await page.clock.install();
  const view = await open("#/play?position=nim(0)&first=opponent");
  const box = view.getByLabel("Position");
  await box.fill("nim(3,4)");
  await expect(view).toContainText("The computer is waiting");
  await page.clock.fastForward(5_000);
  await box.pressSequentially(" + nim(5)");
  await expect(view).toHaveAttribute("position", "nim(3,4) + nim(5)");
  await box.press("Enter");
  await expect(box).toHaveValue("nim(1,4,5)");
  await box.press("End");
  await box.press("Space");
  await expect(await settled(view)).toHaveAttribute("moves", "1:1");
});

for (const [link, id, typed] of [
  ["#/play?position=misere nim(1,4)", "position", "nim(2,5)"],
  ["#/mex?game=misere {1,2}", "game", "{2,5}"],
]) {
  test(`at ${link}, only deleting “misere” clears the tick`, async ({ open }) => {
    const view = await open(link);
    const [box, tick] = [view.locator(`#${id}`), view.getByLabel("Last move loses")];
    for (const text of [typed, `${typed} `, `misere ${typed}`]) {
      await box.fill(text);
      await expect(await settled(view)).toHaveAttribute(id, /^misere .*2,5/);
      await expect(tick).toBeChecked();
    }
    await box.fill(typed);
    await expect(tick).not.toBeChecked();
  });
}
