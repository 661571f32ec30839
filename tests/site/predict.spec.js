import { expect, filledIn, settled, test } from "./fixtures.js";

const answer = (view, name) =>
  view.getByRole("group", { name: /^The nimber of/ }).getByRole("button", { name });

test("predict mode hides the nimber until it is named, and explains wrong answers", async ({
  page,
  open,
}) => {
  const view = await open("#/mex?game=2,4,7&heap=4");
  await view.getByLabel("Predict").check();
  await expect(filledIn(view)).toHaveText([..."0011"]);
  await expect(view.getByRole("img", { name: /table of bricks/ })).toHaveAccessibleName(/3: 1\.$/);
  await expect(view.locator("canvas, .windows, .ladder li")).toHaveCount(0);

  await page.keyboard.press("1");
  await expect(view.locator(".sentence")).toContainText("Not quite. Taking 2 leaves");
  await answer(view, "3").click();
  await expect(view.locator(".sentence")).toContainText("a smaller number is missing too");
  await expect(filledIn(view)).toHaveText([..."0011"]);
  await page.keyboard.press("2");
  await page.keyboard.press("Enter");
  await expect((await settled(view)).locator(".sentence")).toContainText("Right.");
  await expect(filledIn(view)).toHaveText([..."00112"]);

  await answer(view, "Next heap").click();
  await expect(view).toContainText("The nimber of 5 is");
  await expect(filledIn(view)).toHaveText([..."00112"]);
  await page.keyboard.press("ArrowRight");
  await expect(filledIn(view)).toHaveText([..."001122"]);
  await expect(view.locator(".sentence")).not.toContainText("Right.");
});

test("a large nimber is typed, and playing waits for it", async ({ page, open }) => {
  await page.clock.install();
  const view = await open("#/mex?game=1..20&heap=12&predict&speed=16");
  await view.getByRole("button", { name: "Play" }).click();
  const box = view.getByRole("textbox", { name: /^The nimber of/ });
  await box.fill("11");
  await box.press("Enter");
  await expect(view.locator(".sentence")).toContainText("so the mex cannot be 11");
  // Any step that is due is taken now.
  await settled(view);
  await page.clock.fastForward(60_000);
  expect(await view.getAttribute("heap")).toBe("12");
  await expect(view.getByRole("button", { name: "Pause" })).toBeVisible();
  await box.fill("12");
  await box.press("Enter");
  await expect(view).toContainText("The nimber of 13 is");
  await expect(box).toBeFocused();
  await expect(box).toHaveValue("");
});
