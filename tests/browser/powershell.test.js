// The command that the page quotes for PowerShell, run in a real one.

import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, test } from "./fixture.js";
import { TROMINO, findProgram } from "./studio.js";

const PWSH = findProgram("pwsh");

const TEXTS = {
  title: `It's "so" ‘a’ ‚b‛ “c” „d $HOME $(1+1) \`n, #1 & {x}; é\\`,
  caption: "-x:y 'z'",
  alt: "@all",
};

test.skip(!PWSH, "install PowerShell or micromamba");

test.beforeEach(({ studio }) => symlinkSync(TROMINO, path.join(studio.folder, "tromino")));

/** Downloads in a format, runs the command that the dialog shows, and compares the two files. */
async function expectSameInPowerShell(studio, format) {
  const { page, folder } = studio;
  await page.getByLabel("Shell to quote for").selectOption("PowerShell");
  await studio.showDownloads();
  await page.getByRole("radio", { name: new RegExp(`^${format}`) }).check();
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save").click()]);
  const command = await page.locator("#download-command").textContent();
  await page.locator("#close-download").click();

  execFileSync(PWSH, ["-NoProfile", "-NonInteractive", "-Command", command], {
    cwd: folder,
    env: {
      ...process.env,
      PATH: folder + path.delimiter + process.env.PATH,
      POWERSHELL_TELEMETRY_OPTOUT: "1",
      POWERSHELL_UPDATECHECK: "Off",
    },
  });
  const written = readFileSync(path.join(folder, download.suggestedFilename()));
  expect(readFileSync(await download.path()).equals(written), command).toBe(true);
  return command;
}

test("PowerShell passes texts and numbers on unchanged", async ({ studio }) => {
  await studio.start("--order 3 --hole 2,3 --shade -0.5 --background #fed --size 300px --seed 007");
  for (const [name, text] of Object.entries(TEXTS)) await studio.type(name, text);
  const command = await expectSameInPowerShell(studio, "SVG");
  for (const name of Object.keys(TEXTS)) expect(command).toContain(`--${name}`);
  expect(await expectSameInPowerShell(studio, "Recipe")).toContain(" > ");
});

test("PowerShell passes on a range of seeds", async ({ studio }) => {
  await studio.start("--order 3 --hole distinct --seeds 1..20 --pages");
  expect(await expectSameInPowerShell(studio, "PDF")).toContain("1..20");
});

test("PowerShell passes on the name of numbered files", async ({ studio, page }) => {
  await studio.start("--order 2 --steps levels");
  await page.locator("#step").fill("2");
  expect(await expectSameInPowerShell(studio, "SVG")).toContain("{n}");
});
