import AxeBuilder from "@axe-core/playwright";
import { expect, settled, test } from "./fixtures.js";

const kindOf = (view) => view.getByRole("status").first();

test("a typed morphism grows step by step, and a bad one loses nothing", async ({ open }) => {
  const view = await open("#/word?word=fibonacci&step=0");
  const box = view.getByLabel("The word", { exact: true });
  await box.fill("0->01, 1->10");
  await expect(kindOf(view)).toContainText("0 → 01, 1 → 10");
  for (const word of ["01", "0110", "01101001"]) {
    await view.getByRole("button", { name: "Forward" }).click();
    await expect(view.locator(".sentence code")).toHaveText(word);
  }
  await expect(view).toContainText("Exactly 6 factors of length 3");
  await expect(view.locator(".factors .lit code")).toHaveText(["001", "010", "101", "110"]);
  await box.fill("a->b, b->a");
  await expect(view.getByRole("alert")).toContainText("do not grow an infinite word");
  await expect(view).toHaveAttribute("word", "0->01, 1->10");
});

test("the line is dragged to exact slopes, even when scaled", async ({ page, open }) => {
  const view = await open("#/word?word=sturmian(sqrt(2)-1)");
  await view.evaluate((element) =>
    Object.assign(element.style, { transform: "scale(0.8)", transformOrigin: "top" }),
  );
  await view.locator(".line").scrollIntoViewIfNeeded();
  const drag = async (handle, levels) => {
    const row = (30 * (await view.locator(".line").boundingBox()).width) / 510;
    const { x, y, width, height } = await view.locator(".handle circle").nth(handle).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2 - levels * row, { steps: 4 });
    await page.mouse.up();
  };
  await drag(1, 9 * (0.62 - 0.4142));
  await expect(view).toHaveAttribute("word", "sturmian((sqrt(5)-1)/2)");
  await expect(view.locator(".cutting td:nth-child(3)")).toHaveText("2 5 7 10 13 15 18".split(" "));
  await drag(0, 0.25);
  await expect(view).toHaveAttribute("word", "sturmian((sqrt(5)-1)/2, 0.25)");
  await expect(view.locator(".verdict")).toContainText("No, and this is a proof. (1, 2) is not");
  await view.getByLabel("Slope θ, in hundredths").press("ArrowRight");
  await expect(kindOf(view)).toContainText(/= 0\.6(2[5-9]|3[0-4])\d+… is irrational/);
});

test("the view says what is periodic, what is a bound and what is evidence", async ({ open }) => {
  const view = await open("#/word?word=sturmian(0.4)&n=9");
  await expect(kindOf(view)).toContainText(/Periodic, not Sturmian.*period 5/);
  await expect(view).toContainText("Exactly 5 factors of length 9");
  const box = view.getByLabel("The word", { exact: true });
  await box.fill("a->abc,b->ac,c->");
  await expect(view).toContainText(
    /At least \d+ factors.*There may be more: this count is from the first 1,000,000/s,
  );
  await box.fill("arnoux-rauzy(abcd)");
  await expect(view).toContainText("needs a word on two or three letters");
  await expect(view).toContainText("The dashed line is 3n + 1, and the counts lie on it");
  await box.fill("arnoux-rauzy(aabc)");
  await expect(view.locator(".verdict")).toContainText(/Yes, on this board.*evidence, not a proof/);
});

test("the game of a word can be played", async ({ page, open }) => {
  const view = await open("#/word?word=fibonacci&start=3,3");
  const [moves, board] = await view.getByRole("application").all();
  for (const key of ["ArrowRight", "ArrowUp", "ArrowUp"]) await moves.press(key);
  await expect(view.locator(".readout").first()).toHaveText("Taking (1, 2) is forbidden.");
  await board.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(view).toHaveAttribute("moves", "3,2-1,2");
});

test("the Rauzy graph and the fractal of Tribonacci are drawn", async ({ open }) => {
  const view = await open("#/word?word=tribonacci&n=4");
  await expect(view.locator(".name")).toHaveCount(9);
  await expect(view.locator(".arrow")).toHaveCount(11);
  const [filled, onEdge] = await view.locator("canvas.fractal").evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const inked = [...Array(width * height).keys()].filter((pixel) => data[4 * pixel + 3]);
    const isOnEdge = (pixel) =>
      (pixel + 1) % width < 2 || pixel < width || pixel >= width * (height - 1);
    return [inked.length / width / height, inked.filter(isOnEdge).length];
  });
  expect(filled).toBeGreaterThan(0.3);
  expect(onEdge).toBe(0);
});

for (const [colorScheme, ...links] of [
  [
    "light",
    "word?word=tribonacci",
    "word?word=sturmian(1/phi,1/4)",
    "wythoff?marks=nimbers&step=3",
  ],
  ["dark", "word?word=sturmian(sqrt(2)-1)&n=40", "wythoff?game=tribonacci&heaps=60,60,60&step=3"],
]) {
  test(`words and their games fit 320 px and pass axe in the ${colorScheme} theme`, async ({
    page,
    open,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 900 });
    for (const link of links) {
      await settled(await open(`#/${link}`));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        320,
      );
      expect((await new AxeBuilder({ page }).include("#stage").analyze()).violations).toEqual([]);
    }
  });
}
