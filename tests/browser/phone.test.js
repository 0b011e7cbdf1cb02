import { BOARD, expect, square, test } from "./fixture.js";

test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

test("every screen fits a phone", async ({ studio, page }) => {
  await studio.start("--preset groove");
  for (const name of ["Looks", "Seeds", "Design", "Download"]) {
    const button = page.getByRole("button", { name, exact: true });
    await expect(button).toBeInViewport({ ratio: 1 });
    await button.tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  await expect(page.locator("#save")).toBeInViewport({ ratio: 1 });
});

test("a tap moves the hole, and a pinch only zooms", async ({ studio, page, context }) => {
  await studio.start(BOARD);
  await page.touchscreen.tap(...(await studio.point(...square(7, 2))));
  await expect(studio.command).toContainText("--hole 7,2 ");

  const [x, y] = await studio.point(0.5, 0.5);
  const width = async () => (await page.locator("#paper").boundingBox()).width;
  const before = await width();
  const screen = await context.newCDPSession(page);
  const touch = (type, ...offsets) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
    });
  await touch("touchStart", -30, 30);
  await touch("touchMove", -60, 60);
  await touch("touchEnd");
  await expect.poll(async () => (await width()) / before).toBeCloseTo(2, 1);
  await expect(studio.command).toContainText("--hole 7,2 ");
});
