// The npm package, in Node and in TypeScript.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { install, name, version } from "../installed.js";
import { expect, inProject } from "../support.js";

const { folder, run, write, remove } = install();
after(remove);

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
