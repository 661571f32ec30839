// What happens to a deck off the straight path: reloads, the speaker's window, phones and fingers.

import { DECKS, press, slideNumber, TABLE } from "./decks.js";
import { expect, filledIn, settled } from "./fixtures.js";

const RECIPE = `<bricks-mex game="2,3" last="9" controls="none"></bricks-mex>`;

async function dragLeft(page, figure) {
  const { x, y, width, height } = await figure.boundingBox();
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (left) => ({ x: x + width / 2 - left, y: y + height / 2 });
  await touch("touchStart", at(0));
  for (const left of [30, 90, 150]) await touch("touchMove", at(left));
  await touch("touchEnd");
}

const openSpeaker = async (page) =>
  (await Promise.all([page.waitForEvent("popup"), press(page, "s")]))[0];
const panesOf = (speaker) =>
  ["#current-slide", "#upcoming-slide"].map((pane) =>
    filledIn(speaker.frameLocator(`${pane} iframe`).locator("bricks-mex")),
  );

for (const [version, test] of Object.entries(DECKS)) {
  test.describe(`reveal.js ${version}`, () => {
    for (const isScriptLast of [false, true]) {
      test(`a reload keeps the step, with the script ${isScriptLast ? "last" : "first"}`, async ({
        page,
        deck,
      }) => {
        const slide = `<p class="fragment">A</p>${TABLE}<p class="fragment">B</p>`;
        await deck([slide], "#/1/0/5", { isScriptLast });
        const view = page.locator("bricks-mex");
        await expect(filledIn(await settled(view))).toHaveText([..."001120"]);
        await expect(page.locator("p.visible")).toHaveText(["A"]);
        await expect(page).toHaveURL(/#\/1\/0\/5$/);
        await press(page, "PageDown", 3);
        await expect(page).toHaveURL(/#\/1\/0\/8$/);
        await page.reload();
        await expect(filledIn(await settled(view))).toHaveText([..."00112001"]);
        await expect(page.locator("p.visible")).toHaveText(["A", "B"]);
        await press(page, "PageUp", 8);
        await expect(filledIn(view)).toHaveText(["0"]);
      });
    }

    test("the speaker's window opens at the step, and keeps in step", async ({ page, deck }) => {
      await deck([TABLE], "#/1/0/2");
      const view = await settled(page.locator("bricks-mex"));
      const speaker = await openSpeaker(page);
      const [now, next] = panesOf(speaker);
      await expect(now).toHaveText([..."0011"]);
      await expect(next).toHaveText([..."00112"]);
      await press(speaker, "PageDown");
      await expect(filledIn(view)).toHaveText([..."00112"]);
      await view.getByRole("button", { name: "Forward" }).click();
      await expect(now).toHaveText([..."001120"]);
    });

    for (const [late, address] of [/postMessageEvents=true/, /controls=false/].entries()) {
      test(`the speaker's panes find the step when pane ${late + 1} loads last`, async ({
        page,
        deck,
      }) => {
        await deck([TABLE], "#/1/0/2");
        const view = await settled(page.locator("bricks-mex"));
        const held = new Promise((hold) => page.context().route(address, hold));
        const panes = panesOf(await openSpeaker(page));
        const steps = [[..."0011"], [..."00112"]];
        await expect(panes[1 - late]).toHaveText(steps[1 - late]);
        await (await held).continue();
        await expect(panes[late]).toHaveText(steps[late]);
        await expect(filledIn(view)).toHaveText(steps[0]);
      });
    }

    test("a phone's scroll view has buttons, and leaving it loses no step", async ({
      page,
      deck,
    }) => {
      await deck([RECIPE], "#/1/0/2");
      const view = await settled(page.locator("bricks-mex"));
      const forward = view.getByRole("button", { name: "Forward" });
      await expect(forward).toBeHidden();
      await page.setViewportSize({ width: 390, height: 800 });
      await forward.click();
      await expect(filledIn(view)).toHaveText([..."00112"]);
      await page.setViewportSize({ width: 800, height: 390 });
      await expect(page.locator(".reveal-scroll")).toHaveCount(0);
      await expect(filledIn(await settled(view))).toHaveText([..."0011"]);
      await press(page, "PageUp", 3);
      await expect(filledIn(view)).toHaveText(["0"]);
      expect(await slideNumber(page)).toBe(1);
    });

    test("a drag is a swipe only where a figure has no use for it", async ({ page, deck }) => {
      await deck([`<bricks-mex game="2,3" show="result carpet"></bricks-mex>`]);
      const view = await settled(page.locator("bricks-mex"));
      for (const part of [".loom .handle", ".loom canvas", "[type=range]"]) {
        await dragLeft(page, view.locator(part));
        expect(await slideNumber(page), part).toBe(1);
      }
      await dragLeft(page, view.locator(".caption"));
      await expect.poll(() => slideNumber(page)).toBe(2);
    });

    test("an iframe hands back the arrow keys", async ({ page, deck }) => {
      const link = "embed.html#/mex?game=2,3&heap=5&show=table";
      await deck([`<iframe src="${link}" width="900" height="600"></iframe>`]);
      const view = await settled(page.frameLocator("iframe").locator("bricks-mex"));
      await view.getByRole("button", { name: "Forward" }).click();
      await press(page, "ArrowRight");
      await expect(filledIn(await settled(view))).toHaveText([..."00112001"]);
      expect(await slideNumber(page)).toBe(1);
      await press(page, "ArrowRight");
      await expect.poll(() => slideNumber(page)).toBe(2);
      // The frame hears by a message that it has left the stage, and a key may overtake that.
      await expect(page.locator("iframe")).not.toBeFocused();
      await press(page, "ArrowLeft");
      await expect.poll(() => slideNumber(page)).toBe(1);
    });

    test("the clicker plays a match move by move, and starts a film", async ({ page, deck }) => {
      await deck([
        `<bricks-play position="bricks(4)" show="board"></bricks-play>`,
        `<bricks-wythoff queen="3,1" show="play"></bricks-wythoff>`,
        `<bricks-heatmap family="{a,b,c} for c=5..30" at="c=30" show="map"></bricks-heatmap>`,
      ]);
      const play = await settled(page.locator("bricks-play"));
      await press(page, "PageDown");
      await expect(await settled(play)).toContainText("The computer to move");
      await expect(play).toHaveAttribute("position", "bricks(3)");
      await press(page, "PageDown", 2);
      await expect(play).toContainText("You win!");
      await press(page, "PageUp", 3);
      await expect(await settled(play)).toContainText("Your move");
      await expect(play).toHaveAttribute("position", "bricks(4)");
      await press(page, "PageDown", 4);
      const queen = await settled(page.locator("bricks-wythoff"));
      await press(page, "PageDown");
      await expect(queen).toHaveAttribute("moves", "2,1");
      await press(page, "PageDown", 3);
      const film = await settled(page.locator("bricks-heatmap"));
      await press(page, "PageDown");
      await expect(film).toHaveAttribute("at", /c=1\d/);
      await press(page, "PageDown");
      expect(await slideNumber(page)).toBe(4);
    });

    test("clicks that overtake the engine keep the right player to move", async ({
      page,
      deck,
    }) => {
      await deck([`<bricks-play position="bricks(4)" show="board"></bricks-play>`]);
      const play = await settled(page.locator("bricks-play"));
      // Each answer of the engine is one drawing, so these clicks come between its answers.
      const clickThrice = (view, [method, gap]) => {
        let drawings = 0;
        view.addController({
          hostUpdated: () => [gap, 2 * gap].includes(++drawings) && window.Reveal[method](),
        });
        window.Reveal[method]();
      };
      for (const gap of [1, 2, 3]) {
        await play.evaluate(clickThrice, ["next", gap]);
        await expect(play).toContainText("You win!");
        await (await settled(play)).evaluate(clickThrice, ["prev", gap]);
        await expect(play).toHaveAttribute("position", "bricks(4)");
        await expect(await settled(play)).toContainText("Your move");
      }
    });

    test("a click that comes before a figure is drawn is not lost", async ({ page, deck }) => {
      const hidden = TABLE.replace(">", " hidden>");
      await deck([TABLE, `<bricks-octal code=".137"></bricks-octal>${hidden}`], "");
      await page.evaluate(() => [1, 2, 3].map(() => window.Reveal.next()));
      await expect(filledIn(page.locator("bricks-mex").first())).toHaveText([..."001"]);
      await page.evaluate(() => [window.Reveal.slide(2), window.Reveal.next()]);
      await expect.poll(() => slideNumber(page)).toBe(3);
    });

    test("a pinned table and a large board stay on the slide", async ({ page, deck }) => {
      await deck([
        `<h1>A map</h1><bricks-heatmap family="{a,b,20}"></bricks-heatmap>`,
        `<h1>A board</h1><bricks-play position="chop(12x12) + nim(20,30,40)" show="board solution" size="projector"></bricks-play>`,
      ]);
      const map = await settled(page.locator("bricks-heatmap"));
      await map.locator("canvas.map").click({ position: { x: 120, y: 60 } });
      await settled(map.locator("bricks-mex"));
      await expect(map.locator(".pinned")).toBeInViewport({ ratio: 1 });
      await page.evaluate(() => window.Reveal.slide(2));
      const play = await settled(page.locator("bricks-play"));
      await expect(play.locator(".view")).toBeInViewport({ ratio: 1 });
    });
  });
}
