// Gives each test a studio in an empty folder, and fails any in which the page throws or goes abroad.

import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { ROOT, Studio, shell } from "./studio.js";

export { expect };

/** An 8×8 board that fills its page, so that `square` finds any square of it. */
export const BOARD = "--order 3 --margin 0";

/** The middle of a square, counted from 1, in shares of the page across and down. */
export function square(row, column) {
  return [(column - 0.5) / 8, (row - 0.5) / 8];
}

export const FONT = path.join(ROOT, "assets/fonts/NotoSans-Italic.ttf");
export const CAT = readFileSync(path.join(ROOT, "examples/cat.jpg"));

/** Downloads from the open dialog, runs the command that it shows, and compares the two files. */
export async function expectSameAsCommand({ page, folder }) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save").click()]);
  shell(await page.locator("#download-command").textContent(), folder);
  const name = download.suggestedFilename();
  expect(readFileSync(await download.path()).equals(readFileSync(path.join(folder, name))), name).toBe(true);
  return name;
}

export const test = base.extend({
  isFile: [false, { option: true }],
  studio: async ({ page, isFile }, use, info) => {
    const studio = new Studio(page, info.outputPath("desk"), isFile);
    mkdirSync(studio.folder);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    const isOwn = (url) => [studio.address, "data:", "blob:"].some((start) => url.startsWith(start));
    page.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
    await use(studio);
    studio.stop();
    expect(faults).toEqual([]);
  },
});
