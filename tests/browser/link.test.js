import { CAT, expect, test } from "./fixture.js";

test("a link opens its design, and the address follows the design without its files", async ({
  studio,
  page,
}) => {
  await studio.follow("--preset frost --seed 7");
  await expect(studio.command).toHaveText("tromino draw --preset frost --seed 7 -o frost.png");
  await studio.drop({ "cat.jpg": CAT, "mine.hex": "000000\nffffff\n" });
  await expect(studio.command).toContainText("--palette mine.hex --image cat.jpg");
  await studio.type("title", "50% & more");
  const words = () => decodeURIComponent(new URL(page.url()).hash);
  await expect.poll(words).toBe("#--preset frost --seed 7 --palette '#000000,#ffffff' --title '50% & more'");
  await page.reload();
  await expect(studio.command).toContainText("--image cat.jpg");
});

test("what is wrong in a link is refused, and the rest is shown", async ({ studio, page }) => {
  await studio.follow("tromino draw -k 2 --grid --shade 7 --image cat.jpg --title '<b>x</b>' -o a.png");
  await expect(studio.command).toHaveText("tromino draw --order 2 --grid --title '<b>x</b>' -o tiling.png");
  await expect(studio.control("shade")).toContainText("out of range");
  await expect(studio.control("image")).toContainText("drop this file");
  await expect(page.locator("b")).toHaveCount(0);

  await studio.follow("--ordre 3");
  await expect(page.locator("#general")).toContainText("did you mean `order`");
  await expect(studio.command).toContainText("--order 2");
});

test("a reload keeps the work, even if the address changes as the page goes", async ({ studio, page }) => {
  await studio.follow("--order 3");
  await studio.drop({ "mine.hex": "ff0000\n00ff00\n0000ff\n" });
  await expect(studio.command).toContainText("--palette mine.hex");
  await page.evaluate(() => {
    const saveLate = () => {
      const work = JSON.parse(sessionStorage.getItem("tromino-tab"));
      sessionStorage.setItem("tromino-tab", JSON.stringify({ ...work, hash: "#written-too-late" }));
    };
    addEventListener("pagehide", saveLate);
    document.addEventListener("visibilitychange", saveLate);
  });
  await page.reload();
  await studio.settled();
  await expect(studio.command).toContainText("--palette mine.hex");
});
