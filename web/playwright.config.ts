import { defineConfig } from "@playwright/test";

import type { DriverName } from "./tests/input/webdriver";

const chromium = process.env.CHROMIUM;
const drivers = (process.env.DRIVERS ?? "").split(" ").filter(Boolean) as DriverName[];

export default defineConfig<object, { driver: DriverName }>({
  projects: [
    { name: "page", testDir: "tests", testIgnore: "input/**" },
    ...drivers.map((driver) => ({ name: driver, testDir: "tests/input", use: { driver } })),
  ],
  reporter: "dot",
  forbidOnly: true,
  // These only end a test that hangs. No test measures time.
  timeout: 300_000,
  expect: { timeout: 120_000 },
  use: {
    offline: true,
    locale: "en-GB",
    viewport: { width: 1280, height: 900 },
    launchOptions: chromium ? { executablePath: chromium } : {},
  },
});
