import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { bricks, expect, expectAccessible, settled, stored, test } from "./fixtures.js";

/** The notation of each exercise, version by version. */
const exercisesIn = (view) =>
  view
    .locator(".paper")
    .evaluateAll((papers) =>
      papers.map((paper) =>
        Array.from(paper.querySelectorAll(".exercise"), (one) => one.dataset.text).join(" "),
      ),
    );

async function saved(page, name) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return readFileSync(await (await download).path(), "utf8");
}

// A teacher has printed these. They may never change.
test("stored links give the sheets that they always gave", async ({ open }) => {
  const sheets = stored("worksheets");
  expect(sheets.length).toBeGreaterThan(3);
  for (const { link, versions } of sheets)
    expect(await exercisesIn(await open(link)), link).toEqual(versions);
});

test("a teacher edits a sheet, and takes it away with its key", async ({ page, open }) => {
  const view = await open("#/worksheet?seed=7&versions=3");
  const [before, shown] = [await exercisesIn(view), view.locator(".paper:visible")];
  await view.getByRole("button", { name: "Next version" }).click();
  await view.getByRole("button", { name: "Draw again: A large heap" }).click();
  await expect(view).toHaveAttribute("own", /^2\.heap:/);
  await view.getByRole("button", { name: "Write your own: The period" }).click();
  await view.getByLabel("Your own exercise").fill("2, 0, 7");
  await page.keyboard.press("Enter");
  await expect(view.getByRole("alert")).toContainText("0 is not a move");
  await view.getByLabel("Your own exercise").fill("2, 4, 7");
  await view.getByRole("button", { name: "Use it" }).click();
  await view.getByLabel("Title").fill("Übung 3: 100% & <b>{x}_ 日");
  await view.getByRole("button", { name: "Key", exact: true }).click();
  await expect(page).toHaveURL(/side=key/);
  await page.reload();
  const after = await exercisesIn(await settled(view));
  expect(after.map((version, index) => version === before[index])).toEqual([true, false, true]);
  await expect(shown).toContainText("The period is 3 and the preperiod is 8.");
  await expect(shown).toContainText("Heaps 8–14 and 11–17 have the same nimbers.");
  await expect(shown).toContainText("With 0 bricks there is no move");
  await expect(view).toContainText("A browser can always work out the key");
  await expectAccessible(page);

  const key = await saved(page, "Save LaTeX");
  expect(key).toContain(
    '\\"{U}bung 3: 100\\% \\& \\textless{}b\\textgreater{}\\{x\\}\\_ {[}U+65E5]: key\\hfill Version 3',
  );
  expect(key).toContain("nimber & 0 & 0 & 1 & 1 & 2 & 2 & 0 & 3");
  await view.getByRole("button", { name: "Sheet", exact: true }).click();
  const sheet = await saved(page, "Save Markdown");
  expect(sheet.match(/^# .*\\<b\\>.*version \d$/gm)).toHaveLength(3);
  expect(sheet).not.toMatch(/nimber \| \d|preperiod is/);

  await settled(view);
  const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages).toHaveLength(6);
});

test("every sheet is one leaf, on A4 and on Letter", async ({ page, open }) => {
  for (const plan of ["level=1&kinds=sum", "level=2&kinds=period,heap,octal", "level=3"]) {
    await open(`#/worksheet?seed=7&versions=8&${plan}`);
    for (const format of ["A4", "Letter"]) {
      const input = await page.pdf({
        format,
        margin: { top: "0.6in", bottom: "0.6in", left: "0.6in", right: "0.6in" },
      });
      const printed = execFileSync(process.env.PDFTOTEXT, ["-", "-"], { input, encoding: "utf8" });
      const versions = printed
        .split("\f")
        .slice(0, -1)
        .map((text) => /Version (\d)/.exec(text)[1]);
      expect(versions.join(""), `${plan} on ${format}`).toBe("1122334455667788");
    }
  }
});

test("a new worksheet has a seed of its own, which a reload keeps", async ({ page, open }) => {
  const seeds = new Set();
  for (const _ of [1, 2, 3]) seeds.add(await (await open("#/worksheet")).getAttribute("seed"));
  expect(seeds.size).toBeGreaterThan(1);
  const view = page.locator("bricks-worksheet");
  const seed = await view.getAttribute("seed");
  await page.reload();
  await expect(view).toHaveAttribute("seed", seed);
});

test("a teacher is told of replaced exercises, and names the site for the class", async ({
  page,
  open,
}) => {
  const view = await open("#/worksheet?seed=7&level=3&versions=2&own=2.period:{2,4,7}");
  await expect(view).toContainText("in version 2, stay when you change the level");
  await view.getByRole("button", { name: "Restore all" }).click();
  await expect(view).not.toHaveAttribute("own");
  await settled(view);

  const input = await page.pdf({ format: "A5" });
  const printed = execFileSync(process.env.PDFTOTEXT, ["-", "-"], { input, encoding: "utf8" });
  const pages = printed.split("\f").slice(0, -1);
  expect(pages.length).toBeGreaterThan(2);
  for (const text of pages) expect(text).toMatch(/Version [12]/);

  await page.locator("#share").click();
  await view.getByLabel("Address of your Bricks site").fill("example.org/bricks");
  await page.keyboard.press("Escape");
  await expect(view.getByLabel("The students’ links").first()).toHaveValue(
    /^1\thttps:\/\/example.org\/bricks\/#/,
  );
});

test("a student answers one version, and each slip is explained", async ({ page, open }) => {
  const own = "table:{2,3}(4)~period:{2,4,7}~sum:nim(29,22,13,3)";
  let view = await open(
    `#/worksheet?seed=7&versions=5&version=4&kinds=table,period,heap,sum&own=${own}`,
  );
  const dealt = (await exercisesIn(view))[3];
  const link = await view.getByRole("link", { name: /as its student/ }).getAttribute("href");
  view = await open(link.slice(link.indexOf("#")));
  expect(await exercisesIn(view)).toEqual([dealt]);
  await expect(view.getByRole("button", { name: "Key" })).toHaveCount(0);
  await expect(page.locator("#examples")).toBeHidden();
  const [table, period, heap, sum] = await view.locator(".exercise").all();

  await table.getByLabel("heap 4").fill("1");
  await expect(table).toContainText(
    "Not quite. Taking 2 leaves 2 bricks, whose nimber is 1, so the mex cannot be 1.",
  );
  for (const [heap, nimber] of [0, 0, 1, 1, 2].entries())
    await table.getByLabel(`heap ${heap}`).fill(String(nimber));
  await period.getByRole("textbox", { name: "The period is" }).fill("6");
  await page.keyboard.press("Tab");
  await expect(period).toContainText(
    "Not quite. The nimbers do repeat every 6, but a shorter block",
  );
  const [win] = JSON.parse(bricks(["solve", dealt.split(" ")[2], "--json"])).moves;
  const taken = win && Number(/\((\d+)/.exec(dealt.split(" ")[2])[1]) - Number(win.text);
  await heap
    .getByLabel(win ? `the first, by taking ${taken}` : "the second", { exact: true })
    .check();
  await sum.getByLabel("29 → 24").check();
  await expect(sum).toContainText("2 answers still to find");
  await sum.getByLabel("3 → 1", { exact: true }).check();
  await expect(sum).toContainText("nimbers 29 ⊕ 22 ⊕ 13 ⊕ 1 = 7");
  await expect(page).toHaveURL(/sum-q0%3A\d+\.\d/);
  await page.reload();
  await expect(view.locator(".score")).toContainText("2 of 4 exercises right");
  await expect(sum.getByLabel("29 → 24")).toBeChecked();
  await expectAccessible(page);
});
