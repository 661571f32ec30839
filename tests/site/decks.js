// Decks of the real reveal.js, in both of its versions.

import { readdirSync, readFileSync } from "node:fs";
import { expect, inProject, test } from "./fixtures.js";

const REVEALS = {
  5: ["tests/node_modules/reveal5", "plugin/notes/notes.js"],
  6: ["www/node_modules/reveal.js", "dist/plugin/notes.js"],
};

export const TABLE = `<bricks-mex game="2,3"></bricks-mex>`;
export const LECTURES = readdirSync(inProject("www/lectures/slides"));
export const slideNumber = (page) => page.evaluate(() => window.Reveal.getIndices().h);

export async function press(page, key, times = 1) {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

/** For each version, a `test` whose `deck` opens `slides` between a first and a last slide of text. */
export const DECKS = {};
for (const [version, [folder, notes]] of Object.entries(REVEALS)) {
  DECKS[version] = test.extend({
    deck: async ({ page, publish }, use) => {
      for (const path of ["dist/reveal.js", "dist/reveal.css", notes])
        publish(path.split("/").at(-1), readFileSync(inProject(`${folder}/${path}`)));
      await use(async (slides, place = "#/1", { isScriptLast = false } = {}) => {
        const sections = ["First", ...slides, "Last"].map((slide) => `<section>${slide}</section>`);
        const scripts = [
          `<script src="bricks.js"></script>`,
          `<script src="reveal.js"></script><script src="notes.js"></script>
          <script>Reveal.initialize({ transition: "none", hash: true, plugins: [RevealNotes] })</script>`,
        ];
        const body = `<!doctype html><link rel="stylesheet" href="reveal.css">
          <div class="reveal"><div class="slides">${sections.join("")}</div></div>
          ${(isScriptLast ? scripts.reverse() : scripts).join("")}`;
        await page.goto(publish("deck.html", body) + place);
        await page.waitForSelector(".reveal.ready", { state: "attached" });
        expect(await page.evaluate(() => window.Reveal.VERSION)).toMatch(
          new RegExp(`^${version}\\.`),
        );
      });
    },
  });
}
