import { LAUNCH_OPTIONS, WINDOW } from "./studio.js";

export default {
  testMatch: "*.test.js",
  outputDir: "test-results",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // Generous, since they only end a test that has already failed.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: LAUNCH_OPTIONS,
    viewport: WINDOW,
    screenshot: "only-on-failure",
    actionTimeout: 30_000,
  },
};
