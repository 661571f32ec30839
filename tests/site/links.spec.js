import { asWordedNow, expect, stored, test } from "./fixtures.js";

// Whatever a release wrote must open in every later one, so these files are only ever added to.
for (const { link, shows } of stored("links")) {
  test(`a stored link opens: ${link}`, async ({ open }) => {
    const view = await open(link, { inFull: true });
    for (const text of shows) await expect(view).toContainText(asWordedNow(text));
    await expect(view.getByRole("alert")).toHaveCount(0);
  });
}

test("reload, Back and Forward keep the state", async ({ page, open }) => {
  const view = await open("#/mex?game=2,3&heap=3");
  await page.getByRole("button", { name: "Forward" }).click();
  await page.getByRole("button", { name: "Forward" }).click();
  await page.getByLabel("Each move takes").fill("3,5,9");
  await expect(view).toContainText("preperiod 14");
  await page.getByRole("button", { name: "Last" }).click();
  await expect(page).toHaveURL(/game=3,5,9&heap=24/);
  await page.reload();
  await expect(view.locator(".sentence")).toContainText("From 24 bricks");
  await page.goBack();
  await expect(view).toContainText("period 5");
  await expect(view).toHaveAttribute("heap", "5");
  await page.goForward();
  await expect(view.locator(".sentence")).toContainText("From 24 bricks");
});

test("each tab returns to its view as it was left", async ({ page, open }) => {
  const view = await open("#/mex?game=2,4,7&heap=9");
  await page.getByRole("link", { name: "Heatmap" }).click();
  await expect(page.getByLabel("The sets")).toBeVisible();
  await page.getByRole("link", { name: "MEX table" }).click();
  await expect(view.locator(".sentence")).toContainText("From 9 bricks");
});

test("a damaged link says what is wrong and keeps the rest", async ({ page, open }) => {
  let view = await open("#/mex?game=2,4,7&heap=nine&columns=6");
  await expect(view.getByRole("alert")).toContainText("“heap=nine” was ignored");
  await expect(view).toContainText("6 to a row");

  view = await open("#/mex?heap=9&game=2,4,%7");
  await expect(page.locator("#notice")).toContainText("its game has a broken % code");
  await expect(page.getByLabel("Each move takes")).toHaveValue("2,4,%7");

  view = await open("#/mez?game=2,3");
  await expect(page.locator("#notice")).toContainText("“mez”");
  await expect(view).toContainText("period 5");

  view = await open("#/heatmap?family={a,b,9}&color=mauve&x=q");
  await expect(view.getByRole("alert")).toContainText(/color=mauve.*x=q|x=q.*color=mauve/);
  await expect(view).toContainText("28 sets");
});

test("markup in a link stays text, and only known keys become attributes", async ({
  page,
  open,
}) => {
  const markup = encodeURIComponent("<img src=x id=planted>");
  const view = await open(
    `#/heatmap?sets=1%0A${markup}&pin=${markup}&sort=${markup}&onclick=x&style=x`,
  );
  await expect(view.getByRole("alert").first()).toContainText("<img");
  await expect(page.locator("#planted, [onclick], bricks-heatmap[style]")).toHaveCount(0);
});
