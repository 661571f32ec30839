// The ready lectures in a speaker's hands.

import { pathToFileURL } from "node:url";
import { DECKS, press, slideNumber } from "./decks.js";
import { expect, filledIn, inProject, settled, test } from "./fixtures.js";

const SAVED = pathToFileURL(inProject("dist/site/lectures/offline/pick-up-bricks.html")).href;

for (const place of ["on the site", "in a saved file"]) {
  test(`the speaker view shows notes and moves the lecture, ${place}`, async ({ page, site }) => {
    await page.goto(
      `${place === "on the site" ? `${site}lectures/pick-up-bricks.html` : SAVED}#/6`,
    );
    const view = await settled(page.locator(".present bricks-mex"));
    const [speaker] = await Promise.all([page.waitForEvent("popup"), press(page, "s")]);
    await expect(speaker.locator(".speaker-controls-notes")).toContainText("fills in one heap");
    const pane = speaker.frameLocator("#current-slide iframe").locator(".present bricks-mex");
    await settled(pane);
    await press(page, "PageDown", 2);
    await expect(filledIn(pane)).toHaveText([..."001"]);
    await press(speaker, "PageDown");
    await expect(filledIn(view)).toHaveText([..."0011"]);
  });
}

test("a lecture takes messages from its own origin alone", async ({ page, site }) => {
  const send = (slide) =>
    `<script>parent.postMessage('{"method":"slide","args":[${slide}]}', "*")</script>`;
  for (const url of [`${site}lectures/pick-up-bricks.html`, SAVED]) {
    await page.goto(url);
    await page.waitForSelector(".reveal.ready");
    const frame = (fields) =>
      new Promise((onload) =>
        document.body.append(
          Object.assign(document.createElement("iframe"), fields, {
            onload: () => setTimeout(onload),
          }),
        ),
      );
    await page.evaluate(frame, { srcdoc: send(4), sandbox: "allow-scripts" });
    await page.evaluate(() => postMessage('{"method":"right"}', "*"));
    await expect.poll(() => slideNumber(page)).toBe(1);
  }
});

test("“Back to the slides” returns to the slide that was left", async ({ page, site }) => {
  await page.goto(`${site}lectures/one-game-to-all.html#/4`);
  await page.getByRole("link", { name: "Print view" }).click();
  await page.getByRole("link", { name: "Back to the slides" }).click();
  await expect(page.locator(".present h2")).toHaveText("Evidence is not a proof");
});

DECKS[6]("the arrow keys move the deck after any control was clicked", async ({ page, deck }) => {
  const slides = [
    [`<bricks-mex game="2,3" clicker="off"></bricks-mex>`, "input[type=range]"],
    [`<bricks-mex game="2,3" clicker="off"></bricks-mex>`, "button.forward"],
    [`<bricks-mex game="2,3" clicker="off" show="game"></bricks-mex>`, "#game"],
    [`<bricks-play position="kayles(5)" clicker="off"></bricks-play>`, ".board"],
    [`<bricks-wythoff show="play" clicker="off"></bricks-wythoff>`, "canvas"],
    [`<bricks-word word="sturmian(1/phi)" clicker="off"></bricks-word>`, "input[type=range]"],
  ];
  await deck(slides.map(([markup]) => markup));
  for (const [index, [markup, control]] of slides.entries()) {
    const view = await settled(page.locator("section.present > *"));
    await view.locator(control).first().click();
    await press(page, "ArrowRight");
    expect(await slideNumber(page), `${control} of ${markup}`).toBe(index + 2);
  }
});
