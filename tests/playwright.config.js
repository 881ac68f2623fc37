import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "specs",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  snapshotPathTemplate: "outlines/{arg}{ext}",
  use: {
    viewport: { width: 1366, height: 650 },
    locale: "en-GB",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
