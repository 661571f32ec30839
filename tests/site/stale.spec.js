// Nothing on show belongs to an earlier input, and no figure misleads.

import { readFileSync } from "node:fs";
import { bricks, expect, settled, test } from "./fixtures.js";

const button = (page, name) => page.getByRole("button", { name });

test("a heatmap opens on its longest period, and a pin and an error go with their map", async ({
  page,
  open,
}) => {
  const family = "{a,b,140} for a=1..139, b=1..139";
  const { longest } = JSON.parse(bricks(["sweep", family, "--summary", "--json"]));
  const view = await open(`#/heatmap?family=${family}&pin=2,4,140`);
  await expect(view.locator(".readout")).toContainText(
    `period ${longest.period.toLocaleString("en-US")},`,
  );
  await button(page, "Save SVG").click();
  await expect(view.getByRole("alert")).toContainText("128 × 128");
  await view.getByLabel("The sets").fill("{a,b,9} where a > b");
  await expect(view).toContainText("no set meets the condition after “where”");
  await expect(view.locator(".pinned, [role=alert]")).toHaveCount(0);
});

test("a link to a zoomed map gives one share, which is that of the whole map", async ({ open }) => {
  const view = await open("#/theorem?family={a,b,c}&zoom=5000&center=0.01235,0.65435");
  const shares = (await view.locator(".view").innerText()).match(/[\d.]+%/g);
  expect(shares).toEqual([expect.stringMatching(/^[78]\d\./)]);
});

for (const [link, last] of [
  ["game=2,5,7&heap=3", /^28$/],
  ["game=misere kayles&heap=3", /^[3-7]\d$/],
]) {
  test(`the table of ${link} is exported as far as it is known`, async ({ page, open }) => {
    const view = await open(`#/mex?${link}`);
    await settled(view);
    await button(page, "Share").first().click();
    await button(page, "Copy Markdown").click();
    const markdown = await page.getByRole("textbox", { name: "Markdown" }).inputValue();
    expect(markdown.match(/heaps 0 to (\d+)/)[1]).toMatch(last);
    const saving = page.waitForEvent("download");
    await button(page, "Save the whole table as SVG").click();
    const svg = readFileSync(await (await saving).path(), "utf8");
    const numbers = (text, pattern) => text.match(pattern).map(Number).sort();
    expect(numbers(svg, /(?<=>)\d+(?=<)/g)).toEqual(numbers(markdown, /(?<=\| )\d+(?= \|)/g));
    expect(svg.match(/>bricks</g).length).toBeGreaterThan(1);
  });
}
