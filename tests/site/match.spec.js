// What every match shares, and the hands that play it.

import { expect, settled, test } from "./fixtures.js";

const button = (view, name) => view.getByRole("button", { name, exact: true });
const status = (view) => view.locator(".status");

async function press(view, name) {
  await button(view, name).click();
  await settled(view);
}

for (const [link, hint] of [
  ["play?position=nim(1,2)&start=nim(4,5)&moves=1:1-2:2&turn=you&solution=off", "leave 4"],
  ["wythoff?queen=4,5&moves=4,4-3,3&marks=none", "To win, move to (1, 2) or (3, 5)"],
  ["wythoff?game=tribonacci&heaps=1,2,5&moves=1,2,3-1,2,2&marks=none", "move to (1, 2, 4)"],
  ["word?word=fibonacci&start=4,5&moves=4,4-3,3", "To win, move to (0, 0), (1, 2)"],
]) {
  test(`Undo, New game, hints and opponents work after a reload: ${link}`, async ({ open }) => {
    let view = await open(`#/${link}&opponent=person`);
    await press(view, "Undo");
    await expect(status(view)).toContainText("Player 2 to move");
    await view.getByLabel("Against").selectOption("fallible");
    await expect(view).toHaveAttribute("moves", /-/);
    await expect(status(await settled(view))).toContainText("The computer ");

    view = await open(`#/${link}`);
    await press(view, "New game");
    await expect(view).not.toHaveAttribute("moves");
    await expect(status(view)).toContainText("Your move");
    await expect(status(view)).not.toContainText(hint);
    await press(view, "Hint");
    await expect(status(view)).toContainText(hint);
  });
}

test("a won match stays won after a reload, and starts again", async ({ page, open }) => {
  const view = await open("#/play?position=bricks(2)");
  await view.locator(".winning button").click();
  await expect(page).toHaveURL(/moves=0/);
  await page.reload();
  await expect(status(view)).toContainText("You win!");
  await press(view, "New game");
  await expect(view).toHaveAttribute("position", "bricks(2)");
  await expect(status(view)).toContainText("Your move");
});

test("a host that sets the position starts a new match", async ({ open }) => {
  const view = await open("#/play?position=nim(3)&start=nim(5)&moves=4-3");
  await expect(button(view, "Undo")).toBeEnabled();
  await view.evaluate((element) => element.setAttribute("position", "kayles(4)"));
  await expect(view.locator(".pin")).toHaveCount(4);
  await expect(button(view, "Undo")).toBeDisabled();
});

test("the computer waits for a sum to be built, and an edit can be undone", async ({ open }) => {
  const view = await open("#/play?position=chop(3x4)+nim(5)");
  await press(view, "Build a sum");
  await view.getByLabel("Who starts").selectOption("opponent");
  await expect(status(await settled(view))).toContainText("The computer is waiting");
  await button(view, "Larger: rows").click();
  await expect(view.locator(".plank")).toHaveCount(16);
  await button(view, "Remove this game").last().click();
  await expect(view).toHaveAttribute("position", "chop(4x4)");
  await press(await settled(view), "Undo");
  await expect(view).toHaveAttribute("position", "chop(4x4) + nim(5)");
  await press(view, "Build a sum");
  await expect(view).toHaveAttribute("position", "chop(4x4) + nim(0)");
});

test("only a whole single click makes a move", async ({ page, open }) => {
  const view = await open("#/play?position=kayles(9)&opponent=person&solution=off");
  const { x, y, width, height } = await view.locator(".pin").first().boundingBox();
  const middle = [x + width / 2, y + height / 2];
  await page.mouse.move(2, 2);
  await page.mouse.down();
  await page.mouse.move(...middle);
  await page.mouse.up();
  await expect(await settled(view)).not.toHaveAttribute("moves");
  await page.mouse.dblclick(middle[0] + 36, middle[1], { delay: 150 });
  await expect(await settled(view)).toHaveAttribute("moves", /^[^-]+$/);
});

test("the old answer is dimmed while a slow position is solved", async ({ open }) => {
  const view = await open("#/play?position=nim(3,4)&max-heaps=100000000");
  await view.getByLabel("Position").fill("grundy(90000000)");
  await expect(view.getByText("Working it out…")).toBeVisible();
  await expect(view.locator(".solution")).toHaveCSS("opacity", "0.35");
  await view.getByLabel("Position").fill("nim(3,3)");
  await expect((await settled(view)).locator(".solution")).toHaveCSS("opacity", "1");
});
