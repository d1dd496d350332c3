import { defineConfig } from "@playwright/test";

export default defineConfig({
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM, args: ["--disable-quic"] },
    actionTimeout: 20_000,
  },
  testDir: "tests",
});
