import { expect, settled, test } from "./fixtures.js";

const status = (view) => view.getByRole("status");
const expectPosition = (view, position) => expect(view).toHaveAttribute("position", position);

/** Clicks at a fraction of a piece's box, as a pointer would: labels lie on top of the pieces. */
async function point(page, piece, [x, y] = [0.5, 0.5], action = "click") {
  await piece.scrollIntoViewIfNeeded();
  const box = await piece.boundingBox();
  await page.mouse[action](box.x + x * box.width, box.y + y * box.height);
}

test("it opens on one pile, and the perfect opponent punishes a slip", async ({ page, open }) => {
  const view = await open("#/play");
  await expect(view.locator(".brick")).toHaveCount(10);
  await expect(view.locator(".solution, .star")).toHaveCount(0);
  await point(page, view.locator(".brick").first());
  await expect(status(view)).toContainText(
    "No move takes 10 bricks from this heap. You may take 1 or 2.",
  );
  for (const left of [6, 3, 0]) {
    await point(page, view.locator(".brick").nth(left + (left === 6 ? 2 : 1)));
    await expectPosition(view, `bricks(${left})`);
    await settled(view);
  }
  await expect(status(view)).toContainText("The computer wins");
  await view.getByRole("button", { name: "Undo" }).click();
  await expectPosition(view, "bricks(3)");
  await settled(view);
  await view.getByRole("button", { name: "New game" }).click();
  await expectPosition(view, "bricks(10)");
  await view.getByRole("button", { name: "Hint" }).click();
  await expect(status(view)).toContainText("take 1 and leave 9");
  await expect(view.locator(".star")).toHaveCount(1);
  await view.getByLabel("Who starts").selectOption("opponent");
  await expectPosition(view, "bricks(9)");
  await expect(page).toHaveURL(/position=bricks%289%29/);
});

test("the solution gives the sum, the deciding bit and every winning move", async ({ open }) => {
  const view = await open("#/play?position=nim(29,22,13,3)");
  await expect(view.locator(".sum")).toHaveText("*29 + *22 + *13 + *3 = *5");
  await expect(view.locator("td.deciding")).toHaveText(["1", "1", "1", "0", "1"]);
  await expect(view.locator(".winning button")).toHaveText(["29 → 24", "22 → 19", "13 → 8"]);
  await expect(view.locator(".star")).toHaveCount(3);
  await view.getByRole("button", { name: "22 → 19" }).hover();
  await expect(view.locator(".brick.gone")).toHaveCount(3);
  await expect((await open("#/play?position=kayles(1,11)")).locator(".star")).toHaveCount(2);
  await expect((await open("#/play?position=treblecross(X9X10X11X)")).locator(".star")).toHaveCount(
    8,
  );
});

for (const [position, piece, index, place, after] of [
  ["kayles(7)", ".pin", 2, [0.5, 0.5], "kayles(2,4)"],
  ["kayles(7)", ".handle", 2, [0.5, 0.5], "kayles(2,3)"],
  ["kayles(7)", ".pin", 5, [0.5, 0.5], "kayles(5,1)"],
  ["grundy(7)", ".brick", 1, [1, 0.5], "grundy(2,5)"],
  ["chop(4x5)", ".plank", 8, [0.1, 0.5], "chop(4x3)"],
  ["chop(4x5)", ".plank", 2, [0.5, 0.9], "chop(1x5)"],
  ["treblecross(9)", ".cell", 3, [0.5, 0.5], "treblecross(3X5)"],
  ["wythoff(3,4)", ".cell", 9, [0.5, 0.5], "wythoff(1,2)"],
]) {
  test(`pointing takes ${position} to ${after}`, async ({ page, open }) => {
    const view = await open(`#/play?position=${position}&opponent=person`);
    await point(page, view.locator(piece).nth(index), place);
    await expectPosition(view, after);
    await expect(status(view)).toContainText("Player 2 to move");
  });
}

test("a drag draws a loop through a run of dots", async ({ page, open }) => {
  const view = await open("#/play?position=rims(8)&opponent=person");
  await point(page, view.locator(".dot").nth(2), undefined, "move");
  await page.mouse.down();
  await point(page, view.locator(".dot").nth(4), undefined, "move");
  await expect(view.locator(".loop")).toHaveCount(1);
  await page.mouse.up();
  await expectPosition(view, "rims(2,3)");
});

test("three in a row wins the whole sum, by keys alone", async ({ page, open }) => {
  const view = await open("#/play?position=treblecross(1X1X3)+nim(5)");
  await expect(view.locator(".solution")).toContainText("there is no nimber");
  await view.getByRole("application").first().focus();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(status(view)).toContainText("Mark cell 3");
  await page.keyboard.press("Enter");
  await expect(status(view)).toContainText("You win");
  await expect(view.locator(".cell.three")).toHaveCount(3);
});

test("a long row wraps on a phone, and an empty one is left out of the solution", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const view = await open("#/play?position=kayles(0,40)&opponent=person&solution=on");
  await expect(view.locator(".sum")).toHaveText("Its nimber is *1");
  const pin = view.locator(".pin").nth(25);
  expect((await pin.boundingBox()).width).toBeGreaterThan(14);
  await pin.click();
  await expectPosition(view, "kayles(0,25,14)");
});

test("the keys leave a heap that has no move", async ({ page, open }) => {
  const view = await open("#/play?position=kayles(1,4)&opponent=person");
  await view.getByRole("application").first().focus();
  for (const after of ["kayles(0,4)", "kayles(0,3)"]) {
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expectPosition(view, after);
    await settled(view);
  }
});

test("a sum is built by picking parts, and bad text loses nothing", async ({ open }) => {
  const view = await open("#/play");
  await view.getByRole("button", { name: "Build a sum" }).click();
  await view.getByRole("button", { name: "+ Kayles" }).click();
  await expect(view.locator(".pin")).toHaveCount(8);
  await view.getByRole("button", { name: "Larger" }).last().click();
  await expect(view.locator(".pin")).toHaveCount(9);
  await view.getByRole("button", { name: "Remove this game" }).first().click();
  await expectPosition(view, "kayles(9)");
  await view.getByLabel("Position").fill("kayles(9) + nimm(3)");
  await expect(view.getByRole("alert")).toContainText("Did you mean “nim”?");
  await expect(view.locator(".pin")).toHaveCount(9);
});

test("huge heaps are solved, and what is out of reach is unknown", async ({ open }) => {
  const view = await open("#/play?position=kayles(10^999)");
  await expect(view.locator(".winning")).toContainText("There are more.");
  const far = await open("#/play?position=grundy(5000)&max-heaps=2000");
  await expect(far.locator(".solution")).toContainText("Who wins is unknown");
  await far.getByRole("button", { name: "Search further" }).click();
  await expect(far.locator(".solution")).toContainText("N-position");
});

test("the MEX table shows both parts of a split, and a formula in place of a period", async ({
  open,
}) => {
  const view = await open("#/mex?game=.34&heap=5");
  await expect(view.locator(".moves li").last()).toHaveText(
    /take 2\s*→\s1\s\+\s2\sleft\s*1 ⊕ 0 = 1/,
  );
  await expect(view.locator(".proof")).toContainText("period 8 and preperiod 7");
  await expect(view.locator(".window-1 b").first()).toHaveText("heaps 7–23");
  await expect((await open("#/mex?game=half&heap=9")).locator(".proof")).toContainText(
    "⌈log₂(n+1)⌉",
  );
});
