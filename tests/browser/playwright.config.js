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
  // The same tests run on the server's page and on the studio in one file.
  projects: [
    {
      name: "server",
      testIgnore: ["firefox.test.js", "lesson.test.js", "exercise.test.js", "webkit.test.js"],
    },
    { name: "file", testIgnore: "powershell.test.js", use: { isFile: true } },
  ],
  use: {
    launchOptions: LAUNCH_OPTIONS,
    viewport: WINDOW,
    screenshot: "only-on-failure",
    actionTimeout: 30_000,
  },
};
