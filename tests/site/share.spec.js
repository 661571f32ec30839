// The Share dialog, what it writes, and the page for iframes.

import { readFileSync } from "node:fs";
import { expect, filledIn, SAMPLES, settled, test } from "./fixtures.js";

const box = (page, name) => page.getByRole("dialog").getByRole("textbox", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

for (const { tag, link, shows } of SAMPLES) {
  test(`the link and both snippets of ${tag} show the same again`, async ({
    page,
    site,
    publish,
  }) => {
    await page.goto(site + link);
    await expect(page.locator("#stage")).toContainText(shows);
    const state = await page.locator("#stage > *").evaluate((view) => view.state);
    await button(page, "Share").click();
    await expect(page.locator(`dialog ${tag}`)).toContainText(shows);
    const [address, element, iframe] = await Promise.all(
      ["Link", "HTML", "Iframe"].map((name) => box(page, name).inputValue()),
    );
    for (const [url, frame] of [
      [publish("element.html", element), page],
      [publish("iframe.html", iframe), page.frameLocator("iframe")],
      [address, page],
    ]) {
      await page.goto(url);
      const view = frame.locator(tag);
      await expect(view).toContainText(shows);
      expect(await view.evaluate((view) => view.state)).toEqual(state);
    }
  });
}

test("the dialog works by keyboard, and its choices reach the snippets and the preview", async ({
  page,
  site,
  host,
}) => {
  await host(`<bricks-mex game="2,3" heap="4" show="result table"></bricks-mex>`);
  await button(page, "Share").press("Enter");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByRole("checkbox", { name: "result" }).press("Space");
  await expect(page.locator("dialog bricks-mex")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator("dialog bricks-mex")).not.toContainText("period 5");
  await button(page, "Copy the HTML").press("Enter");
  await expect(page.getByRole("dialog").getByText("HTML copied.")).toBeVisible();
  expect(await clipboard(page)).toBe(
    `<script src="${site}bricks.js"></script>\n<bricks-mex game="2,3" heap="4" show="table" theme="dark"></bricks-mex>`,
  );
  await page.getByLabel("Address of your Bricks site").fill("https://example.org/bricks");
  await expect(box(page, "Link")).toHaveValue("https://example.org/bricks/#/mex?game=2,3&heap=4");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "Share")).toBeFocused();
});

test("markup in the state stays text in the snippets", async ({ page, open, publish }) => {
  const sets = `2,3\n"><img id=planted src=x>&amp;'</script>`;
  await open(`#/heatmap?sets=${encodeURIComponent(sets)}`);
  await button(page, "Share").click();
  const snippets = [await box(page, "HTML").inputValue(), await box(page, "Iframe").inputValue()];
  await page.goto(publish("both.html", snippets.join("")));
  for (const frame of [page, page.frameLocator("iframe")]) {
    await expect(frame.locator("bricks-heatmap")).toHaveAttribute("sets", sets);
    await expect(frame.locator("#planted")).toHaveCount(0);
  }
});

test("the table copies as LaTeX and Markdown, and saves as SVG", async ({ page, open }) => {
  await open("#/mex?game=2,3&heap=4");
  await button(page, "Share").click();
  await button(page, "Copy LaTeX").click();
  await expect
    .poll(() => clipboard(page))
    .toBe(String.raw`\noindent The nimbers of \{2, 3\}, heaps 0 to 7:

\medskip\noindent
\begin{tabular}{l|*{8}{c}}
  bricks & 0 & 1 & 2 & 3 & 4 & 5 & 6 & 7 \\ \hline
  nimber & 0 & 0 & 1 & 1 & 2 & 0 & 0 & 1
\end{tabular}
`);
  await button(page, "Copy Markdown").click();
  await expect
    .poll(() => clipboard(page))
    .toBe(`The nimbers of {2, 3}, heaps 0 to 7:

| bricks | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 |
| :-- | :-: | :-: | :-: | :-: | :-: | :-: | :-: | :-: |
| nimber | 0 | 0 | 1 | 1 | 2 | 0 | 0 | 1 |
`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save SVG of this step").click(),
  ]);
  const svg = readFileSync(await download.path(), "utf8");
  expect(svg).not.toMatch(/var\(|class=|style=/);
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await expect(page.locator("text[font-size='18']")).toHaveText([..."00112"]);
  await expect(page.locator("rect[fill='rgb(243, 156, 122)']")).toBeInViewport();
});

test("the embed page shows one view, takes settings, and reports its height", async ({
  page,
  host,
}) => {
  await host(`<iframe src="embed.html#/mex?game=2,3&heap=4&show=result+strip,table&onclick=x" width="900"></iframe>
    <script>addEventListener("message", ({ data }) => {
      if (data.type === "bricks-height") document.querySelector("iframe").height = data.height;
      else window.change = data;
    })</script>`);
  const view = await settled(page.frameLocator("iframe").locator("bricks-mex"));
  await expect(view.getByRole("alert")).toContainText("“show=result+strip,table” was ignored");
  await expect(view).not.toHaveAttribute("onclick");
  const overflow = () => view.evaluate((view) => Math.abs(view.offsetHeight - innerHeight));
  for (const show of ["strip", "result table"]) {
    await view.evaluate((view, show) => view.setAttribute("show", show), show);
    await settled(view);
    await expect.poll(overflow).toBeLessThanOrEqual(1);
  }
  await view.getByRole("button", { name: "Forward" }).click();
  await expect(filledIn(view)).toHaveText([..."001120"]);
  await expect
    .poll(() => page.evaluate(() => window.change))
    .toEqual({ type: "bricks-change", state: { game: "2,3", heap: "5" }, changed: ["heap"] });
});

test("the embed page names a view that does not exist", async ({ page, site }) => {
  await page.goto(`${site}embed.html#/mez?game=2,3`);
  await expect(page.getByRole("alert")).toContainText("“mez”");
});
