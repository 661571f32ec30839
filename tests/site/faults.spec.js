// What a user sees when the engine or the network lets them down.

import { expect, filledIn, test } from "./fixtures.js";

const WAYS_TO_FAIL = {
  "fails with an error": (worker) => {
    worker.terminate();
    setTimeout(() => worker.dispatchEvent(new ErrorEvent("error", { message: "killed" })));
  },
  "is killed without a word": (worker) => worker.terminate(),
  traps: (worker, message, send) => send.call(worker, { ...message, isDoomed: true }),
};

/** Runs first in each worker, and wrecks the module's memory as a doomed call enters it. */
function armTrap() {
  const { instantiate } = WebAssembly;
  let doomed;
  addEventListener("message", ({ data }) => {
    if (data.isDoomed) doomed = data.name;
  });
  WebAssembly.instantiate = async (module, imports) => {
    const { exports } = await instantiate(module, imports);
    const get = (_, name) => {
      if (name === doomed) new Uint8Array(exports.memory.buffer).fill(255);
      return exports[name];
    };
    return { module, instance: { exports: new Proxy({}, { get }) } };
  };
}

/** Makes the calls for tiles fail, where `isDoomed` says so of their number. */
function sabotage(page, fail, isDoomed) {
  return page.addInitScript(`{
    const send = Worker.prototype.postMessage;
    const { createObjectURL } = URL;
    URL.createObjectURL = (source) => createObjectURL(new Blob([${JSON.stringify(`(${armTrap})();`)}, source], source));
    window.tiles = 0;
    Worker.prototype.postMessage = function (message, transfer) {
      if (message.name === "work" && (${isDoomed})(++window.tiles)) (${fail})(this, message, send);
      else send.call(this, message, transfer);
    };
  }`);
}

for (const [way, fail] of Object.entries(WAYS_TO_FAIL)) {
  test(`a worker that ${way} is replaced, and the result is whole`, async ({ page, site }) => {
    await sabotage(page, fail, (tile) => tile === 3);
    await page.goto(`${site}#/heatmap?family={a,b,256}`);
    await expect(page.locator("bricks-heatmap")).toContainText("32,385 sets, every period proved", {
      timeout: 60_000,
    });
    expect(await page.evaluate(() => window.tiles)).toBeGreaterThan(3);
  });
}

test("a call that crashes every worker ends in a message, and the view goes on", async ({
  page,
  open,
}) => {
  await sabotage(page, WAYS_TO_FAIL.traps, () => !window.isMended);
  const view = await open("#/heatmap?family={a,b,20}");
  await expect(view.getByRole("alert")).toContainText(
    /The engine failed: .*(out of bounds|unreachable)/,
  );
  await page.evaluate(() => Object.assign(window, { isMended: true }).isMended);
  await view.getByLabel("The sets").fill("{a,b,9}");
  await expect(view).toContainText("28 sets, every period proved");
});

test("wasm that fails to load gives a message and a retry", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    WebAssembly.compile = (bytes) => compile(window.isMended ? bytes : new Uint8Array(1));
  });
  const view = await open("#/mex?game=2,3&heap=4");
  await expect(view.getByRole("alert")).toContainText("Bricks cannot start");
  await page.evaluate(() => Object.assign(window, { isMended: true }).isMended);
  await view.getByRole("button", { name: "Try again" }).click();
  await expect(filledIn(view)).toHaveText([..."00112"]);
});

test("a slow old answer never overwrites a newer one", async ({ page, open }) => {
  // The old question is held back, with its cancellation lost, until the new one has been answered.
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, transfer) {
      if (message.name !== "period" || message.args[0] !== "{3,5,9}" || window.answerLate)
        return send.call(this, message, transfer);
      window.answerLate = () =>
        new Promise((resolve) => {
          this.addEventListener(
            "message",
            ({ data }) => data.id === message.id && resolve(data.value.preperiod),
          );
          send.call(this, message);
        });
    };
  });
  const view = await open("#/mex?game=2,3&heap=4");
  await view.getByLabel("Each move takes").fill("3,5,9");
  await page.waitForFunction(() => window.answerLate);
  await view.getByLabel("Each move takes").fill("2,4,7");
  await expect(view).toContainText("preperiod 8");
  expect(await page.evaluate(() => window.answerLate())).toBe(14);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(view).toContainText("{2, 4, 7} has period 3 and preperiod 8");
});
