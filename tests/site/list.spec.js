// The heatmap's list of sets: its columns, its encodings and its CSV.

import { readFileSync } from "node:fs";
import { bricks, clickInHaste, expect, test } from "./fixtures.js";

const listLink = (text) => `#/heatmap?sets=${encodeURIComponent(text)}`;
const openFile = (view, name, bytes) =>
  view
    .getByLabel("Open a list of sets")
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(bytes, "latin1") });

test("in doubt nothing is solved, and the ticked columns go into the link", async ({
  page,
  open,
}) => {
  const view = await open(listLink("x,y,p\n2,5,7"));
  const sets = view.locator("tbody button");
  await expect(view.getByRole("alert")).toContainText("Does the column “p” hold moves?");
  await expect(sets).toHaveCount(0);
  await view.getByRole("button", { name: "Solve the ticked columns" }).click();
  await expect(sets).toHaveText(["{2, 5}"]);
  await view.getByLabel("p", { exact: true }).check();
  await expect(sets).toHaveText(["{2, 5, 7}"]);
  await expect(page).toHaveURL(/columns=1(,|%2C)2(,|%2C)3/);
  await page.reload();
  await expect(sets).toHaveText(["{2, 5, 7}"]);

  await view.getByLabel("List of sets", { exact: true }).fill("id,a,b\n9,1,3");
  await expect(sets).toHaveText(["{1, 3}"]);
  await expect(view.getByLabel("id", { exact: true })).not.toBeChecked();
});

test("columns ticked in haste all count, and the last tick stays", async ({ open }) => {
  const view = await open(`${listLink("x,y,p\n2,5,7")}&columns=x`);
  const [x, y, p] = [..."xyp"].map((name) => view.getByLabel(name, { exact: true }));
  await x.click();
  await expect(x).toBeChecked();
  expect(await clickInHaste(y.or(p))).toEqual([true, true]);
  await expect(view.locator("tbody button")).toHaveText(["{2, 5, 7}"]);
});

test("a file is UTF-8 or UTF-16, and no garbled name is carried", async ({ page, open }) => {
  const view = await open(listLink("1,2"));
  await openFile(view, "old.csv", "name;set\r\nZo\xeb;1,3\r\nLi;{2,\x85,8}\r\n");
  await expect(view.locator("tbody button")).toHaveText(["{1, 3}"]);
  await expect(view.getByRole("alert")).toContainText(/Line 3: .* Save the file as UTF-8/);
  const text = '\ufeffname;set\r\nJosé;{2,4,…,8}\r\n"=1+1";3,5\r\n';
  await openFile(view, "class.csv", Buffer.from(text, "utf16le"));
  await expect(view.locator("tbody button")).toHaveText(["{2, 4, 6, 8}", "{3, 5}"]);
  await view.getByLabel("Keep the other columns").check();
  await expect(view.locator("td.carried")).toHaveText(["José", "=1+1"]);
  const saved = page.waitForEvent("download");
  await view.getByRole("button", { name: "Save CSV" }).click();
  const lines = readFileSync(await (await saved).path(), "utf8")
    .trimEnd()
    .split("\n");
  expect(lines.map((line) => line.split(",").at(-1))).toEqual(["name", "José", "'=1+1"]);

  await openFile(view, "class.xlsx", "PK\x03\x04\x14\x00");
  await expect(view.getByRole("alert")).toContainText("“class.xlsx”: it is not text");
  await expect(view.locator("tbody button")).toHaveCount(2);
});

test("a list holds any game, shows what it passed over, and saves the command's CSV", async ({
  page,
  open,
}) => {
  const text = "Week 3\n2,4,7\n.77\nall but {2,3,4}\nnim\n1,10^18\n{k where k mod 3 = 1}";
  const view = await open(listLink(text));
  await expect(view).toContainText("Passed over 1 line, as a title or a comment: line 1 “Week 3”.");
  await expect(view).toContainText("6 games, 1 with no period");
  await expect(view.locator("tbody tr")).toContainText([
    "{2, 4, 7}",
    "71",
    "nimbers rise by 2",
    "has no period",
    "1,000,000,000,000,000,001",
    "k mod 3",
  ]);
  const saved = page.waitForEvent("download");
  await view.getByRole("button", { name: "Save CSV" }).click();
  const csv = readFileSync(await (await saved).path(), "utf8");
  expect(csv).toBe(bricks(["sweep", "--sets", "-"], text));
});

test("Back and a reload return to each list, however long", async ({ page, open }) => {
  const view = await open("#/heatmap?family={a,b,9}");
  await view.getByLabel("Show", { exact: true }).selectOption("A list of sets");
  await view.getByLabel("List of sets", { exact: true }).fill("2,4,7");
  await view.getByLabel("Open a list of sets").focus();
  // A few rows with long notes pass every limit on storage, and are quick to solve.
  const long = (move, length) =>
    ["a,b,note", ...[7, 8, 9].map((b) => `${move},${b},${"x".repeat(length)}`)].join("\n");
  const first = view.locator("tbody button").first();
  for (const [move, length] of [
    [3, 80_000],
    [4, 2_000_000],
    [5, 80_000],
  ]) {
    await openFile(view, "sets.csv", long(move, length));
    await expect(first).toHaveText(`{${move}, 7}`);
    // A browser reports a choice only if it differs from the last.
    await expect(view.getByLabel("Open a list of sets")).toHaveValue("");
  }
  await page.reload();
  for (const set of ["{5, 7}", "{4, 7}", "{3, 7}", "{2, 4, 7}"]) {
    await expect(first).toHaveText(set);
    await page.goBack();
  }
});

test("a sorted list saves sorted, with its other columns", async ({ page, open }) => {
  const view = await open(`${listLink("name,a,b\nAl,1,2\nBo,4,7\nCy,2,3")}&carry=on&sort=-period`);
  const saved = page.waitForEvent("download");
  await view.getByRole("button", { name: "Save CSV" }).click();
  const csv = readFileSync(await (await saved).path(), "utf8");
  expect(csv).toMatch(/,name\n"\{4,7\}",0,11,.*,Bo\n"\{2,3\}",0,5,.*,Cy\n"\{1,2\}",0,3,.*,Al\n$/);
});
