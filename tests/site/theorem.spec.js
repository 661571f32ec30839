// <bricks-theorem>, and the ways that lead to it.

import { execFileSync } from "node:child_process";
import { bricks, expect, settled, test } from "./fixtures.js";

test("from one set to its theorem, its proof, its LaTeX and z3", async ({ page, open }) => {
  await open("#/mex?game=2,4,7");
  await page.getByRole("link", { name: "Which sets behave like this one?" }).click();
  const view = await settled(page.locator("bricks-theorem"));
  const member = view.locator(".member");
  await expect(member.locator("h2")).toContainText(/c mod 6 = 1.*period 3 and preperiod c\+1/s);
  await expect(member).toContainText("Drawn for {2, 4, 7}, with period 3 and preperiod 8.");

  await view.getByLabel("c, within this case").fill("3");
  await expect(member).toContainText("Drawn for {2, 4, 25}, with period 3 and preperiod 26.");
  const [sentences, arcs] = [new Set(), new Set()];
  const last = Number(await view.getByLabel("Step of the proof").getAttribute("max"));
  for (let step = 1; step <= last; step++) {
    await view.getByRole("button", { name: "Forward" }).click();
    await expect(view.locator(".sentence")).toContainText(`${step} of ${last}.`);
    sentences.add(await view.locator(".sentence").innerText());
    for (const label of await member.locator(".leap text").allTextContents()) arcs.add(label);
  }
  expect([sentences.size, [...arcs].sort()]).toEqual([last, ["−2", "−4", "−c"]]);
  await view.getByLabel("Step of the proof").fill("2");
  await expect(view.locator(".step-table tr")).toContainText([
    /heap\s*456789101112131415/,
    /take 2112200112200/,
    /take 4001122001122/,
    /take c–{12}/,
    /mex220011220011/,
  ]);
  await view.getByLabel("Step of the proof").fill(String(last));
  await expect(page).toHaveURL(new RegExp(`step=${last}`));
  await page.reload();
  await expect(view.locator(".sentence")).toContainText(`${last} of ${last}.`);

  await view.getByRole("button", { name: "Take the proof as LaTeX" }).click();
  await view.getByRole("button", { name: "Copy LaTeX", exact: true }).click();
  await expect(view.getByRole("textbox", { name: "LaTeX" })).toHaveValue(
    bricks(["prove", "{2,4,c}", "--format=latex"]),
  );
  const saving = page.waitForEvent("download");
  await view.getByRole("button", { name: "Save SMT-LIB for z3" }).click();
  const answers = execFileSync(process.env.Z3, [await (await saving).path()], { encoding: "utf8" });
  expect(new Set(answers.trim().split("\n"))).toEqual(new Set(["unsat"]));
});

test("the table has the command's cases, and each opens its proof", async ({ page, open }) => {
  const view = await open("#/theorem?family={1,b}&at=b=12&step=2");
  await page.getByLabel("Every set").fill("{2,5,c}");
  const { cases } = JSON.parse(bricks(["prove", "{2,5,c}", "--json"]));
  await expect(view.locator(".cases .when")).toHaveText(cases.map((each) => each.condition));
  await expect(view.locator(".statement")).toContainText("theorem");
  await view.locator(".cases li button").nth(2).click();
  await expect(view.locator(".member h2")).toContainText(`period ${cases[2].period} and`);
  await expect(view.locator(".cases [aria-current=true] .when")).toHaveText(cases[2].condition);
  await view.getByLabel("c", { exact: true }).fill("10^18");
  await page.keyboard.press("Enter");
  await expect(view.locator(".member")).toContainText("{2, 5, 1000000000000000000}");
});

test("bad input is named, and the last theorem stays", async ({ page, open }) => {
  const view = await open("#/theorem?family={2,4,c}&at=c=19");
  await view.getByLabel("c", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await expect(view.getByRole("alert")).toContainText("not in the family");
  await view.getByLabel("c", { exact: true }).fill("19");
  await view.getByRole("button", { name: "c greater by 1" }).click();
  await expect(view.locator(".member")).toContainText("Drawn for {2, 4, 20}");
  await page.getByLabel("Every set").fill("{1,b,b^2}");
  await expect(view.getByRole("alert")).toContainText("not a sum of multiples");
  await expect(view.locator(".stale .member")).toContainText("Drawn for {2, 4, 20}");
});

test("a guess is relabelled only when it is proved", async ({ open }) => {
  let view = await open("#/lab?claim=period > 0&family={1,b} for b=2..40");
  await view.getByRole("button", { name: "Prove it" }).first().click();
  await expect(view.locator(".guess .standing")).toHaveText(["proved", "a guess"]);
  await expect(view.getByRole("link", { name: "See the proof" })).toBeVisible();

  view = await open("#/lab?claim=period > 0&family={2^n} for n=1..12");
  await expect(view.locator(".guess")).toContainText("It looked at n = 1 to 12");
  await view.getByRole("button", { name: "Prove it" }).click();
  await expect(view.locator(".guess")).toContainText("not a sum of multiples");
  await expect(view.locator(".guess .standing")).toHaveText(["a guess"]);
});

test("a complete theorem is copied whole, or as its statement alone", async ({ open }) => {
  const family = "{a,b} where b <= 3a";
  const view = await open(`#/theorem?family=${encodeURIComponent(family)}`);
  await view.getByRole("button", { name: "Take the proof as LaTeX" }).click();
  for (const [name, ...more] of [["LaTeX"], ["LaTeX without the proof", "--statement"]]) {
    await view.getByRole("button", { name: `Copy ${name}`, exact: true }).click();
    await expect(view.getByRole("textbox", { name })).toHaveValue(
      bricks(["prove", family, "--format=latex", ...more]),
    );
  }
});
