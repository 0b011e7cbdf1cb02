import { readFileSync } from "node:fs";
import path from "node:path";
import { BOARD, CAT, FONT, expect, expectSameAsCommand, test } from "./fixture.js";
import { ROOT, shell } from "./studio.js";

test("every format downloads as its command writes it", async ({ studio, page }) => {
  await studio.start("--order 2 --size 300px --steps tiles --title it's$HOME");
  await studio.showDownloads();
  for (const format of ["PNG", "PDF", "SVG", "TikZ", "APNG", "GIF", "Lesson", "Recipe"]) {
    await page.getByRole("radio", { name: new RegExp(`^${format}`) }).check();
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
  await studio.showDownloads();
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
  await studio.drop({ "look.toml": 'version = 1\nfrom = "grids/grid.txt"' });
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
  await studio.drop({ "broken.ttf": "OTTO, but no font" });
  await expect(studio.control("font")).toContainText("cannot read broken.ttf");
});

test("a font's styles can be dropped together, and it is said when they go unused", async ({
  studio,
  page,
}) => {
  await studio.start(BOARD);
  const names = ["NotoSans-Italic.ttf", "NotoSans-Regular.ttf", "NotoSans-Bold.ttf"];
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
  await studio.look("glass");
  await expect(studio.command).toHaveText("tromino draw --preset glass --image photo.gif -o glass.png");
  await studio.type("word", "L");
  await expect(studio.command).toHaveText("tromino draw --preset glass --word L -o glass.png");
  await studio.type("word", "");
  await expect(studio.command).toHaveText("tromino draw --preset glass --image photo.gif -o glass.png");
});

test("a palette can be dropped", async ({ studio, page }) => {
  await studio.start(BOARD);
  await studio.drop({ "mine.hex": "ff0000\n00ff00\n0000ff\n" });
  await expect(studio.command).toContainText("--palette mine.hex");
  await expect(page.getByLabel("Color 2", { exact: true })).toHaveValue("#00ff00");
});

test("a plate downloads alone", async ({ studio, page }) => {
  await studio.start(`${BOARD} --size 100px --inks --palette red,lime,blue`);
  await studio.showDownloads();
  await page.getByRole("radio", { name: "#00ff00" }).check();
  expect(await expectSameAsCommand(studio)).toBe("tiling-00ff00.png");
});

test("a picture for the press downloads", async ({ studio }) => {
  await studio.start(`${BOARD} --size 100px`);
  await (await studio.reveal("cmyk")).getByRole("combobox").selectOption("on");
  await expect(studio.command).toContainText("--cmyk -o");
  await studio.showDownloads();
  const [download] = await Promise.all([studio.page.waitForEvent("download"), studio.page.click("#save")]);
  const stored = shell(`tromino recipe --recipe '${await download.path()}'`).toString();
  expect(stored).toContain('cmyk = "on"');
});

test("all plates download at once", async ({ studio, page }) => {
  await studio.start(`${BOARD} --size 100px --inks --palette red,lime,blue --outline none --hole-color red`);
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await studio.showDownloads();
  await page.getByRole("radio", { name: "All plates" }).check();
  await page.getByRole("button", { name: "Download 3 plates" }).click();
  await expect
    .poll(() => names.toSorted())
    .toEqual(["0000ff", "00ff00", "ff0000"].map((ink) => `tiling-${ink}.png`));
});

test("a download goes on when its dialog is closed", async ({ studio, page }) => {
  await studio.start("--preset sun --size a1");
  await studio.showDownloads();
  await expect(page.getByRole("radio", { name: "GIF" })).toBeDisabled();
  const download = page.waitForEvent("download");
  await page.locator("#save").click();
  await page.getByRole("button", { name: "Close" }).click();
  expect((await download).suggestedFilename()).toBe("sun.png");
  await expect(page.locator("#toast")).toContainText("Made sun.png");
});

test("a browser refuses at once what would not fit its memory", async ({ studio, page, isFile }) => {
  test.skip(!isFile, "the server has the machine's memory");
  await studio.start("--order 12 --window 1,1,4096x4096 --size 300px");
  await studio.showDownloads();
  await page.getByRole("radio", { name: "SVG" }).check();
  await page.locator("#save").click();
  await expect(page.getByRole("dialog")).toContainText("too large for a browser's memory");
  await expect(page.locator("#download-command")).toContainText("--order 12");
});

test("a file is taken by its contents, pasted too, and a refused one holds up no other", async ({
  studio,
  page,
}) => {
  await studio.start(BOARD);
  await studio.drop({ "notes.txt": "Buy milk." });
  await expect(studio.control("from")).toContainText("notes.txt");
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "cat.jfif"));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    [...CAT],
  );
  await expect(studio.command).toHaveText("tromino draw --image cat.jfif -o tiling.png");
});

test("two files of one name both stay", async ({ studio }) => {
  await studio.start();
  await studio.drop({ "a.jpg": CAT });
  await expect(studio.command).toContainText("--image a.jpg");
  await studio.drop({ "a.jpg": "ff0000\n00ff00\n0000ff\n" });
  await expect(studio.command).toContainText("--palette a-2.jpg --image a.jpg");
});

test("a font and a profile count when they are dropped with their picture", async ({ studio }) => {
  const profile = path.join(ROOT, "assets/profiles/FOGRA39L_coated.icc");
  const stored = shell(
    `tromino draw ${BOARD} --title A --font '${FONT}' --cmyk '${profile}' --format pdf -o -`,
  );
  await studio.start();
  await studio.drop({ "shop.icc": readFileSync(profile), "old.pdf": stored, "mine.ttf": readFileSync(FONT) });
  await expect(studio.command).toContainText("--recipe old.pdf --font mine.ttf --cmyk shop.icc");
});

test("a look keeps the size, the crop, and a mosaic or word from a picture", async ({ studio }) => {
  await studio.start("--size a5");
  await studio.drop({ "cat.jpg": CAT });
  await expect(studio.command).toContainText("cat.jpg");
  await studio.type("focus", "50%,10%");
  await studio.look("frost");
  await expect(studio.command).toContainText("--preset frost --size a5 --image cat.jpg --focus 50%,10%");

  await studio.drop({
    "word.png": shell("tromino draw --preset sun --word Hi --size 200px --format png -o -"),
  });
  await expect(studio.command).toContainText("word.png");
  await studio.look("groove");
  await expect(studio.command).toContainText("--preset groove --size 200px --word Hi");

  await studio.drop({
    "kept.png": shell("tromino draw --image examples/cat.jpg --size 200px --format png -o -", ROOT),
  });
  await expect(studio.command).toContainText("kept.png");
  await studio.look("groove");
  await expect(studio.command).toContainText(/--recipe kept.png .*--face stripes/);
});
