// The npm package, installed from its tarball into an empty folder.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, createServer, preview } from "vite";
import { expect, inProject, test } from "./site/fixtures.js";

const { name, version } = JSON.parse(readFileSync(inProject("www/package.json")));
let folder;
const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(folder, name), text);

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "bricks-package-"));
  write("package.json", `{ "type": "module" }`);
  run("npm", "install", "--offline", "--no-audit", inProject(`dist/${name}-${version}.tgz`));
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("it has the version of the crates, no dependencies, and the site's own bricks.js", () => {
  expect(readFileSync(inProject("Cargo.toml"), "utf8")).toContain(`\nversion = "${version}"`);
  expect(readdirSync(join(folder, "node_modules")).filter((name) => name[0] !== ".")).toEqual([
    name,
  ]);
  const script = run("node", "-p", `require.resolve("bricks-explorer/bricks.js")`).trim();
  expect(readFileSync(script).equals(readFileSync(inProject("dist/site/bricks.js")))).toBe(true);
  const notices = readFileSync(join(folder, "node_modules", name, "notices.txt"), "utf8");
  expect(notices).toContain("==== num-bigint");
});

test("it works in Node, and lets the process end", () => {
  write(
    "use.js",
    `import { load } from "bricks-explorer";
    import "bricks-explorer/elements";
    const bricks = await load();
    const { sets } = await bricks.sweep("sets with max 12", { summary: true, threads: 2 });
    const kind = await bricks.period("2,x").catch((error) => error.kind);
    console.log([(await bricks.period("2,4,7")).preperiod, sets, kind].join(" "));`,
  );
  expect(run("node", "use.js")).toBe("8 2048 syntax\n");
});

test("its types accept good calls and refuse bad ones", () => {
  write(
    "use.ts",
    `import { load } from "bricks-explorer";
    import "bricks-explorer/elements";
    const bricks = await load();
    const found = await bricks.period("2,4,7");
    export const period: number = found.status === "periodic" ? found.period : 0;
    export const sets: number = (await bricks.sweep("{a,b,9}", { summary: true })).sets;
    document.querySelector("bricks-mex")?.addEventListener("bricks-change", (event) => event.detail.state.heap);
    // @ts-expect-error: an unknown period has no length
    found.period;
    // @ts-expect-error: a budget is a number
    bricks.period("2,3", { maxHeaps: "many" });`,
  );
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  expect(run(inProject("www/node_modules/.bin/tsc"), ...options, "use.ts")).toBe("");
});

const VITE_SERVERS = {
  "in development": async (options) => (await createServer(options)).listen(),
  "once built": async (options) => {
    await build(options);
    return preview(options);
  },
};

for (const [mode, serve] of Object.entries(VITE_SERVERS)) {
  test(`it works in a Vite project ${mode}, with one engine`, async ({ page }) => {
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
    }
  });
}
