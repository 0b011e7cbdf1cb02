// The studio in one file, in the system's Firefox, which is driven over WebDriver BiDi.

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { ONE_FILE, ROOT, WINDOW, findProgram, shell } from "./studio.js";

// eslint-disable-next-line no-empty-pattern -- Playwright demands a pattern here.
test("Firefox opens the file, draws, takes a photograph and downloads", async ({}, info) => {
  const folder = info.outputPath("downloads");
  mkdirSync(folder, { recursive: true });
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    defaultViewport: WINDOW,
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder },
  });
  try {
    const page = await browser.newPage();
    const command = () => page.$eval("#command", (code) => code.textContent);
    const pixels = async () => {
      await page.waitForSelector("#stage[aria-busy=false]");
      return page.$eval("#picture", (canvas) => canvas.toDataURL());
    };
    const download = async (name) => {
      for (const button of ["#show-download", "#save"]) await page.click(button);
      await page.waitForSelector("#download-outcome .success");
      await page.click("#close-download");
      const file = path.join(folder, name);
      await expect
        .poll(() => existsSync(file) && readFileSync(file).subarray(-8, -4).toString())
        .toBe("IEND");
      return file;
    };

    await page.goto(`${ONE_FILE}#--preset%20frost%20--seed%207%20--size%20300px`);
    const frost = await pixels();
    const written = shell("tromino draw --preset frost --seed 7 --size 300px --format png -o -");
    expect(readFileSync(await download("frost.png")).equals(written)).toBe(true);

    await page.click("#open");
    await (await page.$("#chooser")).uploadFile(path.join(ROOT, "examples/cat.jpg"));
    await expect.poll(command).toContain("--image cat.jpg");
    expect(await pixels()).not.toBe(frost);
    const stored = shell(`tromino recipe --recipe '${await download("frost(1).png")}'`);
    expect(stored.toString()).toContain("mosaic = ");
  } finally {
    await browser.close();
  }
});
