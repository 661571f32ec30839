// A target does what it shows, and a finger can hit it.

import { expect, settled, test } from "./fixtures.js";

const PHONE = { width: 360, height: 740 };

/** Runs in the page: what pointing at the middle and all round the edge of each star would play. */
async function movesAtStars(view) {
  const moves = [];
  for (const star of view.shadowRoot.querySelectorAll(".star")) {
    const said = new Set();
    for (const place of Array(9).keys()) {
      const { x, y, width, height } = star.getBoundingClientRect();
      const [clientX, clientY] = [
        x + ((place % 3) * width) / 2,
        y + (Math.floor(place / 3) * height) / 2,
      ];
      star.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, bubbles: true }));
      await view.updateComplete;
      said.add(view.shadowRoot.querySelector(".status p").textContent);
    }
    moves.push([...said]);
  }
  return moves;
}

const POSITIONS = [
  "bricks(10)",
  "nim(40,22,13,3)",
  "sink {2,5,7}(4)",
  "chop(4x5)",
  "chop(9x3)",
  "kayles(8)",
  "kayles(20)",
  "dawson(9)",
  "grundy(9)",
  "lasker(7,2)",
  "rims(5,7)",
  "treblecross(X9X10X11X)",
  "wythoff(4,6)",
];

for (const [name, viewport] of Object.entries({
  phone: PHONE,
  desktop: { width: 1280, height: 900 },
})) {
  test(`on a ${name}, all of every star plays one move, which wins`, async ({ page, open }) => {
    await page.setViewportSize(viewport);
    const view = await open("#/play?opponent=person&solution=on");
    for (const position of POSITIONS) {
      const start = () =>
        view.evaluate(
          (view, position) => view.change({ position, start: null, moves: null, turn: null }),
          position,
        );
      await start();
      const moves = await (await settled(view)).evaluate(movesAtStars);
      expect(moves.length, position).toBeGreaterThan(0);
      expect(
        moves.filter((said) => said.length > 1),
        position,
      ).toEqual([]);
      for (const target of await view.locator(".handle").all()) {
        const { width, height } = await target.boundingBox();
        expect(Math.min(width, height), position).toBeGreaterThan(17);
      }
      for (const index of moves.keys()) {
        await view
          .locator(".star")
          .nth(index)
          .click({ position: { x: 1, y: 1 }, force: true });
        await expect(view).toHaveAttribute("moves");
        await expect(await settled(view), position).toContainText(/A P-position|Player 1 wins/);
        await start();
        await settled(view);
      }
    }
  });
}

for (const [position, piece, index, reason] of [
  [
    "dawson(9)",
    ".pin",
    4,
    "No move takes 1 pin from this row. The buttons beneath it take 2 or 3.",
  ],
  ["lasker(7)", ".pin", 3, "A move may take 1 pin, but not from that place"],
  ["treblecross(3X5)", ".cell", 3, "Cell 4 already has an X."],
  ["wythoff(3,4)", ".cell", 0, "only left, down or diagonally"],
]) {
  test(`a refused move in ${position} says why`, async ({ open }) => {
    const view = await open(`#/play?position=${position}`);
    await view.locator(piece).nth(index).click({ force: true });
    await expect(view.getByRole("status")).toContainText(reason);
  });
}

test("a strip is shown as the sum of its gaps", async ({ open }) => {
  const view = await open("#/play?position=treblecross(X9X10X11X)");
  await expect(view.locator(".columns tbody th")).toHaveText([
    "gap of 9",
    "gap of 10",
    "gap of 11",
  ]);
  await expect(view.locator(".sum")).toHaveText("*2 + *0 + *3 = *1");
  await expect(view.locator(".term")).toHaveText(["*2", "*0", "*3"]);
});

test("the builder's buttons hold still while their part grows", async ({ page, open }) => {
  await page.setViewportSize(PHONE);
  const view = await open("#/play?position=chop(3x4)+nim(8)&build=on");
  const larger = view.getByRole("button", { name: "Larger", exact: true });
  await larger.scrollIntoViewIfNeeded();
  const box = await larger.boundingBox();
  for (const heap of [9, 10, 11, 12, 13]) {
    await page.mouse.click(box.x + 5, box.y + box.height / 2);
    await expect(view).toHaveAttribute("position", `chop(3x4) + nim(${heap})`);
    await settled(view);
    expect(await larger.boundingBox()).toEqual(box);
  }
});

test("either edge of any brick of three heaps takes that brick, or puts it back", async ({
  page,
  open,
}) => {
  await page.setViewportSize(PHONE);
  const heap = (await open("#/wythoff?game=tribonacci&heaps=6,10,21&show=play"))
    .locator(".heap")
    .last();
  for (const index of [20, 13, 7, 0]) {
    const brick = heap.locator("i").nth(index);
    const { width } = await brick.boundingBox();
    expect(width).toBeGreaterThanOrEqual(24);
    for (const [x, left] of [
      [1, index],
      [width - 2, index + 1],
      [width - 2, index],
    ]) {
      await brick.click({ position: { x, y: 10 } });
      await expect(heap.locator("b")).toHaveText(String(left));
    }
  }
});

test("a click on a letter, the grid or a handle leaves a Sturmian word alone", async ({ open }) => {
  const view = await open("#/word?word=sturmian(sqrt(2)-1)&show=growth");
  for (const target of [".letter", ".band", ".handle"]) {
    await view.locator(target).last().click({ force: true });
    await expect(await settled(view)).toHaveAttribute("word", "sturmian(sqrt(2)-1)");
  }
});

for (const [link, map, answer] of [
  ["theorem?family={a,b,c}&at=a=402,b=992,c=1000", ".plane", ".spot .law"],
  ["octal", ".two .plane", ".readout a"],
  ["octal", ".three .plane >> nth=-1", ".following a"],
]) {
  test(`on a phone, a tap on ${map} of ${link} has its answer in sight`, async ({ page, site }) => {
    await page.setViewportSize(PHONE);
    // The octal map need not be solved for this.
    await page.goto(`${site}#/${link}`);
    const view = page.locator("#stage > *");
    await expect(view.locator(answer).first()).toBeAttached();
    await view.locator(map).evaluate((map) => map.scrollIntoView({ block: "end" }));
    await view.locator(map).click({ position: { x: 170, y: 40 } });
    await expect(view.locator(answer).first()).toBeInViewport();
  });
}
