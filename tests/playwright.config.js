import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "results",
  fullyParallel: true,
  workers: 2,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  snapshotPathTemplate: "pictures/{arg}{ext}",
  updateSnapshots: "none",
  reporter: "list",
  projects: [
    { name: "product", testDir: "site" },
    { name: "release", testDir: "release" },
  ],
  use: {
    viewport: { width: 1280, height: 900 },
    launchOptions: { executablePath: process.env.HEADLESS_CHROMIUM, args: ["--disable-gpu"] },
  },
});
