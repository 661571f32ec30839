import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { initSync, laws } from "../../www/generated/bindings.js";
import { BRICKS, expect, inProject, settled, test } from "./fixtures.js";

initSync({ module: readFileSync(inProject("www/generated/bricks.wasm")) });
const LAWS = Object.fromEntries(laws().map((law) => [law.key, law]));

const link = (state) =>
  `#/lab?${Object.entries(state)
    .map(([key, value]) => `${key}=${encodeURIComponent(value)}`)
    .join("&")}`;
const json = (...args) => JSON.parse(spawnSync(BRICKS, [...args, "--json"]).stdout);
const verdictOf = (view) => view.getByRole("region", { name: "The verdict" });

test("a student sees a law refuted, opens its counterexample, and repairs it", async ({
  page,
  open,
}) => {
  const view = await open("#/lab");
  await expect(verdictOf(view)).toContainText("False: it fails for 105 sets");
  await expect(verdictOf(view)).toContainText(
    "465 sets checked · the premise holds for 120 · 0 unknown",
  );
  await view.locator(".cases button").first().click();
  await expect(view.locator("bricks-mex")).toContainText("{3, 5} has period 8");
  await view.getByRole("button", { name: "Repair it" }).click();
  await expect(verdictOf(view)).toContainText("No counterexample among 465 sets");
  await expect(verdictOf(view)).not.toContainText(/pro(of|ved)/);
  await expect(view.locator(".legend")).not.toContainText("fails");
  await page.goBack();
  await expect(verdictOf(view)).toContainText("False");
});

test("the gallery checks every law, and each verdict fits its standing", async ({ page, open }) => {
  const view = await open("#/lab");
  for (const { name, standing } of Object.values(LAWS)) {
    if (standing === "question") continue;
    const card = view.locator(".gallery button", { has: page.getByText(name, { exact: true }) });
    await expect(card).toContainText(standing === "false" ? / [1-9]\d* of / : / 0 of [1-9]/);
  }
  await page.getByLabel("The claim").fill("period = = 2");
  await view.getByRole("button", { name: /^Moves within half\s*theorem/ }).click();
  await expect(view).toContainText("From heap 11, the moves reach 0, 1 and 2, so its nimber is 3.");
  await view.getByRole("slider", { name: "Heap" }).fill("14");
  await expect(view).toContainText("From heap 14, the moves reach 1, 2 and 3, so its nimber is 0.");
  await expect(view.getByRole("alert")).toHaveCount(0);
});

test("the map tells each set's ruling by keyboard, with the gap theorem marked", async ({
  page,
  open,
}) => {
  const view = await open(
    link({ claim: "preperiod = 0", family: "{a,b,7} for a=2..3, b=4..5", mark: "gap" }),
  );
  await expect(view.locator(".legend")).toContainText(/holds.*fails.*gap theorem/s);
  await view.locator("canvas.map").focus();
  for (const [keys, text] of [
    [["ArrowLeft", "ArrowDown"], /\{2, 4, 7\}.*The claim fails\.\s/s],
    [["ArrowRight"], /\{3, 4, 7\}.*The claim holds. The gap theorem covers this set/s],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    await expect(view.locator(".readout")).toContainText(text);
  }
  await view.getByLabel("Mark the gap theorem").uncheck();
  await expect(view.locator(".legend")).not.toContainText("gap theorem");
});

test("a bad claim gets its cause, and the last verdict stays under its own name", async ({
  page,
  open,
}) => {
  const view = await open(link({ claim: "period = a+b", family: "{a..b} for a=1..9, b=a..9" }));
  for (const [claim, cause] of [
    ["peroid = 2", "Did you mean period?"],
    ["period = c", "c is not a variable of this family"],
    ["period/(b-4) != 99", "Division by zero. It arose at {"],
    ["<b>period</b>", "Expected a number"],
  ]) {
    await page.getByLabel("The claim").fill(claim);
    await expect((await settled(view)).getByRole("alert").first()).toContainText(cause);
    await expect(page.getByLabel("The claim")).toHaveValue(claim);
    await expect(verdictOf(view)).toContainText("No counterexample among 45 sets");
    await expect(view.locator(".stated b")).toHaveText("period = a+b", { useInnerText: true });
  }
});

test("an unknown period is no pass, and the search can go further", async ({ open }) => {
  const view = await open(link({ claim: "period = 43", family: "{29,72,100}", "max-heaps": 2000 }));
  await expect(verdictOf(view)).toContainText(/Undecided.*1 unknown.*\{29, 72, 100\}/s);
  await view.getByRole("button", { name: "Search further" }).click();
  await expect(verdictOf(view)).toContainText("No counterexample among 1 set");
});

test("a verdict streams from a family without end, smallest sets first", async ({ page, site }) => {
  await page.goto(site + link({ claim: "preperiod = 0", family: "sets with max 1..44" }));
  const view = page.locator("bricks-lab");
  await expect(verdictOf(view)).toContainText(/False: .* so far.*\{2, 4, 7\} preperiod 8/s);
  await expect(view).toHaveAttribute("aria-busy", "true");
});

test("a check that is stopped and resumed counts every set once", async ({ page, site }) => {
  // The workers hear of no block but the first until the test lets them.
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, transfer) {
      const isHeld = message.name === "work" && message.args[1].chunks?.start > 0 && !window.isOpen;
      if (!isHeld) send.call(this, message, transfer);
    };
  });
  const [claim, family] = ["preperiod = 0", "sets with max 1..12"];
  await page.goto(site + link({ claim, family }));
  const view = page.locator("bricks-lab");
  await expect(verdictOf(view)).toContainText("so far");
  await verdictOf(view).getByRole("button", { name: "Stop" }).click();
  await page.evaluate(() => Object.assign(window, { isOpen: true }).isOpen);
  await verdictOf(view).getByRole("button", { name: "Go on" }).click();
  const failed = json("check", claim, family).failed.toLocaleString("en");
  await expect(verdictOf(view)).toContainText(new RegExp(`fails for ${failed} sets\\s+4,095 sets`));
});

test("the MEX view names the theorems that apply, and links to them", async ({ page, open }) => {
  const view = await open("#/mex?game=2,4,7");
  const onward = "Which sets behave like this one?";
  await expect(view.locator(".theorems a")).toHaveText([onward]);
  await page.getByLabel("Each move takes").fill("4, 6, 10");
  const names = ["The gap theorem", "A common factor", onward];
  await expect(view.locator(".theorems a")).toHaveText(names);
  await view.getByRole("link", { name: "The gap theorem" }).click();
  await expect(page.locator("bricks-lab")).toContainText("Why the gap theorem holds");
});

test("a researcher goes from a map to a claim, and takes the finder's guess", async ({
  page,
  open,
}) => {
  await open("#/heatmap?family={1,b}");
  await page.getByRole("link", { name: "Test a claim on these sets" }).click();
  const view = page.locator("bricks-lab");
  await expect(page.getByLabel("The sets")).toHaveValue("{1,b} for b=2..64");
  await expect(verdictOf(view)).toContainText("False: it fails for 31 sets");
  await expect(view.locator(".guess")).toContainText("a guess");
  await view.getByRole("button", { name: "period = if b mod 2 = 0 then b+1 else 2" }).click();
  await expect(verdictOf(view)).toContainText("No counterexample among 63 sets");
  await page.getByLabel("The sets").fill("{2^b} for b=1..12");
  await expect(view.locator(".guess")).toContainText("No formula found for the period");
});

for (const [colorScheme, law] of [
  ["light", LAWS.narrow],
  ["dark", { claim: "period = 2", family: "{1,b}" }],
]) {
  test(`axe finds no violation in the ${colorScheme} lab, and it fits a phone`, async ({
    page,
    open,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 700 });
    const view = await open(link({ claim: law.claim, family: law.family }));
    await view.getByText("What a claim can say").click();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      320,
    );
  });
}
