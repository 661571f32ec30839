// Each view's main figure, against its picture in tests/pictures. `make pictures` takes them again.
// Text is left out, since it differs from one machine to the next and other tests read it.

import { expect, settled, test } from "./fixtures.js";

// The cells of both maps are just 10 pixels wide, so that no edge depends on rounding.
const FIGURES = {
  mex: ["mex?game=2,4,7&heap=last&show=strip", "svg.strip"],
  heatmap: ["heatmap?family={a,b,78}&color=preperiod&zoom=2&center=19.5,50.5&cell=3670", ".plane"],
  lab: ["lab?claim=preperiod=0&family={a,b,40}&mark=gap&show=map", ".plane"],
  theorem: ["theorem?family={2,4,c}&at=c=13&step=3&show=proof", ".member .stretches"],
  octal: ["octal?code=.16&show=two", ".two .plane"],
  play: ["play?position=kayles(8)&solution=on", ".board svg"],
  wythoff: ["wythoff?queen=14,11&marks=nimbers&show=play", ".plane"],
  word: ["word?word=tribonacci&show=fractal", "canvas", 200],
  worksheet: ["worksheet?kinds=period&own=period:2,4,7&side=key&show=sheet", ".cells"],
};

function leaveOutText() {
  CanvasRenderingContext2D.prototype.fillText = () => {};
}

/** Hides the text, and moves the figure to whole pixels from wherever the text above it ended. */
function frame(figure) {
  const style = new CSSStyleSheet();
  style.replaceSync("text { visibility: hidden } * { -webkit-text-fill-color: transparent }");
  figure.getRootNode().adoptedStyleSheets.push(style);
  figure.scrollIntoView({ block: "center" });
  const { x, y, width, height } = figure.getBoundingClientRect();
  const stage = document.getElementById("stage");
  Object.assign(stage.style, { position: "relative", left: `${-x % 1}px`, top: `${-y % 1}px` });
  const [left, top, across, down] = [x, y, width, height].map(Math.floor);
  return { x: left, y: top, width: across, height: down };
}

for (const [name, [link, selector, width = 427]] of Object.entries(FIGURES)) {
  test(`the figure of the ${name} view looks as it did`, async ({ page, site }) => {
    await page.addInitScript(leaveOutText);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${site}embed.html#/${link}`);
    await page.addStyleTag({ content: `#stage { width: ${width}px; --bricks-padding: 0 }` });
    const view = await settled(page.locator("#stage > *"));
    await expect.poll(() => view.evaluate((view) => view.room.width)).toBe(width);
    await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    const clip = await (await settled(view)).locator(selector).first().evaluate(frame);
    await expect(page).toHaveScreenshot(`${name}.png`, {
      clip,
      threshold: 0.1,
      maxDiffPixels: 60,
      timeout: 20_000,
    });
  });
}
