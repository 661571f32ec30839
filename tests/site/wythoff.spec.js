import { expect, settled, test } from "./fixtures.js";

const button = (view, name) => view.getByRole("button", { name, exact: true });

/** Where the middle of a square is on the screen. */
async function squareOf(view, side, x, y) {
  const box = await view.locator(".plane-window").boundingBox();
  const cell = box.width / side;
  return [box.x + (x + 0.5) * cell, box.y + box.height - (y + 0.5) * cell];
}

test("a player corners the queen on a scaled board, and can undo", async ({ page, open }) => {
  const view = await open("#/wythoff?queen=4,5");
  await view.evaluate((element) =>
    Object.assign(element.style, { scale: "0.7", transformOrigin: "top" }),
  );
  const [news, move] = [
    view.getByRole("status"),
    async (x, y) => page.mouse.click(...(await squareOf(view, 16, x, y))),
  ];
  await expect(news).toContainText("To win, move to (1, 2) or (3, 5).");
  await move(0, 0);
  await expect(news).toContainText("No move leads to (0, 0), since it takes 4 from one heap and 5");
  await move(1, 2);
  await expect(view).toHaveAttribute("moves", "1,2-1,1");
  await settled(view);
  await move(0, 0);
  await expect(news).toContainText("You win!");
  await button(view, "Undo").click();
  await expect(news).toContainText("The computer moved to (1, 1).");
});

test("the computer punishes a slip made by keyboard", async ({ page, open }) => {
  const view = await open("#/wythoff?queen=2,1&marks=nimbers&step=2");
  await view.getByRole("application").press("ArrowLeft");
  await expect(view.locator(".readout")).toHaveText("(1, 1): nimber 2, one move away");
  await page.keyboard.press("Enter");
  await expect(view.getByRole("status")).toContainText("The computer wins.");
  await expect(view).toHaveAttribute("step", "2");
});

test("the board zooms out to 512 by 512, with every nimber", async ({ open }) => {
  const view = await open("#/wythoff?marks=nimbers&board=256&queen=308,499");
  await button(view, "Zoom out").click();
  await expect(await settled(view)).toContainText("512 × 512");
  await view.getByRole("application").press("ArrowRight");
  await view.getByRole("application").press("ArrowUp");
  await expect(view.locator(".readout")).toHaveText("(309, 500): nimber 0");
  const [near, far] = await view.locator("canvas").evaluate((canvas) => {
    const cells = canvas.nextElementSibling;
    const cell = cells.offsetWidth / 512;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const shadeAt = ([x, y]) =>
      data[
        4 *
          (Math.floor((512 - y) * cell) * canvas.width + Math.floor(cells.offsetLeft + x * cell)) +
          3
      ];
    return [
      [8, 8],
      [500, 8],
    ].map(shadeAt);
  });
  expect(near).toBeGreaterThan(200);
  expect(far).toBeLessThan(100);
});

test("the board zooms in around the queen, pans, and keeps its place in the link", async ({
  page,
  open,
}) => {
  const view = await open("#/wythoff?queen=50,40");
  await button(view, "Zoom in").click();
  await button(view, "Zoom in").click();
  await expect(view).toHaveAttribute("center", "50,40");
  await page.mouse.move(...(await squareOf(view, 16, 4, 4)));
  await page.mouse.down();
  await page.mouse.move(...(await squareOf(view, 16, 12, 12)), { steps: 3 });
  await page.mouse.up();
  await expect(page).toHaveURL(/zoom=4&center=(42|41\.9)/);
  await expect(view).not.toHaveAttribute("moves");
  await page.reload();
  await page.mouse.move(...(await squareOf(await settled(view), 16, 12, 12)).map((at) => at + 3));
  await expect(view.locator(".readout")).toHaveText(/^\(47,\s36\)/);
});

for (const [link, positions] of [
  ["k=1", ["(0, 0)", "(1, 2)", "(3, 5)", "(4, 7)"]],
  ["k=2", ["(0, 0)", "(1, 3)", "(2, 6)", "(4, 10)"]],
  ["game=tribonacci", ["(0, 0, 0)", "(1, 2, 4)", "(3, 6, 11)", "(5, 9, 17)"]],
]) {
  test(`each step lights the same position in all three ways: ${link}`, async ({ open }) => {
    const view = await open(`#/wythoff?${link}&step=0`);
    for (const position of positions) {
      await expect(view.locator(".way h3 b")).toHaveText([position, position, position]);
      await button(view, "Forward").press("PageDown");
    }
    await button(view, "Back").click();
    const places = positions[3].match(/\d+/g);
    await expect(view.locator(".places .lit")).toHaveText(
      places.map((place, letter) => "abc"[letter] + place),
    );
  });
}

test("a move on three heaps names its rule, or is refused", async ({ open }) => {
  const view = await open("#/wythoff?game=tribonacci&heaps=2,3,9");
  const leave = async (...sizes) => {
    for (const [heap, size] of sizes.entries())
      await view.getByLabel(`Bricks to leave in heap ${heap + 1}`).fill(String(size));
  };
  await leave(1, 1, 1);
  await expect(view.locator(".draft")).toContainText(
    "leaves (1, 1, 1): not allowed, since 8 is more than 1 + 2",
  );
  await expect(button(view, "Take them")).toBeDisabled();
  await leave(1, 2, 4);
  await expect(view.locator(".draft")).toContainText("allowed by rule 3");
  await button(view, "Take them").click();
  await expect(view).toHaveAttribute("moves", /^1,2,4-\d,\d,\d$/);
});

test("a link with a bad move or a bad size says so, and still opens", async ({ open }) => {
  const view = await open("#/wythoff?queen=9,9&moves=9,5-3,5-2,1&k=0&board=9999");
  await expect(view.getByRole("alert")).toContainText(["“k=0” was ignored", "Move 3"]);
  await expect(view.getByRole("status")).toContainText("The computer moved to (3, 5).");
});
