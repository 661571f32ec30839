import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: process.env.CI ? 60_000 : 10_000 },
  reporter: "list",
  projects: [
    { name: "product", testIgnore: "release/**" },
    { name: "release", testDir: "release" },
  ],
  use: {
    viewport: { width: 1280, height: 900 },
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
