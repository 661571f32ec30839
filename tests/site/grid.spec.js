// Rules on several numbers, in the grid that grows out of Wythoff's board.

import { readFile } from "node:fs/promises";
import { expect, expectAccessible, settled, test } from "./fixtures.js";

const WYTHOFF = "{(x,y) -> (x-k,y); (x,y-k); (x-k,y-k)}";
const MAHARAJA = WYTHOFF.replace("}", "; (x-1,y-2); (x-2,y-1)}");

const button = (view, name) => view.getByRole("button", { name, exact: true });
const ruleBox = (view) => view.getByLabel("Its rule");

async function clickSquare(view, side, x, y) {
  const board = view.locator(".plane-window");
  await board.scrollIntoViewIfNeeded();
  const box = await board.boundingBox();
  const cell = box.width / side;
  await view.page().mouse.click(box.x + (x + 0.5) * cell, box.y + box.height - (y + 0.5) * cell);
  await settled(view);
}

async function saved(view, format) {
  const [download] = await Promise.all([
    view.page().waitForEvent("download"),
    button(view, `Save ${format}`).click(),
  ]);
  return readFile(await download.path());
}

test("a user adds the knight's moves to Wythoff's game, sees why (1,3) loses, wins, and sends the link", async ({
  page,
  open,
}) => {
  const view = await open("#/wythoff");
  const word = () =>
    view
      .locator(".spelled .chip")
      .allTextContents()
      .then((letters) => letters.slice(0, 8).join(""));
  await expect(ruleBox(view)).toHaveValue(WYTHOFF);
  expect(await word()).toBe("abaababa");
  await ruleBox(view).fill(MAHARAJA);
  await ruleBox(view).press("Enter");
  await expect(view.getByLabel("Game").locator("option:checked")).toHaveText("Maharaja Nim");
  await expect.poll(word).toBe("aababbaa");
  await expect(view).toContainText("In Wythoff’s game they lie along the dashed lines");

  await button(view, "Work out the nimbers").click();
  await clickSquare(await settled(view), 16, 0, 4);
  await button(view, "Forward").click();
  await expect(view.locator(".sentence")).toContainText(
    /From \(1,\s3\).*missing is 0\. So \(1,\s3\) is a P-position/,
  );
  await expect(view.locator(".leads li")).toHaveCount(6);
  await expectAccessible(page);

  await clickSquare(view, 16, 9, 7);
  await view.getByRole("button", { name: /Play from \(9,\s7\)/ }).click();
  const news = (await settled(view)).getByRole("status");
  while (!(await news.textContent()).includes("You win!")) {
    const [x, y] = /To win, move to \((\d+),\s(\d+)\)/
      .exec(await news.textContent())
      .slice(1)
      .map(Number);
    await clickSquare(view, 16, x, y);
  }
  await expect(page).toHaveURL(/moves=.*0,0/);
  await page.reload();
  await expect(news).toContainText("You win!");
  await expect(ruleBox(view)).toHaveValue(MAHARAJA);
});

test("a name gives way to its rule, and a slip or a circle loses nothing", async ({ open }) => {
  const view = await open("#/wythoff?queen=5,4");
  await ruleBox(view).fill("Fibonacci Nim");
  await ruleBox(view).press("Enter");
  await expect(ruleBox(view)).toHaveValue("{(n,m) -> (n-k,2k) where k <= m}");
  await ruleBox(view).fill("{(n,m) -> (n-k)}");
  await expect(view.getByRole("alert")).toContainText("as many numbers as a position");
  await expect(view.getByRole("status")).toContainText("Your move, from (5, 4)");
  await ruleBox(view).fill("{(x,y) -> (x-1,y); (y,x) where x*y = 6}");
  await expect(view.getByRole("alert")).toContainText("circle");
  await ruleBox(view).fill(WYTHOFF);
  await expect(view).not.toHaveAttribute("rule");
  await expect(view).toHaveAttribute("queen", "5,4");
  await expect(view).toContainText("Three ways to the same pairs");
});

test("a further number is a slider, and a move that changes it is a button", async ({ open }) => {
  const view = await open("#/wythoff?rule=staircase nim&queen=0,2,3&opponent=person");
  await view.getByLabel("The number c").fill("1");
  await expect(view).toHaveAttribute("queen", "0,2,1");
  await view.getByRole("button", { name: /★ \(0,\s3,\s0\)/ }).click();
  await expect(view.getByRole("status")).toContainText(/\(0,\s3,\s0\) is a P-position/);
  await expect(view.getByLabel("The number c")).toHaveValue("0");
});

test("a square that no move reaches offers to be the start", async ({ open }) => {
  const view = await open("#/wythoff?rule={(1,2),(2,1)}&queen=6,6");
  await clickSquare(view, 16, 9, 7);
  await view.getByRole("button", { name: /Play from \(9,\s7\)/ }).click();
  await expect(view).toHaveAttribute("queen", "9,7");
});

test("a rule that splits has a table, and is played under Play", async ({ open }) => {
  const view = await open("#/wythoff?rule={(x,y) -> (k,y) %2B (x-k,y) where k < x}&cell=4,1");
  await expect(view.locator(".leads li")).toHaveText([
    /\(1,\s1\) \+ \(3,\s1\)\s0/,
    /\(2,\s1\) \+ \(2,\s1\)\s0/,
  ]);
  await view.getByRole("link", { name: /Play from/ }).click();
  await (await settled(view)).getByRole("button", { name: /\(2,\s1\) \+ \(2,\s1\)/ }).click();
  await expect(view.locator("figure")).toHaveCount(3);
});

test("the grid saves as CSV, SVG and PNG", async ({ open }) => {
  const view = await open("#/wythoff?rule=fibonacci nim&board=12&queen=11,10&marks=nimbers");
  const rows = String(await saved(view, "CSV"))
    .trimEnd()
    .split("\n");
  expect([rows[0], rows.length, rows[1 + 10 * 12 + 11]]).toEqual(["n,m,nimber", 145, "11,10,5"]);
  const svg = String(await saved(view, "SVG"));
  expect(svg).toContain("where k &lt;= m}");
  expect(svg.match(/<text/g).length).toBeGreaterThan(144);
  expect(String((await saved(view, "PNG")).subarray(1, 4))).toBe("PNG");
});

test("a clicker steps through the table, and Bricks says where a slow rule stopped", async ({
  open,
}) => {
  let view = await open("#/wythoff?rule=euclid&cell=0,0&board=8");
  for (const cell of ["0,1", "1,0", "0,2"]) {
    await button(view, "Forward").press("PageDown");
    await expect(view).toHaveAttribute("cell", cell);
  }
  view = await open(
    "#/wythoff?rule={(x,y) -> (k,y) for k=0..x-1; (0,0) for k=1..10^9 where x = 5}&cell=1,1",
  );
  await expect(view).toContainText("Bricks stopped at 5 a side");
});

test("the boxes count the lost positions, and the MEX table sends a rule on two numbers to the grid", async ({
  open,
}) => {
  const view = await open("#/mex?game=1,4");
  await button(view, "n=1..2024").click();
  await expect(view.locator(".counting")).toContainText("loses in 809");
  await view.getByLabel("How many heaps are lost").fill("a=1..9, b=1..");
  await expect(view.locator(".counting .alert")).toContainText("The range of b needs an end");
  await view.locator("#game").fill("Euclid's game");
  await view.getByRole("link", { name: "Open this game as a grid" }).click();
  await view.getByLabel("How many positions are lost").fill("x=1..3, y=1..3");
  await expect(view.locator(".counting")).toContainText(
    "Positions: 9. The player to move loses in 2",
  );
});
