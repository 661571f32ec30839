import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { writeLink } from "../../www/ui/link.js";
import { inProject } from "../support.js";

export { BRICKS, bricks, inProject, stored } from "../support.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
/** The site is served under a sub-path, as a static host may serve it. */
const PREFIX = "/some/where/";

/** Pages that tests have put beside the site, each with its headers. */
const hosted = new Map();

/** Runs in the page. The octal map of three digits keeps every core busy for many seconds. */
function leaveOutThreeDigits() {
  const narrow = () =>
    document.querySelector("#stage > bricks-octal:not([show])")?.setAttribute("show", "two");
  new MutationObserver(narrow).observe(document, { childList: true, subtree: true });
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = createServer(async (request, response) => {
        const [path] = request.url.split("?");
        if (path === "/favicon.ico") return response.writeHead(204).end();
        const name = path.startsWith(PREFIX)
          ? path.slice(PREFIX.length) || "index.html"
          : "missing";
        const { body, headers } = hosted.get(name) ?? {
          body: await readFile(inProject(`dist/site/${name}`)).catch(() => undefined),
        };
        const type = TYPES[extname(name)] ?? "application/octet-stream";
        response.writeHead(body ? 200 : 404, { "content-type": type, ...headers }).end(body);
      });
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      await use(`http://127.0.0.1:${server.address().port}${PREFIX}`);
      server.close().closeAllConnections();
    },
    { scope: "worker" },
  ],
  /** Serves a file beside the site, and returns its address. */
  publish: async ({ site }, use) => {
    await use((name, body, headers) => {
      hosted.set(name, { body, headers });
      return site + name;
    });
    hosted.clear();
  },
  /** Opens a teacher's page that holds the script and then `body`. */
  host: async ({ page, publish }, use) => {
    await use((body, headers) =>
      page.goto(
        publish("host.html", `<!doctype html><script src="bricks.js"></script>${body}`, headers),
      ),
    );
  },
  /** What the console may say without failing the test. */
  expectedNoise: [/^$/, { option: true }],
  page: async ({ page, expectedNoise }, use) => {
    const noise = [];
    page.on("pageerror", (error) => noise.push(error.stack));
    page.on(
      "console",
      (message) => ["warning", "error"].includes(message.type()) && noise.push(message.text()),
    );
    await use(page);
    expect(noise.filter((text) => !expectedNoise.test(text))).toEqual([]);
  },
  /** Opens a link, and returns its view once that is complete. The slow octal map must be asked for. */
  open: async ({ page, context, site }, use) => {
    await use(async (hash, { inFull = false } = {}) => {
      if (!inFull) await context.addInitScript(leaveOutThreeDigits);
      await page.goto("about:blank");
      await page.goto(site + hash);
      return settled(page.locator("#stage > *"));
    });
  },
});

export async function settled(view) {
  await expect(view).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  return view;
}

/** Clicks tick boxes faster than the engine can answer, and says whether each was then drawn ticked. */
export const clickInHaste = (boxes) =>
  boxes.evaluateAll(async (inputs) => {
    for (const input of inputs) {
      input.click();
      await input.getRootNode().host.updateComplete;
    }
    return inputs.map((input) => input.checked);
  });

export async function expectAccessible(page) {
  // Text that is half faded in has half its contrast.
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes[0].html}`)).toEqual([]);
}

/** Each element with a small state, and a part of the text that it must then show. */
export const SAMPLES = [
  { view: "mex", state: { game: "2,4,7", heap: "9" }, shows: "preperiod 8" },
  { view: "heatmap", state: { family: "{a,b,9}" }, shows: "28 sets" },
  { view: "play", state: { position: "nim(29,22,13,3)", solution: "on" }, shows: "29 → 24" },
  { view: "octal", state: { code: ".137" }, settings: { show: "two" }, shows: "period 34" },
  {
    view: "lab",
    state: { claim: "preperiod = 0", family: "{a,b,c} for c=3..7" },
    shows: "35 sets checked",
  },
  { view: "theorem", state: { family: "{2,4,c}", at: "c=7" }, shows: "preperiod c+1" },
  { view: "wythoff", state: { k: "2", step: "last" }, shows: "stand at 9 and 23" },
  { view: "word", state: { word: "tribonacci", n: "5" }, shows: "11 factors of length 5" },
  { view: "worksheet", state: { seed: "7", kinds: "period" }, shows: "Find the period" },
].map(({ view, state, settings, shows }) => {
  const attributes = Object.entries({ ...state, ...settings }).map(
    ([key, value]) => ` ${key}="${value}"`,
  );
  const tag = `bricks-${view}`;
  return {
    view,
    state,
    settings,
    tag,
    shows,
    link: writeLink(view, state),
    markup: `<${tag}${attributes.join("")}></${tag}>`,
  };
});

/** Sentences for people, which have been put otherwise since a link or a snippet was stored. */
const REWORDED = {
  "3 comes after the gap": "3 does not matter, because",
  "1 is reachable: take 2": "Not quite. Taking 2 leaves",
  "horizon of 500": "P-positions up to 500",
  "leaves normal play": "differs from normal play",
};

export const asWordedNow = (text) => REWORDED[text] ?? text;

export const filledIn = (view) => view.locator(".strip .nimber text");

export { expect };
