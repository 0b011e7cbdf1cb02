import { CAT, expect, expectSameAsCommand, test } from "./fixture.js";
import { shell } from "./studio.js";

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
