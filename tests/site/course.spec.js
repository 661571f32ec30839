// Bricks inside someone else's site: iframes, frameworks, and the notices that travel with it.

import { readFileSync } from "node:fs";
import { expect, inProject, SAMPLES, settled, test } from "./fixtures.js";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

async function openShare(page) {
  await page.getByRole("button", { name: "Share" }).first().click();
  await settled(page.locator(".share-preview > *"));
}

for (const link of ["#/mex?game=2,4,7&heap=9", "#/heatmap?family={a,b,9}"]) {
  test(`the iframe of ${link} is tall enough, in a column of 736 px or wider`, async ({
    page,
    open,
    host,
  }) => {
    await open(link);
    await openShare(page);
    const tall = await page.locator(".share-preview > *").evaluate((view) => view.offsetHeight);
    const height = async () =>
      Number(/height="(\d+)"/.exec(await box(page, "Iframe").inputValue())[1]);
    await expect.poll(height).toBeGreaterThan(tall);
    await host(`<div style="width: 736px">${await box(page, "Iframe").inputValue()}</div>`);
    const view = page.frameLocator("iframe").locator("#stage > *");
    for (const width of ["736px", "840px"]) {
      await page
        .locator("div")
        .evaluate((column, width) => Object.assign(column.style, { width }), width);
      const spare = await (await settled(view)).evaluate((view) => innerHeight - view.offsetHeight);
      expect(spare).toBeGreaterThanOrEqual(0);
      expect(spare).toBeLessThan(150);
    }
  });
}

test("Share offers a table alone, and says “copied” in sight on a phone", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open("#/mex?game=2,4,7&heap=9");
  await openShare(page);
  const iframe = await box(page, "Iframe").inputValue();
  expect(Number(/height="(\d+)"/.exec(iframe)[1])).toBeLessThan(1000);
  await page.getByRole("button", { name: "Copy the Link" }).click();
  await expect(page.getByText(/^Link (copied|selected)/)).toBeInViewport({ ratio: 1 });
});

test("an iframe matches a dark page, and opens Share where it can be seen", async ({
  page,
  host,
}) => {
  await host(`<body style="background: #111; color: #eee">
    <iframe src="embed.html#/mex?game=2,3" width="736" height="3000"></iframe>`);
  const view = await settled(page.frameLocator("iframe").locator("#stage > *"));
  await expect(view).toHaveAttribute("data-dark");
  await view.getByRole("button", { name: "Share" }).click();
  await expect(view.getByRole("dialog")).toBeInViewport({ ratio: 1 });
  await expect(box(view, "Iframe")).toHaveValue(/theme=dark/);
  await page.evaluate(() => Object.assign(document.body.style, { color: "#111" }));
  await expect(view).not.toHaveAttribute("data-dark");
});

test("“Address of your Bricks site” takes an address as people type it", async ({ page, open }) => {
  await open("#/mex?game=2,3");
  await openShare(page);
  for (const [typed, folder] of [
    ["example.org/bricks", "https://example.org/bricks/"],
    [" www.example.org ", "https://www.example.org/"],
    ["https://example.org/bricks/bricks.js", "https://example.org/bricks/"],
    ["example.org/v1.2/bricks.js?v=2", "https://example.org/v1.2/"],
    ["example.org:8443/bricks/embed.html#/mex?game=2,3", "https://example.org:8443/bricks/"],
    ["localhost:8080", "http://localhost:8080/"],
  ]) {
    await page.getByLabel("Address of your Bricks site").fill(typed);
    expect(await box(page, "HTML").inputValue()).toContain(`src="${folder}bricks.js"`);
    expect(await box(page, "Iframe").inputValue()).toContain(`src="${folder}embed.html#`);
  }
  for (const typed of [
    "bricks",
    "bricks.js",
    "ftp://example.org",
    `<script src="x.org/bricks.js">`,
  ]) {
    await page.getByLabel("Address of your Bricks site").fill(typed);
    await expect(page.getByRole("alert")).toContainText("not the address of a site");
  }
});

// React 19 and Vue set the member of an attribute's name wherever there is one.
test("every attribute of every element has a member that agrees with it", async ({
  page,
  host,
}) => {
  await host("");
  const disagreeing = (tag) => {
    const view = document.createElement(tag);
    return view.constructor.observedAttributes.filter((name) => {
      const member = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
      view[member] = 7;
      const isSet = view.getAttribute(name) === "7";
      view.setAttribute(name, "8");
      const isRead = view[member] === "8";
      view[member] = undefined;
      return !isSet || !isRead || view.hasAttribute(name);
    });
  };
  for (const { tag } of SAMPLES) expect(await page.evaluate(disagreeing, tag), tag).toEqual([]);
  const typed = JSON.parse(readFileSync(inProject("www/package/attributes.json")));
  const observedBy = (tag) => [...new Set(customElements.get(tag).observedAttributes)].sort();
  for (const { tag } of SAMPLES) {
    const own = typed[tag.replace("bricks-", "")];
    const all = [...own, "theme", "size", "controls", "show", "clicker"];
    expect(all.sort(), `the types of ${tag}`).toEqual(await page.evaluate(observedBy, tag));
  }
  await page.evaluate(() => {
    const members = { size: "projector", position: "nim(1,2)", solution: false };
    document.body.append(Object.assign(document.createElement("bricks-play"), members));
  });
  const view = await settled(page.locator("bricks-play"));
  await expect(view).toHaveCSS("font-size", "24px");
  await expect(view.getByLabel("Show the solution")).not.toBeChecked();
});
