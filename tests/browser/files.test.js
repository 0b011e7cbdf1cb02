import { readFileSync } from "node:fs";
import path from "node:path";
import { BOARD, expect, test } from "./fixture.js";
import { ROOT, shell } from "./studio.js";

const FONT = path.join(ROOT, "assets/fonts/NotoSans-Italic.ttf");

/** Downloads from the open dialog, runs the command that it shows, and compares the two files. */
async function expectSameAsCommand({ page, folder }) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save").click()]);
  shell(await page.locator("#download-command").textContent(), folder);
  const name = download.suggestedFilename();
  expect(readFileSync(await download.path()).equals(readFileSync(path.join(folder, name))), name).toBe(true);
  return name;
}

test("every format downloads as its command writes it", async ({ studio, page }) => {
  await studio.start("--order 2 --size 300px --steps tiles --title it's$HOME");
  await page.getByRole("button", { name: "Download" }).click();
  for (const format of ["PNG", "PDF", "SVG", "TikZ", "GIF", "Recipe"]) {
    await page.getByRole("radio", { name: format }).check();
    await expectSameAsCommand(studio);
  }
});

test("one step downloads alone", async ({ studio, page }) => {
  await studio.start(`${BOARD} --size 100px --steps tiles`);
  await page.getByLabel("Step", { exact: true }).fill("3");
  await studio.settled();
  await page.keyboard.press("Control+s");
  expect(await expectSameAsCommand(studio)).toBe("tiling-03.png");
});

test("a long download shows its progress, and can be cancelled", async ({ studio, page }) => {
  await studio.start("--preset sun --size a0 --dpi 1200");
  await page.getByRole("button", { name: "Download" }).click();
  await page.locator("#save").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("dialog")).toContainText("Cancelled");
});

test("the command can be copied", async ({ studio, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await studio.start(BOARD);
  await page.getByLabel("Copy the command").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`tromino draw ${BOARD} -o tiling.png`);
});

test("one of our pictures opens as its recipe, and its command spares it", async ({ studio }) => {
  await studio.start(`${BOARD} --shade 0.5`);
  const original = await studio.pixels();
  await studio.type("order", "2");
  await studio.drop({ "tiling.png": shell(`tromino draw ${BOARD} --shade 0.5 --format png -o -`) });
  await expect(studio.command).toHaveText("tromino draw --recipe tiling.png -o tiling-2.png");
  expect(await studio.pixels()).toBe(original);
});

test("a recipe asks for the file that it names", async ({ studio, page }) => {
  await studio.start();
  await studio.drop({ "look.toml": 'version = 1\nfrom = "grid.txt"' });
  await expect(page.getByText("grid.txt: drop this file on the page")).toBeVisible();
  await studio.drop({ "grid.txt": "1 1 2\n1 2 2\n" });
  await expect(studio.command).toHaveText("tromino draw --recipe look.toml -o tiling.png");
});

test("a font can be chosen, and a broken one is refused beside its control", async ({ studio, page }) => {
  await studio.start(`${BOARD} --title Word`);
  const upright = await studio.pixels();
  await studio.reveal("font");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByLabel("Choose a file for font").click(),
  ]);
  await chooser.setFiles(FONT);
  await expect(studio.command).toContainText("--font NotoSans-Italic.ttf");
  expect(await studio.pixels()).not.toBe(upright);
  await studio.drop({ "broken.ttf": "no font" });
  await expect(studio.control("font")).toContainText("cannot read broken.ttf");
});

test("a font's styles can be dropped together, and it is said when they go unused", async ({
  studio,
  page,
}) => {
  await studio.start(BOARD);
  const names = ["NotoSans-Regular.ttf", "NotoSans-Bold.ttf"];
  await studio.drop(
    Object.fromEntries(names.map((name) => [name, readFileSync(path.join(FONT, "..", name))])),
  );
  await expect(page.locator("#toast")).toContainText("no effect on this picture");
  await studio.type("title", "Word");
  await expect(studio.command).toContainText("--font NotoSans-Regular.ttf");
});

test("a photograph becomes a mosaic, and stays through a change of look", async ({ studio, page }) => {
  await studio.start(BOARD);
  await studio.drop({ "photo.gif": shell("tromino draw --preset sun --size 200px --format gif -o -") });
  await expect(studio.command).toHaveText("tromino draw --image photo.gif -o tiling.png");
  await expect(page.locator("details").first().getByLabel("Tiles slider")).toBeVisible();
  await page.getByRole("button", { name: "Looks" }).click();
  await page.getByRole("button", { name: /^glass/ }).click();
  await expect(studio.command).toHaveText("tromino draw --preset glass --image photo.gif -o glass.png");
  await studio.type("word", "L");
  await expect(studio.command).toHaveText("tromino draw --preset glass --word L -o glass.png");
});

test("a palette can be dropped", async ({ studio, page }) => {
  await studio.start(BOARD);
  await studio.drop({ "mine.hex": "ff0000\n00ff00\n0000ff\n" });
  await expect(studio.command).toContainText("--palette mine.hex");
  await expect(page.getByLabel("Color 2", { exact: true })).toHaveValue("#00ff00");
});

test("a plate downloads alone", async ({ studio, page }) => {
  await studio.start(`${BOARD} --size 100px --inks --palette red,lime,blue`);
  await page.getByRole("button", { name: "Download" }).click();
  await page.locator("#plate").selectOption("00ff00");
  expect(await expectSameAsCommand(studio)).toBe("tiling-00ff00.png");
});

test("a picture for the press downloads as its command writes it", async ({ studio, page }) => {
  await studio.start(`${BOARD} --size 100px`);
  await (await studio.reveal("cmyk")).getByRole("combobox").selectOption("on");
  await expect(studio.command).toContainText("--cmyk -o");
  await page.getByRole("button", { name: "Download" }).click();
  await expectSameAsCommand(studio);
});
