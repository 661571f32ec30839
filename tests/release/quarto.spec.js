// The recipe for Quarto in the manual, rendered by Quarto and opened with no network.

import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, filledIn, inProject, settled, test } from "../site/fixtures.js";

const { QUARTO } = process.env;

test("a deck with embed-resources works offline, on a clicker", async ({ page, context }, info) => {
  const [, recipe] = /```markdown\n(.*?)```/s.exec(
    readFileSync(inProject("docs/embedding.md"), "utf8"),
  );
  const folder = mkdtempSync(join(tmpdir(), "bricks-quarto-"));
  writeFileSync(join(folder, "deck.qmd"), recipe);
  copyFileSync(inProject("dist/site/bricks.js"), join(folder, "bricks.js"));
  // The build on conda-forge finds its parts only inside its environment.
  const prefix = dirname(dirname(QUARTO));
  const [program, ...args] = existsSync(join(prefix, "conda-meta"))
    ? ["micromamba", "run", "-p", prefix, QUARTO]
    : [QUARTO];
  execFileSync(program, [...args, "render", "deck.qmd"], { cwd: folder, stdio: "pipe" });
  const deck = info.outputPath("deck.html");
  copyFileSync(join(folder, "deck.html"), deck);
  rmSync(folder, { recursive: true });

  await context.setOffline(true);
  await page.goto(pathToFileURL(deck).href);
  const table = await settled(page.locator("bricks-mex"));
  await expect(table).toContainText("period 5");
  for (let step = 0; step < 7; step++) await page.keyboard.press("PageDown");
  await expect(filledIn(table)).toHaveText([..."00112001"]);
  await expect(table).toBeInViewport({ ratio: 1 });
  await page.screenshot({ path: info.outputPath("table.png") });
  await page.keyboard.press("PageDown");
  await expect(page.locator("bricks-heatmap")).toContainText("every period proved");
  await expect(page.locator("bricks-heatmap")).toBeInViewport({ ratio: 1 });
  await page.screenshot({ path: info.outputPath("map.png") });
});
