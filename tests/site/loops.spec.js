// Theorems that loops or a known law prove, in <bricks-theorem>.

import { execFileSync } from "node:child_process";
import { expect, settled, test } from "./fixtures.js";

test("the cubic is read, drawn and saved, and the verifier accepts it", async ({ page, open }) => {
  const view = await open("#/theorem");
  await page.getByLabel("Every set").fill("{s,4s,12s+1,16s+1}");
  const member = view.locator(".member");
  await expect(member.locator("h2")).toContainText("period 56s³+52s²+9s+1", { timeout: 60_000 });
  await expect(view.locator(".statement")).toContainText("whenever s ≥ 1");
  await expect(member).toContainText("that makes the period grow as a cube", { timeout: 60_000 });

  await view.getByLabel("s, within this case").fill("3");
  await settled(view);
  await expect(member).toContainText("in rows of 28s+2 = 562 heaps");
  await expect(member).toContainText("period 468,981");
  const picture = () => member.locator("canvas.whole").evaluate((canvas) => canvas.toDataURL());
  const whole = await picture();
  await view.getByRole("button", { name: "Go to the loop of loops" }).click();
  await expect(view.locator(".sentence")).toContainText(/A loop of loops .* adds 28s³/);
  await expect.poll(picture).not.toBe(whole);

  for (const name of ["Save the certificate", "Save verify.py"]) {
    const saving = page.waitForEvent("download", { timeout: 60_000 });
    await view.getByRole("button", { name }).click();
    const file = await saving;
    await file.saveAs(test.info().outputPath(file.suggestedFilename()));
  }
  const [, ...files] = (await view.locator(".certificate code").innerText()).split(" ");
  const options = { cwd: test.info().outputPath(), encoding: "utf8" };
  expect(execFileSync(process.env.PYTHON, files, options)).toMatch(
    /^VERIFIED.*least period 56s\^3\+52s\^2\+9s\+1/s,
  );
});

test("a known law has its credit, and a link may start below 1", async ({ open }) => {
  for (const [link, ...texts] of [
    ["{p..q}&step=2", "period p+q", "Nash and Sheenko", "Every move takes at least p,"],
    ["{a,2a,c}", "in 5 cases", "The proof is only cited"],
    ["{1,2k+3}&at=k=0", "Drawn for {1, 3}"],
  ]) {
    const view = await open(`#/theorem?family=${link}`);
    for (const text of texts) await expect(view).toContainText(text);
  }
  const pair = await open("#/theorem?family={a,b}&step=1&show=member,proof");
  await expect(pair.locator(".sentence var")).toHaveText(["a", "b", "a"]);
});
