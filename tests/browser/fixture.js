// Gives each test a studio in an empty folder, and fails any in which the page throws or goes abroad.

import { mkdirSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { Studio } from "./studio.js";

export { expect };

/** An 8×8 board that fills its page, so that `square` finds any square of it. */
export const BOARD = "--order 3 --margin 0";

/** The middle of a square, counted from 1, in shares of the page across and down. */
export function square(row, column) {
  return [(column - 0.5) / 8, (row - 0.5) / 8];
}

export const test = base.extend({
  studio: async ({ page }, use, info) => {
    const studio = new Studio(page, info.outputPath("desk"));
    mkdirSync(studio.folder);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    page.on(
      "request",
      (request) => request.url().includes(new URL(studio.address).host) || faults.push(request.url()),
    );
    await use(studio);
    studio.stop();
    expect(faults).toEqual([]);
  },
});
