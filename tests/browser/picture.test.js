import { BOARD, expect, square, test } from "./fixture.js";

/** The color of a square that no tile covers yet. */
const BARE = "#eeeeee";

test("a click moves the hole", async ({ studio }) => {
  await studio.start(`${BOARD} --hole-color red`);
  await studio.click(...square(7, 2));
  await expect(studio.command).toContainText("--hole 7,2 ");
  expect(await studio.colorAt(...square(7, 2))).toBe("#ff0000");
});

test("a click counts from 0 when a recipe does", async ({ studio }) => {
  await studio.start();
  await studio.drop({
    "zero.toml": 'version = 1\norder = 3\nmargin = 0\nindex-base = 0\nhole-color = "red"',
  });
  await expect(studio.command).toContainText("zero.toml");
  await studio.click(...square(7, 2));
  await expect(studio.command).toContainText("--hole 6,1 --index-base 0");
  expect(await studio.colorAt(...square(7, 2))).toBe("#ff0000");
});

test("on a poster the hole comes to the pointer", async ({ studio }) => {
  await studio.start("--preset quilt --order 8 --view 30 --hole-color lime");
  await studio.click(0.7, 0.7);
  await expect(studio.command).toContainText("--focus");
  expect(await studio.colorAt(0.7, 0.7)).toBe("#00ff00");
});

test("the keyboard moves the hole", async ({ studio, page }) => {
  await studio.start(BOARD);
  await page.getByLabel("Keep as a favorite").focus();
  for (const key of ["Tab", "Shift+ArrowDown", "Shift+ArrowLeft", "Shift+ArrowLeft", "ArrowUp", "ArrowRight"])
    await page.keyboard.press(key);
  await expect(page.locator("#readout")).toContainText("Square 7,2");
  await page.keyboard.press("Enter");
  await expect(studio.command).toContainText("--hole 7,2 ");
});

test("a zoomed and panned picture is drawn anew, a pixel to a pixel", async ({ studio, page }) => {
  await studio.start("--preset frost --size a0");
  await page.keyboard.press("1");
  await expect(page.locator("#zoom-level")).toHaveText("100%");
  const middle = await studio.pixels();
  await studio.drag([0.5, 0.5], [0.51, 0.51]);
  expect(await studio.pixels()).not.toBe(middle);
  const stage = await page.locator("#stage").boundingBox();
  expect(await page.locator("#picture").boundingBox()).toEqual(stage);
  await expect(page.locator("#picture")).toHaveAttribute("width", `${stage.width}`);
  await expect(studio.command).not.toContainText("--hole");
});

test("a request that is out of date is cancelled", async ({ studio, page, isFile }) => {
  test.skip(isFile, "only a request to a server can be held up");
  await studio.start(BOARD);
  await page.route("**/api/edit", () => {}, { times: 1 });
  const [stuck] = await Promise.all([
    page.waitForRequest("**/api/edit"),
    page.getByLabel("Shade slider").fill("0.2"),
  ]);
  await page.getByLabel("Shade slider").fill("0.9");
  await expect(studio.command).toContainText("--shade 0.9");
  await expect.poll(() => stuck.failure()?.errorText).toContain("ABORTED");
});

test("the steps can be scrubbed through", async ({ studio, page }) => {
  await studio.start(`${BOARD} --steps tiles`);
  await page.getByLabel("Step", { exact: true }).fill("1");
  expect(await studio.colorAt(...square(8, 8))).toBe(BARE);
  await page.keyboard.press("End");
  await expect(page.locator("#step-name")).toHaveText("21 of 21");
  expect(await studio.colorAt(...square(8, 8))).not.toBe(BARE);
});

test("more steps than fit side by side show one at a time", async ({ studio, page }) => {
  await studio.start("--order 5 --steps tiles");
  await expect(page.locator("#step-name")).toHaveText("341 of 341");
  await expect(studio.command).toContainText("-o 'tiling-{n}.png'");
});

test("a reload keeps the design, its files, the zoom and the history", async ({ studio, page }) => {
  await studio.start(BOARD);
  await studio.drop({ "grid.txt": "1 1 2\n1 2 2\n" });
  await expect(studio.command).toContainText("--from grid.txt");
  await page.getByLabel("Zoom in").click();
  const before = await studio.pixels();
  await page.reload();
  expect(await studio.pixels()).toBe(before);
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await expect(studio.command).toHaveText(`tromino draw ${BOARD} -o tiling.png`);
});

test("the page says when the server has gone", async ({ studio, page, isFile }) => {
  test.skip(isFile, "it has no server");
  await studio.start(BOARD);
  await expect(page.getByRole("alert")).toBeHidden();
  studio.stop();
  await expect(page.getByRole("alert")).toContainText("The studio has stopped");
  await expect(page.locator("main")).toHaveAttribute("inert");
});
