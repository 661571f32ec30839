import { readFileSync } from "node:fs";
import { bricks, expect, settled, test } from "./fixtures.js";

/** A point of the map, as fractions of its canvas from the top left. */
async function pointOn(view, across, down) {
  await view.locator("canvas.map").scrollIntoViewIfNeeded();
  const box = await view.locator("canvas.map").boundingBox();
  return [box.x + box.width * across, box.y + box.height * down];
}

async function saved(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return readFileSync(await download.path());
}

/** Records the name of each operation that the page asks of a worker. */
const recordCalls = (page) =>
  page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    window.calls = [];
    Worker.prototype.postMessage = function (message, transfer) {
      window.calls.push(message.name ?? message.type);
      send.call(this, message, transfer);
    };
  });

test("a researcher points at a cell, pins it, and lands on that set", async ({ page, open }) => {
  const view = await open("#/heatmap");
  await page.getByLabel("The sets").fill("{a,b,256}");
  await expect(view).toContainText("32,385 sets, every period proved");
  await expect(view.locator(".legend")).toContainText("not one of these sets");
  await page.mouse.move(...(await pointOn(view, 0.3, 0.3)));
  const name = await view.locator(".readout h2").innerText();
  const [a, b] = name.match(/\d+/g).map(Number);
  expect([Math.round(a / 20), Math.round(b / 20)]).toEqual([3, 9]);
  const { period, preperiod } = JSON.parse(bricks(["period", name, "--json"]));
  await expect(view.locator(".readout")).toContainText(
    `period ${period.toLocaleString("en")}, preperiod ${preperiod.toLocaleString("en")}`,
  );
  await page.mouse.click(...(await pointOn(view, 0.3, 0.3)));
  await expect(view.locator("bricks-mex")).toContainText(`${name} has period`);
  await page.getByRole("link", { name: "Open in the MEX view" }).click();
  await expect(page.getByLabel("Each move takes")).toHaveValue(name.slice(1, -1));
  await page.goBack();
  await expect(view.locator("bricks-mex")).toContainText(name);
});

test("changing the colour or the scale solves no set again", async ({ page, open }) => {
  await recordCalls(page);
  const view = await open("#/heatmap?family={a,b,60}");
  expect(await page.evaluate(() => window.calls.splice(0))).toContain("work");
  const pictures = new Set();
  const look = async () =>
    pictures.add(
      (await (await settled(view)).locator("canvas.map").screenshot()).toString("base64"),
    );
  for (const color of [
    "preperiod",
    "immediate",
    "outcome_period",
    "max_nimber",
    "p_share",
    "sum",
    "period",
  ]) {
    await page.getByLabel("Colour by").selectOption(color);
    await look();
  }
  for (const scale of ["log", "linear"]) {
    await page.getByLabel("Colours").selectOption(scale);
    await look();
  }
  expect(pictures.size).toBeGreaterThanOrEqual(8);
  expect(new Set(await page.evaluate(() => window.calls))).toEqual(new Set(["paint"]));
});

test("a legend of few values lists them", async ({ open }) => {
  const view = await open("#/heatmap?family={a,b,256}&color=max_nimber");
  await expect(view.locator(".swatch")).toHaveText(["2", "3", "not one of these sets"]);
});

test("wheel, drag and keys zoom and pan, and the link holds the place", async ({ page, open }) => {
  const view = await open("#/heatmap?family={a,b,100}");
  const [x, y] = await pointOn(view, 0.3, 0.3);
  await page.mouse.move(x, y);
  const name = await view.locator(".readout h2").innerText();
  await page.mouse.wheel(0, -600);
  await expect(view).toHaveAttribute("zoom", /^4\./);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 50, { steps: 3 });
  await page.mouse.up();
  await expect(view).not.toHaveAttribute("pin");
  await expect
    .poll(() => decodeURIComponent(page.url()))
    .toContain(`center=${await view.getAttribute("center")}`);
  await page.reload();
  await settled(view);
  await page.mouse.move(x + 90, y + 50);
  await expect(view.locator(".readout h2")).toHaveText(name);

  await view.locator("canvas.map").focus();
  for (const key of ["ArrowRight", "ArrowUp", "ArrowUp", "Enter", "0"])
    await page.keyboard.press(key);
  const [a, b] = name.match(/\d+/g).map(Number);
  await expect(view).toHaveAttribute("pin", `${a + 1},${b + 2},100`);
  await expect(view).not.toHaveAttribute("zoom");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 900 } });

  test("a pinch zooms and a tap pins", async ({ page, open, context }) => {
    const view = await open("#/heatmap?family={a,b,100}");
    const [x, y] = await pointOn(view, 0.4, 0.3);
    const screen = await context.newCDPSession(page);
    const touch = (type, spread) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: spread
          ? [
              { x: x - spread, y, id: 0 },
              { x: x + spread, y, id: 1 },
            ]
          : [],
      });
    await touch("touchStart", 20);
    for (const spread of [30, 45, 60]) await touch("touchMove", spread);
    await touch("touchEnd");
    await expect.poll(async () => Math.round(await view.getAttribute("zoom"))).toBe(3);
    await page.touchscreen.tap(x, y);
    await expect(view).toHaveAttribute("pin", /,100$/);
  });
});

test("another variable is a slider that plays, or an axis", async ({ page, open }) => {
  const view = await open("#/heatmap?family={a,b,c} for c=3..12&at=c=9");
  await expect(view).toContainText("28 sets");
  await page.getByRole("button", { name: "Play c" }).click();
  await expect(view).toHaveAttribute("at", "c=12");
  await expect(view).toContainText("55 sets");
  await page.getByLabel("Up").selectOption("c");
  await expect(page.getByLabel("Slide b")).toBeVisible();
});

test("the menu and a size write a family for those without the notation", async ({
  page,
  open,
}) => {
  const view = await open("#/heatmap?family={a,b,9}");
  await page.getByLabel("Show", { exact: true }).selectOption("All sets up to a largest move");
  await page.getByLabel("Moves up to").fill("10");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("The sets")).toHaveValue("sets with max 1..10");
  await expect(view.locator("table").last().locator("b")).toHaveText(
    "2 4 6 8 10 12 22 25 28 58".split(" "),
  );
  await expect(view.locator(".histogram rect").first()).toBeVisible();
  await view.locator("table").first().getByRole("button").first().click();
  await expect(view.locator("bricks-mex")).toContainText("period 58");
});

test("slow sets wait for the quick ones, and the work can be cancelled", async ({ page, site }) => {
  const family = "{3,24,a,b,115} for a=60..100, b=100..114";
  const quick = JSON.parse(bricks(["sweep", family, "--summary", "--json", "--max-heaps=2^19"]));
  await page.goto(`${site}#/heatmap?family=${family}&max-heaps=2000000000`);
  const view = page.locator("bricks-heatmap");
  const solved = async () => Number.parseInt(await view.locator(".progress .note").innerText(), 10);
  await expect.poll(solved).toBeGreaterThanOrEqual(quick.sets - quick.unknown);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(await settled(view)).toContainText("Stopped at");
  await expect(view.locator(".legend")).toContainText("not solved yet");
});

test("unknown sets have a colour of their own, and can be searched further", async ({
  page,
  open,
}) => {
  const view = await open("#/heatmap?family={a,b,100} for a=28..29, b=71..72&max-heaps=4000");
  await expect(view.locator(".legend")).toContainText("no period found yet");
  await page.getByRole("button", { name: "Search further" }).click();
  await expect(view).toContainText("4 sets, every period proved");
});

test("a map past the limit is refused, and the last one stays", async ({ page, open }) => {
  const view = await open("#/heatmap?family={a,b,9}");
  await page.getByLabel("The sets").fill("{a,b,5000}");
  await expect(view.getByRole("alert")).toContainText("2,048 × 2,048");
  await expect(view).toContainText("28 sets");
});

test("a member that cannot be worked out is named, and no old picture stays", async ({
  page,
  open,
}) => {
  const view = await open("#/heatmap?family={a,b} for a=1..9, b=1..9");
  await page.getByLabel("The sets").fill("{a,b,9/(a-3)} for a=1..9, b=1..9");
  await expect(view.getByRole("alert")).toContainText("Division by zero. It arose at a=3, b=1.");
  await expect(view.locator(".legend")).toBeEmpty();
});

test("the CSV is the command's, and the PNG is a picture", async ({ page, open }) => {
  const family = "{a,b,200}";
  await open(`#/heatmap?family=${family}&max-heaps=5000`);
  const csv = (await saved(page, "Save CSV")).toString();
  expect(csv).toContain("unknown");
  expect(csv).toBe(bricks(["sweep", family, "--max-heaps", "5000"]));
  expect(JSON.parse(bricks(["sweep", "--sets", "-", "--summary", "--json"], csv)).sets).toBe(
    19_701,
  );
  const png = await saved(page, "Save PNG");
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(20)).toBeGreaterThan(png.readUInt32BE(16));
});

test("a dropped list becomes a sortable table, with its bad row named", async ({ page, open }) => {
  const view = await open("#/heatmap?family={a,b,9}");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(
      new File(["\ufeffa;b;c\r\n2;4;7\r\n;;\r\n0;1;\r\n29;72;100\r\n3;5;\r\n"], "sets.csv"),
    );
    return transfer;
  });
  await view.locator(".view").dispatchEvent("drop", { dataTransfer });
  await expect(view.getByRole("alert")).toContainText("Line 4: 0 is not a move");
  await page.getByRole("button", { name: "Period", exact: true }).click();
  await expect(view.locator("tbody button")).toHaveText(["{29, 72, 100}", "{3, 5}", "{2, 4, 7}"]);
  await expect(page).toHaveURL(/sort=-period/);
  await page.reload();
  await expect(view.locator("tbody button").first()).toHaveText("{29, 72, 100}");
});

test("several pasted lines are a list, unless they are one family", async ({ open }) => {
  const view = await open("#/heatmap?family={a,b,9}");
  const paste = (text) =>
    view.getByLabel("The sets").evaluate((box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      box.select();
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  await paste("{a,b}\nfor b=2..5, a=1..b-1");
  await expect(view).toContainText("10 sets");
  await paste("2,4,7\n3,5,9\n");
  await expect(view.locator("tbody button")).toHaveText(["{2, 4, 7}", "{3, 5, 9}"]);
});
