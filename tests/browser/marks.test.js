import { BOARD, expect, square, test } from "./fixture.js";

const FILL = "#e5484d";

test("a click fills a square or a tile, and a second clears it", async ({ studio, page }) => {
  await studio.start(`${BOARD} --hole 1,1`);
  await page.getByRole("button", { name: "Fill", exact: true }).click();
  await studio.click(...square(2, 7));
  await expect(studio.command).toContainText(`--fill '2,7=${FILL}'`);
  expect(await studio.colorAt(...square(2, 7))).toBe(FILL);

  await page.getByRole("radio", { name: "tile", exact: true }).check();
  await studio.click(...square(5, 5));
  await expect(studio.command).toContainText(`--fill '2,7=${FILL}' --fill 'tile-1=${FILL}'`);
  expect(await studio.colorAt(...square(4, 5))).toBe(FILL);
  await studio.click(...square(5, 4));
  await expect(studio.command).not.toContainText("tile-1");
});

test("labels, frames and arrows go where they are put", async ({ studio, page }) => {
  await studio.start(BOARD);
  await page.keyboard.type("la=b, c");
  await studio.click(...square(1, 2));
  await expect(studio.command).toContainText("--text '1,2=a=b, c'");
  await page.keyboard.press("Escape");
  await page.keyboard.press("r");
  await studio.drag(square(8, 4), square(5, 2));
  await expect(studio.command).toContainText("--frame 5,2,4x3 ");
  await page.keyboard.press("a");
  await studio.drag(square(6, 6), square(2, 8));
  await expect(studio.command).toContainText("--arrow 6,6..2,8");
});

test("the keyboard frames a block", async ({ studio, page }) => {
  await studio.start(BOARD);
  await page.getByLabel("Keep as a favorite").focus();
  const keys = [
    "r",
    "Tab",
    "Shift+ArrowLeft",
    "Shift+ArrowLeft",
    "Shift+ArrowUp",
    "Shift+ArrowUp",
    "ArrowRight",
    "Shift+Enter",
    "ArrowDown",
    "Enter",
  ];
  for (const key of keys) await page.keyboard.press(key);
  await expect(studio.command).toContainText("--frame 1,2,2x1 ");
});

test("squares are removed one by one, through boards that have no tiling", async ({ studio, page }) => {
  await studio.start(`${BOARD} --hole 1,1`);
  await page.keyboard.press("x");
  await studio.click(...square(8, 8));
  await expect(page.locator("#cuts")).toBeVisible();
  await studio.click(...square(8, 7));
  await expect(page.getByLabel("Delete remove 8,7")).toBeAttached();
  await studio.click(...square(7, 8));
  await expect(studio.command).toContainText("--remove 8,8 --remove 8,7 --remove 7,8");
});

test("a whole tile is removed at once, and put back", async ({ studio, page }) => {
  await studio.start(`${BOARD} --hole 1,1`);
  await page.keyboard.press("x");
  await page.getByRole("radio", { name: "tile", exact: true }).check();
  await studio.click(...square(5, 5));
  await expect(studio.command).toContainText("--remove 4,5 --remove 5,4 --remove 5,5");
  await studio.click(...square(4, 5));
  await expect(studio.command).not.toContainText("--remove");
});

test("a mark that came with a recipe can be deleted", async ({ studio, page }) => {
  await studio.start();
  await studio.drop({ "marked.toml": 'version = 1\nframe = ["1,1", "2,2"]' });
  await expect(studio.command).toContainText("marked.toml");
  await studio.type("frame", "3,3");
  await expect(studio.command).toContainText("marked.toml --frame 3,3 -o");
  await page.getByLabel("Delete frame 1,1").click();
  await expect(studio.command).toContainText("marked.toml --frame none --frame 2,2 --frame 3,3 -o");
});

test("a grid with bare squares offers the switch that allows it", async ({ studio }) => {
  await studio.start(BOARD);
  await studio.drop({ "begun.txt": "1 1 . .\n1 . . .\n. . . .\n. . . ." });
  await studio.control("partial").getByRole("switch").check();
  await expect(studio.command).toContainText("--from begun.txt --partial");
});

test("a drag past the edge stops there, and a click clears its block", async ({ studio, page }) => {
  await studio.start(BOARD);
  await page.keyboard.press("f");
  await studio.drag(square(7, 6), [1.02, 1.02]);
  await expect(studio.command).toContainText("--fill '7,6,2x3=");
  await studio.click(...square(8, 7));
  await expect(studio.command).not.toContainText("--fill");
});

test("a label in the hole follows it", async ({ studio, page }) => {
  await studio.start(`${BOARD} --hole 2,3`);
  await page.keyboard.type("lB");
  await studio.click(...square(2, 3));
  await expect(studio.command).toContainText("--text hole=B");
});

test("counting from 0 moves nothing", async ({ studio }) => {
  await studio.start(`${BOARD} --hole 2,3 --fill 5,5,2x2=red --arrow 1,1..hole`);
  const before = await studio.pixels();
  await (await studio.reveal("index-base")).getByRole("radio", { name: "0" }).check();
  await expect(studio.command).toContainText("--hole 1,2 --index-base 0");
  expect(await studio.pixels()).toBe(before);
});
