import { readFileSync } from "node:fs";
import path from "node:path";
import { CAT, expect, expectSameAsCommand, test } from "./fixture.js";
import { ROOT, shell } from "./studio.js";

test("a trait of one seed can be pinned for all, and let go", async ({ studio, page }) => {
  await studio.start("--preset terrain");
  await page.getByRole("button", { name: "Seeds", exact: true }).click();
  await page.getByLabel("Show the traits of seed 5").click();
  const [, face] = /^face = "(\w+)"/m.exec(shell("tromino recipe --preset terrain --seed 5").toString());
  await expect(page.locator("#traits")).toContainText("Seed 5");
  await page.getByLabel("Pin face", { exact: true }).click();
  await expect(studio.command).toHaveText(`tromino draw --preset terrain --face ${face} -o terrain.png`);
  await page.getByRole("button", { name: "Pin face", exact: true, pressed: true }).click();
  await expect(studio.command).toHaveText("tromino draw --preset terrain -o terrain.png");
});

test("a pinned palette brings its paper along", async ({ studio, page }) => {
  await studio.start("--preset thread");
  await page.getByRole("button", { name: "Seeds", exact: true }).click();
  await page.getByLabel("Show the traits of seed 5").click();
  const [, paper] = /^background = "#(\w+)"/m.exec(
    shell("tromino recipe --preset thread --seed 5").toString(),
  );
  await page.getByLabel("Pin palette", { exact: true }).click();
  await expect(studio.command).toContainText(new RegExp(`--background \\W*${paper}`));
  await expect(page.getByLabel("Pin background")).toHaveCount(0);
});

test("motion plays, can be scrubbed, and downloads as its command writes it", async ({ studio, page }) => {
  await studio.start("--preset abyss --size 120x120px --duration 2s --fps 5");
  await expect(page.locator("#step-name")).toHaveText(/^[2-9] of 10/);
  await page.getByRole("slider", { name: "Frame", exact: true }).fill("7");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  const seventh = await studio.pixels();
  await page.getByRole("slider", { name: "Frame", exact: true }).fill("8");
  expect(await studio.pixels()).not.toBe(seventh);
  await studio.showDownloads();
  expect(await expectSameAsCommand(studio)).toBe("abyss.apng");
  await page.keyboard.press("Escape");
  await studio.follow("--order 2");
  await studio.showDownloads();
  await expect(page.locator("#save")).toHaveText("Download tiling.png");
});

test("a crop is dragged on the picture, also inside the last one", async ({ studio, page }) => {
  await studio.start();
  await studio.drop({ "cat.jpg": CAT });
  await studio.type("margin", "0");
  await studio.type("crop", "400x200+20+60");
  await page.getByRole("button", { name: "Crop", exact: true }).click();
  await studio.drag([0.5, 0.5], [1.02, 1.02]);
  await expect(studio.command).toContainText(/--crop (199|200|201)x(99|100|101)\+2[12]\d\+1[56]\d /);
  await page.getByRole("button", { name: "Whole photograph" }).click();
  await expect(studio.command).not.toContainText("--crop");
});

test("a drawing is dropped, a curve is drawn, and the parts download together", async ({ studio, page }) => {
  await studio.start("--preset terrain --size 300x200px --split 1x3");
  await studio.drop({ "logo.svg": readFileSync(path.join(ROOT, "examples/logo.svg")) });
  await expect(studio.command).toContainText("--mask logo.svg");
  await page.getByRole("button", { name: "Draw a curve" }).click();
  await studio.drag([0.2, 0.2], [0.8, 0.7]);
  await expect(studio.command).toContainText("--motif curve.svg");
  await studio.look("galaxy");
  await expect(studio.command).toContainText("--motif curve.svg --mask logo.svg --split 1x3");
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await studio.showDownloads();
  await page.getByRole("button", { name: "Download 3 parts" }).click();
  await expect.poll(() => names.toSorted()).toEqual([1, 2, 3].map((part) => `galaxy-${part}.png`));
});
