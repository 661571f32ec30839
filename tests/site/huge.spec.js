// The MEX table with moves past 2^53, and the sequence in blocks.

import { expect, expectAccessible, filledIn, settled, test } from "./fixtures.js";

const C = 10n ** 18n;
const press = (view, name) => view.getByRole("button", { name, exact: true }).click();

test("the sequence is shown in blocks, but not while it is to be predicted", async ({ open }) => {
  let view = await open("#/mex?game=2,5,21");
  await expect(view.locator(".powers").first()).toContainText("(0011021)3");
  await expect(view.locator(".powers sup").first()).toHaveText("3");
  await expect(view.locator(".figures")).toContainText("2, 5, 21 (and no others)");
  view = await open("#/mex?game=2,4,7");
  await expect(view.locator(".part .label")).toHaveText([/heaps 0–7/, /heaps 8–10/]);
  await expect(view.locator(".part").last().locator(".stretch text")).toHaveText(["1", "0", "2"]);
  view = await open("#/mex?game=2,4,7&predict=on");
  await expect(view.locator(".blocks")).toHaveCount(0);
});

test("a huge set has exact facts, and its proof two equal windows", async ({ open, page }) => {
  const view = await open("#/mex");
  await view.locator("#game").fill("2, 4, 10^18-3");
  await expect(view.locator(".proof h2")).toHaveText(
    "{2, 4, 10¹⁸−3} has period 3 and preperiod 10¹⁸−2",
  );
  await expect(page).toHaveURL(new RegExp(`game=2,4,${C - 3n}`));
  await page.reload();
  await settled(view);
  await expect(view.locator("#game")).toHaveValue("2, 4, 10^18-3");
  await expect(view.locator(".window b")).toHaveText([
    "heaps 10¹⁸−2 to 2×10¹⁸−6",
    "heaps 10¹⁸+1 to 2×10¹⁸−3",
  ]);
  const drawn = (name) => view.locator(`${name} .stretch text`).allTextContents();
  expect((await drawn(".window-1")).sort()).toEqual(["0", "1", "2"]);
  expect(await drawn(".window-2")).toEqual(await drawn(".window-1"));
  await expectAccessible(page);
});

test("the table steps one heap at a time past 2^53, and past 2^64", async ({ open, page }) => {
  const view = await open(`#/mex?game=1,${C}&heap=3`);
  await expect(filledIn(view)).toHaveText(["0", "1", "0", "1"]);
  await press(view, "Forward");
  await expect(view).toHaveAttribute("heap", "4");

  await press(view, "the first heap that allows the largest move");
  await expect(page).toHaveURL(new RegExp(`heap=${C}`));
  await expect(view.locator(".moves li")).toHaveText([
    /take 1.*10¹⁸−1\sleft1/s,
    /take all 10¹⁸.*0\sleft0/s,
  ]);
  await expect(view.locator(".current .nimber text")).toHaveText("2");
  await press(view, "Back");
  await expect(view).toHaveAttribute("heap", String(C - 1n));
  await view.locator(".scroller").press("PageDown");
  await view.locator(".scroller").press("PageDown");
  await expect(view).toHaveAttribute("heap", String(C + 1n));

  await press(view, "Last");
  await expect(view).toHaveAttribute("heap", String(2n * C));
  await expect(view.locator(".sentence")).toContainText("so from here everything repeats");

  const box = view.getByLabel("Heap", { exact: true });
  await box.fill("10^20+99");
  await box.press("Enter");
  await expect(view).toHaveAttribute("heap", String(100n * (C + 1n) - 1n));
  await expect(view.locator(".current .nimber text")).toHaveText("2");
  await box.fill("10^31");
  await box.press("Enter");
  await expect(view.getByRole("alert")).toContainText("from 0 to 10³⁰.");
  await press(view, "First");
  await expect(view).toHaveAttribute("heap", "0");
});
