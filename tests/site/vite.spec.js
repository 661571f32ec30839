// The npm package, in a bundler's project.

import { build, createServer, preview } from "vite";
import { install } from "../installed.js";
import { expect, test } from "./fixtures.js";

const VITE_SERVERS = {
  "in development": async (options) => (await createServer(options)).listen(),
  "once built": async (options) => {
    await build(options);
    return preview(options);
  },
};

for (const [mode, serve] of Object.entries(VITE_SERVERS)) {
  test(`it works in a Vite project ${mode}, with one engine`, async ({ page }) => {
    const { folder, write, remove } = install();
    write(
      "index.html",
      `<!doctype html><link rel="icon" href="data:,"><bricks-mex game="2,3"></bricks-mex><script type="module" src="./main.js"></script>`,
    );
    write(
      "main.js",
      `import { load } from "bricks-explorer";
      import "bricks-explorer/elements";
      load().then((bricks) => bricks.period("2,4,7")).then(({ period }) => { document.title = "period " + period; });`,
    );
    const address = { host: "127.0.0.1", port: 0 };
    const server = await serve({
      root: folder,
      logLevel: "error",
      server: address,
      preview: address,
    });
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(page.locator("bricks-mex")).toContainText("period 5");
      await expect(page).toHaveTitle("period 3");
      expect(page.workers()).toHaveLength(1);
    } finally {
      await page.goto("about:blank");
      await server.close();
      remove();
    }
  });
}
