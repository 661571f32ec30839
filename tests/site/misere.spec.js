import { clickInHaste, expect, expectAccessible, filledIn, settled, test } from "./fixtures.js";

const SWITCH = "Last move loses (misère)";

test("the table switches to misère play, and gives the reply to each first move", async ({
  page,
  open,
}) => {
  const view = await open("#/mex?game=1,2,3&heap=5&ask=21");
  await expect(view.locator(".verdict")).toContainText("The first player wins by taking 1");
  await view.getByLabel(SWITCH).click();
  await expect(filledIn(view)).toHaveText(["1", "0", "2", "3", "1", "0"]);
  await expect(view.locator(".sentence")).toContainText("the moves reach values 1, 2 and 3");
  await expect(view.locator(".replies td")).toHaveText(
    [1, 2, 3].flatMap((take) => [
      `take ${take} and leave ${21 - take}`,
      `take ${4 - take} and leave 17`,
    ]),
  );
  await expect(view.locator(".figures")).toContainText("1, 5, 9");
  await expectAccessible(page);
  await page.reload();
  await expect(view.getByLabel(SWITCH)).toBeChecked();
  await view.getByRole("button", { name: "First", exact: true }).click();
  await expect(view.locator(".sentence")).toContainText("a player who cannot move has won");
  await view.getByLabel(SWITCH).click();
  await expect(view).toHaveAttribute("game", "1,2,3");
});

test("whoever makes the last move of a match loses it", async ({ open }) => {
  let view = await open("#/play?position=nim(1,1,3)&opponent=person");
  await view.getByLabel(SWITCH).click();
  await expect(view.locator(".departure")).toContainText("3 → 0 would win there, but loses");
  await view.locator(".winning button").click();
  await expect(view).toHaveAttribute("position", "misere nim(1,1,1)");
  await (await settled(view)).getByLabel(SWITCH).click();
  await expect(view).toHaveAttribute("start", "nim(1,1,3)");
  await expect(view).toContainText("An N-position");

  view = await open("#/play?start=misere nim(1)&moves=0");
  await expect(view.locator(".status")).toContainText(/The computer wins.*The last move loses/s);

  view = await open("#/wythoff?queen=4,1&show=play");
  await view.getByLabel(SWITCH).click();
  await expect(view.locator(".status")).toContainText(
    /To win, move to \(0,\s1\).*differs from normal play, where the move to \(2,\s1\)/s,
  );
  view = await open(
    "#/word?word=fibonacci&show=game play&start=3,0&moves=0,0&first=opponent&misere=on",
  );
  await expect(view.locator(".status")).toContainText("You win!");
});

test("the switch does not spring back while the engine works", async ({ open }) => {
  for (const link of ["#/mex?game=1,2,3", "#/play?position=nim(1,1,3)", "#/wythoff?show=play"]) {
    const box = (await open(link)).getByLabel(SWITCH);
    expect(await clickInHaste(box), link).toEqual([true]);
  }
});

test("the long sequence ends where the search of whole positions does", async ({ open }) => {
  const view = await open("#/mex?game=misere kayles");
  const [, searched] = (await view.locator(".proof h2").innerText()).match(/after (\d+) heaps/);
  await expect(view.locator(".carpet .caption")).toContainText(`Heaps 0 to ${searched - 1},`);
  await expect(view.getByRole("alert")).toHaveCount(0);
});
