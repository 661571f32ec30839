// Pages and decks, printed by Chromium and read by Poppler.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { DECKS, LECTURES, TABLE } from "./decks.js";
import { expect, inProject, SAMPLES, settled, test } from "./fixtures.js";

const { PDFTOTEXT, PDFTOPPM } = process.env;
const poppler = (program, args, input) =>
  execFileSync(program, args, { input, maxBuffer: 2 ** 28 });
const print = (page) => page.pdf({ preferCSSPageSize: true, printBackground: true });

/** The text of each page. */
const pagesOf = (pdf, ...options) =>
  poppler(PDFTOTEXT, [...options, "-", "-"], pdf)
    .toString()
    .split("\f")
    .slice(0, -1)
    .map((text) => text.replace(/\s+/g, " "));

/** How many pixels of the first page pass a test of their red, green and blue, as a share of all. */
function shareOf(pdf, passes) {
  const image = poppler(PDFTOPPM, ["-r", "50", "-l", "1", "-"], pdf);
  const pixels = image.subarray(image.indexOf("255\n", 3) + 4);
  let count = 0;
  for (let at = 0; at < pixels.length; at += 3)
    count += Number(passes(pixels[at], pixels[at + 1], pixels[at + 2]));
  return (3 * count) / pixels.length;
}

const letters = (text) => text.normalize("NFKC").replace(/[^a-z]/gi, "");

/** For each page of a deck's print view, the headings, sentences and steps in its figures. */
const wordsInFigures = (page) =>
  page.locator(".pdf-page").evaluateAll((pages) =>
    pages.map((page) =>
      [...page.querySelectorAll("[aria-busy]")]
        .flatMap((view) => [
          ...view.shadowRoot.querySelectorAll(".view :is(h2, .sentence, .share, .all-steps li)"),
        ])
        .filter((words) => words.checkVisibility())
        .map((words) => words.textContent),
    ),
  );

/** Those that the PDF's own page lacks. */
async function lostFrom(pdf, page) {
  const printed = pagesOf(pdf, "-raw").map(letters);
  return (await wordsInFigures(page)).flatMap((texts, index) =>
    texts
      .filter((text) => !printed[index].includes(letters(text)))
      .map((text) => `page ${index + 1}: ${text}`),
  );
}

const isDark = (red, green, blue) => red + green + blue < 200;

for (const name of LECTURES) {
  test(`${name}, saved as one file, prints one page a slide`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(pathToFileURL(inProject(`dist/site/lectures/offline/${name}`)).href);
    const titles = await page.locator("section :is(h1, h2)").allTextContents();
    expect(pagesOf(await print(page))).toEqual([expect.stringContaining("click “Print view”")]);
    await page.getByRole("link", { name: "Print view" }).click();
    await expect(page.getByText("Every figure is ready.")).toBeVisible({ timeout: 300_000 });
    const pdf = await print(page);
    expect(await lostFrom(pdf, page)).toEqual([]);
    expect(pagesOf(pdf).map(letters)).toEqual(
      titles.map((title) => expect.stringContaining(letters(title))),
    );
    expect(pagesOf(pdf).join()).not.toContain("not finished");
    expect(shareOf(pdf, isDark)).toBeLessThan(0.1);
    const cutOff = (views) =>
      views.flatMap((view) => {
        const [figure, sheet] = [view.shadowRoot.querySelector(".view"), view.closest(".pdf-page")];
        const { height, bottom } = figure.getBoundingClientRect();
        return height > 20 && bottom <= sheet.getBoundingClientRect().bottom ? [] : view.outerHTML;
      });
    expect(await page.locator("xpath=//*[@aria-busy]").evaluateAll(cutOff)).toEqual([]);
  });
}

for (const [version, test] of Object.entries(DECKS)) {
  test(`a deck of reveal.js ${version} says how to print its figures`, async ({ page, deck }) => {
    await deck([TABLE, TABLE]);
    await settled(page.locator("bricks-mex").first());
    const [, drawn, unseen] = pagesOf(await print(page));
    expect(drawn).toContain("period 5");
    expect(drawn).not.toContain("print-pdf");
    expect(unseen).toContain("add ?print-pdf");
  });
}

DECKS[6](
  "every view that is shrunk to fit its slide is on its page of the PDF",
  async ({ page, deck }) => {
    const large = SAMPLES.map(({ markup }) => markup.replace(">", ' size="projector">'));
    await deck(
      large.map((markup) => `<h2 style="height: 250px">Title</h2>${markup}`),
      "?print-pdf",
    );
    await expect(page.locator(".pdf-page [aria-busy=false]")).toHaveCount(large.length);
    const words = (await wordsInFigures(page)).slice(1, -1);
    expect(words.filter((texts) => texts.length === 0)).toEqual([]);
    expect(await lostFrom(await print(page), page)).toEqual([]);
  },
);

test("a printed proof has all its steps", async ({ page, open }) => {
  const view = await open("#/theorem?family={2,4,c}&at=c=19&step=1");
  const sentences = [];
  for (const _ of Array(Number(await view.getByLabel("Step of the proof").getAttribute("max")))) {
    sentences.push((await view.locator(".sentence").textContent()).replace(/^Step \d+ of \d+/, ""));
    await view.getByRole("button", { name: "Forward" }).click({ force: true });
  }
  expect(new Set(sentences).size).toBeGreaterThan(4);
  const printed = letters(pagesOf(await print(page), "-raw").join(""));
  expect(sentences.filter((sentence) => !printed.includes(letters(sentence)))).toEqual([]);
});

test("a figure that was never in sight says so, and is whole at the next try", async ({
  page,
  host,
}) => {
  await host(`<p style="height: 3000px"></p>${TABLE.replace(">", ' show="result">')}`);
  expect(pagesOf(await print(page)).join()).toContain("This figure is not finished");
  await settled(page.locator("bricks-mex"));
  const text = pagesOf(await print(page)).join();
  expect(text).toContain("period 5");
  expect(text).not.toContain("not finished");
});

test("the site in its dark theme prints light, with all of a wide table", async ({
  page,
  open,
}) => {
  const view = await open("#/mex?game=2,5,7&heap=27");
  await page.getByRole("button", { name: "Switch between" }).click();
  await expect(view).toHaveAttribute("data-dark");
  const heaps = await view.locator(".scroller").first().textContent();
  const pdf = await print(page);
  expect(shareOf(pdf, isDark)).toBeLessThan(0.1);
  expect(heaps).toContain("26");
  expect(pagesOf(pdf)[0]).toMatch(/\b26\b/);
  await expect(view).toHaveAttribute("data-dark");
});

test("Poppler draws the square that marks a stuck position", async ({ page, host }) => {
  await host(
    `<bricks-word word="sturmian(sqrt(2)-1, 9/10)" show="game" style="--bricks-accent: #f00"></bricks-word>`,
  );
  const view = await settled(page.locator("bricks-word"));
  await view.locator(".trail").evaluate((rays) => rays.remove());
  const isRed = (red, green) => red > 240 && green < 30;
  expect(shareOf(await print(page), isRed)).toBeGreaterThan(0.0002);
});
