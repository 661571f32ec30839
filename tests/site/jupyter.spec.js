// The installed wheel in a real JupyterLab, which may reach nothing but its own server.

import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { inProject } from "../support.js";
import { SAMPLES, settled } from "./fixtures.js";

const EXAMPLE = inProject("crates/bricks-python/examples/sweep-to-theorem.ipynb");

/** Starts JupyterLab with no settings of the user's, and gives its process and its address. */
async function startLab(folder) {
  const token = randomUUID();
  const options = [
    ...["--no-browser", "--ip=127.0.0.1", "--port=0", "--allow-root", "--expose-app-in-browser"],
    `--IdentityProvider.token=${token}`,
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
  ];
  const own = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"];
  const env = {
    ...process.env,
    ...Object.fromEntries(own.map((name) => [name, `${folder}/.own`])),
  };
  const lab = spawn(inProject("target/venv/bin/jupyter-lab"), options, { cwd: folder, env });
  let log = "";
  const origin = await new Promise((resolve, reject) => {
    lab.on("error", reject).on("exit", () => reject(new Error(log)));
    lab.stderr.on("data", (text) => {
      log += text;
      const [found] = /http:\/\/127\.0\.0\.1:[1-9]\d*(?=\/)/.exec(log) ?? [];
      if (found) resolve(found);
    });
  });
  return { lab, origin, token };
}

/** Runs code in the notebook's kernel, and gives what it prints. */
const python = (page, code) =>
  page.evaluate(async (code) => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const [request, printed] = [kernel.requestExecute({ code }), []];
    request.onIOPub = ({ content }) => printed.push(content.text ?? content.evalue ?? "");
    await request.done;
    return printed.join("").trim();
  }, code);

const order = (page, command, options) =>
  page.evaluate((words) => void jupyterapp.commands.execute(...words), [command, options]);

/** Runs code in a new cell at the end, and gives that cell. */
async function runCell(page, code) {
  await page.evaluate((source) => {
    const { content } = jupyterapp.shell.currentWidget;
    content.model.sharedModel.addCell({ cell_type: "code", source, metadata: { trusted: true } });
    content.activeCellIndex = content.widgets.length - 1;
  }, code);
  await order(page, "notebook:run-cell");
  return page.locator(".jp-CodeCell").last();
}

test("the example notebook runs, and its figure and Python follow each other", async ({
  page,
}, info) => {
  const folder = info.outputPath("lab");
  mkdirSync(folder);
  writeFileSync(`${folder}/example.ipynb`, readFileSync(EXAMPLE));
  const { lab, origin, token } = await startLab(folder);
  try {
    const outside = [];
    await page.route(
      (url) => url.protocol.startsWith("http") && url.origin !== origin,
      (route) => outside.push(route.request().url()) && route.abort(),
    );
    await page.setViewportSize({ width: 1280, height: 3200 });
    await page.goto(`${origin}/doc/tree/example.ipynb?token=${token}`);
    await page.waitForFunction(
      () =>
        globalThis.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status ===
        "idle",
    );
    await order(page, "notebook:run-all-cells");

    const outputs = page.locator(".jp-OutputArea-output");
    const figure = page.locator(".jp-OutputArea bricks-mex").first();
    await settled(figure);
    await expect(figure).toContainText("preperiod 8");
    await expect(outputs).toHaveText([
      /\{2,4,7\}\s*8\s*3/,
      "",
      /period = if c mod 6/,
      "(True, 4996)",
      /proved whenever/,
      /./,
      /./,
    ]);
    await expect(outputs.nth(1).locator("img")).toBeVisible();
    await expect(outputs.nth(4).locator("tbody td:first-child mjx-container")).toHaveCount(3);
    await page.screenshot({ path: info.outputPath("notebook.png") });

    await figure.getByRole("button", { name: "Forward" }).click();
    await expect.poll(() => python(page, "print(figure.heap)")).toBe("10");
    await python(page, `figure.state = {"game": "kayles"}`);
    await expect(figure).toContainText("period 12");
    await expect(figure).not.toHaveAttribute("heap");

    // Outside a box, A adds a cell and X cuts one.
    const cells = await page.locator(".jp-Cell").count();
    const box = figure.getByRole("textbox").first();
    await box.clear();
    await box.pressSequentially("all but {2,3}");
    await box.press("Enter");
    await expect.poll(() => python(page, "print(figure.game)")).toContain("all but");
    await figure.getByRole("button", { name: "Forward" }).press("x");
    await expect(page.locator(".jp-Cell")).toHaveCount(cells);

    const endless = await runCell(
      page,
      `bricks.sweep("sets with max 44", summary=True, threads=1)`,
    );
    await expect(endless.locator(".widget-hprogress")).toBeVisible();
    await order(page, "notebook:interrupt-kernel");
    await expect(endless).toContainText("KeyboardInterrupt");
    await expect(endless.locator(".widget-hprogress")).toBeHidden();

    await order(page, "notebook:clear-all-cell-outputs");
    for (const { view, state, settings, tag, shows } of SAMPLES) {
      const attributes = JSON.stringify({ ...state, ...settings });
      const cell = await runCell(page, `bricks.show("${view}", **${attributes})`);
      await cell.locator(tag).first().scrollIntoViewIfNeeded();
      await expect(cell.locator(tag).first()).toContainText(shows);
      await order(page, "notebook:clear-cell-output");
    }
    expect(outside).toEqual([]);
  } finally {
    // JupyterLab ends its kernel on this signal.
    lab.kill("SIGTERM");
    await once(lab, "exit");
  }
});
