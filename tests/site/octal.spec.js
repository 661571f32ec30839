import { expect, settled, test } from "./fixtures.js";

/** The cells are drawn above the canvas that takes the pointer. */
const clickOn = (view, code) => view.locator(`[data-code="${code}"]`).last().click({ force: true });

test("the octal map marks what is unknown, and leads to the table", async ({ page, open }) => {
  await open("#/mex");
  await page.evaluate(() => {
    document.getElementById("stage").innerHTML = '<bricks-octal show="two"></bricks-octal>';
  });
  const view = await settled(page.locator("bricks-octal"));
  const unknown = await view
    .locator(".unknown")
    .evaluateAll((cells) => cells.map((cell) => cell.dataset.code));
  expect(unknown.join(" ")).toBe(".04 .06 .14 .36 .37 .6 .61 .62 .63 .64 .65 .66 .67 .74 .76");
  await clickOn(view, ".16");
  await page.keyboard.press("ArrowLeft");
  await page.mouse.move(0, 0);
  await expect(view.getByRole("status")).toContainText(".15 has period 10 and preperiod 1");
  await view.getByRole("link", { name: "Its MEX table" }).click();
  await expect(page.locator("bricks-mex")).toHaveAttribute("game", ".15");
});

test("a code that is not on the map is refused, and the map stays", async ({ page, host }) => {
  await host('<bricks-octal code=".1234" show="two"></bricks-octal>');
  const view = page.locator("bricks-octal");
  await expect(view.getByRole("alert")).toContainText("up to three digits");
  await expect(view.getByRole("status")).toContainText(".77 has period 12");
  await view.getByLabel("Code", { exact: true }).fill("0.150");
  await expect(view.getByRole("status")).toContainText(".15 has period 10");
  await view.getByLabel("Before the point").selectOption("4.");
  await expect(view).toHaveAttribute("code", "4.15");
});
