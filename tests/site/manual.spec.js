// The manual on the site. built/manual.test.js follows its links.

import { expect, expectAccessible, settled, test } from "./fixtures.js";

test("Help leads to the manual, whose figures are live and whose search finds a section", async ({
  page,
  site,
}) => {
  await page.goto(`${site}#/help`);
  await page.getByRole("link", { name: "Open the manual" }).click();
  const figure = await settled(page.locator("figure > bricks-mex"));
  await figure.getByRole("button", { name: "Forward" }).click();
  await expect(figure.locator(".sentence")).toContainText("From 10 bricks");
  await expectAccessible(page);

  await page.getByLabel("Search the manual").fill("cubic preperiod");
  await page.getByRole("link", { name: "Records › Two periods that are not linear" }).click();
  await expect(
    page.getByRole("heading", { name: "Two periods that are not linear" }),
  ).toBeInViewport();
});
