// A seeded walk through each view: after any action, its address opens the same screen.

import { expect, settled, test } from "./fixtures.js";

const STEPS = Number(process.env.STEPS ?? 16);
const SEED = Number(process.env.SEED ?? 1);

/** Each start, and what may be typed into its boxes for notation. */
const WALKS = [
  ["#/home?game=2,3&heap=3", { game: ["3, 5, 9", "1, 4"] }],
  ["#/mex?game=2,4,7&heap=5", { game: ["1, 6", "1..12", "all but {2,3}"], ask: ["17"] }],
  [
    "#/heatmap?family={a,b,c} for c=5..12, a=1..c-1, b=1..c-1&cell=14&pin=2,4,12",
    { family: ["{1,b} for b=2..9", "all but {a,b} for a=1..5, b=1..5", "sets with max 6"] },
  ],
  ["#/heatmap?sets=id,a,b%0A1,2,5%0A2,3,4%0A3,1,9", {}],
  [
    "#/lab?claim=period = b+1&family={1,b} for b=2..40",
    { claim: ["preperiod = 0"], family: ["{2,b} for b=3..60", "{a,b} for a=1..6, b=1..6"] },
  ],
  ["#/theorem?family={2,4,c}", { family: ["{1,b}", "{a,b} for b=2..12, a=1..b-1"] }],
  ["#/play?position=nim(3,4,5)", { position: ["kayles(6)", "chop(2x3) + bricks(4)"] }],
  ["#/octal?code=.77", { code: [".137", ".34"] }],
  ["#/wythoff?queen=14,11", { rule: ["maharaja nim", "{(1,2),(2,1)}"], count: ["x=0..9, y=0..9"] }],
  ["#/wythoff?rule=staircase nim&cell=2,1,1", { rule: ["euclid", "moore nim"] }],
  ["#/word?word=fibonacci", { word: ["tribonacci", "a->aab,b->a", "sturmian(sqrt(2)-1)"] }],
  ["#/worksheet?seed=3&versions=3", {}],
  ["#/worksheet?seed=3&student=2&kinds=period,sum", {}],
];

/** These save, animate, or open a draft, and so are no change of state. */
const PASSED_OVER = /^(Play|Share|Save|Print|Take the proof|Write your own|Keep proving|Bricks to)/;
/** These start searches that take seconds. */
const SLOW = /^(Show|Size|Before the point|Search further.*)$/;

/** Runs in the page. It marks one control of the view that is not yet tried, each kind being as likely as another. */
function chooseControl({ shadowRoot }, [kindDraw, draw, skipped, tried]) {
  const kinds = new Map();
  for (const control of shadowRoot.querySelectorAll(
    ".view :is(button, select, input, canvas[tabindex])",
  )) {
    control.removeAttribute("data-chosen");
    const name = control.ariaLabel ?? control.textContent.trim();
    const isOff = control.disabled || control.ariaDisabled === "true" || !control.checkVisibility();
    if (
      isOff ||
      control.type === "file" ||
      control.closest(".gallery, .examples") ||
      new RegExp(skipped).test(name)
    )
      continue;
    const kind =
      ["notation", "number-box"].find((kind) => control.classList.contains(kind)) ??
      control.type ??
      "canvas";
    if (tried.includes(`${kind} ${control.id || name}`)) continue;
    kinds.set(kind, [...(kinds.get(kind) ?? []), { control, name }]);
  }
  if (kinds.size === 0) return undefined;
  const [kind, controls] = [...kinds][kindDraw % kinds.size];
  const { control, name } = controls[draw % controls.length];
  control.setAttribute("data-chosen", "");
  const { id, min, max, options } = control;
  return { kind, name, id, min: Number(min), max: Number(max), options: options?.length };
}

/** Runs in the page. The view's words and the values of its controls. */
function screenOf(view) {
  const read = ({ shadowRoot }) => [
    // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts
    ...shadowRoot.querySelector(".view").innerText.split("\n"),
    ...[...shadowRoot.querySelectorAll(".view :is(input, select, textarea)")].map(
      (control) =>
        `${control.ariaLabel}: ${control.value.replace(/^misere | /g, "")} ${control.checked}`,
    ),
    ...[...shadowRoot.querySelectorAll(".view bricks-mex")].flatMap(read),
  ];
  return [document.body.className, ...read(view)];
}

for (const [start, texts] of WALKS) {
  test(`after any action from ${start}, the address opens the same screen`, async ({
    page,
    context,
    site,
    open,
  }) => {
    let seed = SEED * 7919 + start.length;
    const below = (bound) => {
      seed = (seed * 48271) % 2147483647;
      return seed % bound;
    };
    await page.emulateMedia({ reducedMotion: "reduce" });
    const [view, twin] = [await open(start), await context.newPage()];
    const control = view.locator("[data-chosen]");
    const trail = [];
    const look = async (page) => {
      const view = await settled(page.locator("#stage > *"));
      for (const table of await view.locator("bricks-mex").all()) await settled(table);
      return view.evaluate(screenOf);
    };
    const enter = async (text) => {
      await control.fill(text);
      await page.keyboard.press("Enter");
    };
    const actions = {
      notation: ({ id }) => texts[id] && enter(texts[id][below(texts[id].length)]),
      "number-box": async () => {
        const before = await control.inputValue();
        // A refused number is no part of the state, so the last resort is the number that was there.
        for (const text of [String(25 + below(15)), String(2 + below(2)), before]) {
          await enter(text);
          if ((await (await settled(view)).locator(".refusal").count()) === 0) break;
        }
      },
      text: () => enter(String(below(3))),
      range: ({ min, max }) => control.fill(String(min + below(Math.min(max - min, 30) + 1))),
      "select-one": ({ options }) => control.selectOption({ index: below(options) }),
      canvas: async () => {
        const { width, height } = await control.boundingBox();
        const [x, y] = [width, height].map((side) => (side * (25 + below(50))) / 100);
        await control.click({ position: { x, y }, force: true });
      },
    };
    const skipped = start.includes("wythoff")
      ? PASSED_OVER.source
      : `${PASSED_OVER.source}|${SLOW.source}`;
    for (let step = 0; step < STEPS; step++) {
      const choose = (tried) =>
        view.evaluate(chooseControl, [below(1000), below(1000), skipped, tried]);
      const chosen = (await choose(trail)) ?? (await choose([]));
      trail.push(`${chosen.kind} ${chosen.id || chosen.name}`);
      await (actions[chosen.kind] ?? (() => control.click()))(chosen);
      await page.mouse.move(0, 0);
      await settled(view);
      await view.evaluate(({ shadowRoot }) => {
        shadowRoot.querySelector("button.pause")?.click();
        shadowRoot.activeElement?.blur();
      });
      // What a plane says of a click that it refuses lasts only until the next move.
      const isRemark = /No move leads to|The rules allow no such move/;
      const shown = await look(page);
      if (shown.some((line) => isRemark.test(line))) continue;
      const address = page.url();
      // A new view is made for each address, so the twin need not load the engine again.
      await twin.goto(`${site}#/help`);
      await expect(twin.locator("#stage > *")).toHaveCount(0);
      await twin.goto(address);
      expect(await look(twin), `${address} after ${trail.join("; ")}`).toEqual(shown);
    }
  });
}
