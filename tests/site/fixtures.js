import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const BRICKS = inProject("target/release/bricks");
export const bricks = (args, input) =>
  execFileSync(BRICKS, args, { encoding: "utf8", input, maxBuffer: 2 ** 28 });

/** The entries of every file in a folder of tests/stored. */
export const stored = (folder) =>
  readdirSync(inProject(`tests/stored/${folder}`)).flatMap((name) =>
    JSON.parse(readFileSync(inProject(`tests/stored/${folder}/${name}`))),
  );

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
/** The site is served under a sub-path, as a static host may serve it. */
const PREFIX = "/some/where/";

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = createServer(async (request, response) => {
        const name = request.url.startsWith(PREFIX)
          ? request.url.slice(PREFIX.length) || "index.html"
          : "missing";
        const body = await readFile(inProject(`dist/site/${name}`)).catch(() => undefined);
        response
          .writeHead(body ? 200 : 404, {
            "content-type": TYPES[extname(name)] ?? "application/octet-stream",
          })
          .end(body);
      });
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      await use(`http://127.0.0.1:${server.address().port}${PREFIX}`);
      server.close().closeAllConnections();
    },
    { scope: "worker" },
  ],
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
  /** Opens a link, and returns its view once that is complete. */
  open: async ({ page, site }, use) => {
    await use(async (hash) => {
      await page.goto("about:blank");
      await page.goto(site + hash);
      return settled(page.locator("#stage > *"));
    });
  },
});

export async function settled(view) {
  await expect(view).toHaveAttribute("aria-busy", "false");
  return view;
}

export const filledIn = (view) => view.locator(".strip .nimber text");

export { expect };
