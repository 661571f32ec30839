// The npm package, in Node and in TypeScript.

import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { install, name, version } from "../installed.js";
import { expect, inProject } from "../support.js";

const { folder, run, write, remove } = install();
after(remove);

/** The compiler's complaints. */
function compile(...args) {
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  const tsc = inProject("www/node_modules/.bin/tsc");
  const { stdout, stderr } = spawnSync(tsc, [...options, ...args], {
    cwd: folder,
    encoding: "utf8",
  });
  return stdout + stderr;
}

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
  expect(compile("use.ts")).toBe("");
});

test("its types accept the manual's examples", () => {
  const calls = ["javascript", "lab", "words"].flatMap((page) =>
    readFileSync(inProject(`docs/${page}.md`), "utf8").match(/^await bricks\..*/gm),
  );
  write(
    "manual.ts",
    `import { load } from "bricks-explorer";
    import "bricks-explorer/elements";
    const bricks = await load();
    const [maxHeaps, signal, onProgress] = [1000, AbortSignal.abort(), () => {}] as const;
    ${calls.join("\n")}
    await bricks.period([2, 5, 10n ** 18n]);
    await bricks.sweep([[2, 4, 7], [1, 3]]);
    const view = document.createElement("bricks-mex");
    view.size = "projector";
    view.maxHeaps = 1000;
    view.predict = true;
    view.game = null;
    export const game: string | null = view.game;
    // @ts-expect-error: a table has no family
    view.family = "{a,b}";`,
  );
  expect(compile("manual.ts")).toBe("");
});

test("its types accept the manual's elements in React", () => {
  mkdirSync(join(folder, "node_modules/@types"));
  symlinkSync(
    inProject("tests/node_modules/@types/react"),
    join(folder, "node_modules/@types/react"),
  );
  const elements = readdirSync(inProject("docs"))
    .filter((name) => name.endsWith(".md"))
    .flatMap(
      (name) =>
        readFileSync(inProject(`docs/${name}`), "utf8").match(/<bricks-[^>]*><\/bricks-\w+>/g) ??
        [],
    );
  expect(elements.length).toBeGreaterThan(9);
  write(
    "page.tsx",
    `import { useRef } from "react";
    import "bricks-explorer/elements";
    const ref = useRef<HTMLElementTagNameMap["bricks-mex"]>(null);
    export const all = <>${elements.join("\n")}</>;
    export const own = <bricks-mex key="a" ref={ref} className="wide" heap={4} predict onbricks-change={({ detail }) => detail.state} />;
    // @ts-expect-error: a table has no family
    export const wrong = <bricks-mex family="{a,b}" />;`,
  );
  expect(compile("--jsx", "react-jsx", "page.tsx")).toBe("");
});
