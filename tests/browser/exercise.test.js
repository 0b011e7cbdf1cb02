import { mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { shell } from "./studio.js";

const BOARD = "--order 2 --hole 1,2";
/** The board's only tiling, with the squares counted from 0 in row order. */
const TILES = [
  [6, 9, 10],
  [0, 4, 5],
  [2, 3, 7],
  [8, 12, 13],
  [11, 14, 15],
];

test("an exercise is solved by clicks, with a hint and a reload", async ({ page }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  shell(`tromino draw ${BOARD} --exercise -o e.html`, info.outputDir);
  await page.goto(pathToFileURL(info.outputPath("e.html")).href);
  const said = page.locator("#said");
  const hint = page.getByRole("button", { name: "Hint" });
  const click = async (...squares) => {
    for (const square of squares) await page.getByRole("gridcell").nth(square).click();
  };

  await click(4, 5, 6);
  await expect(said).toContainText("not an L");
  await click(5, 6, 9);
  await hint.click();
  await expect(said).toContainText("4×4");
  await expect(page.locator("#clues path")).toHaveCount(0);
  await hint.click();
  await expect(page.locator("#clues path")).toHaveCount(1);
  await expect(said).toContainText("in the way");
  await click(5, ...TILES[0]);
  await page.reload();
  await click(...TILES.slice(1).flat());
  await expect(said).toContainText("Solved");

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  await (await download).saveAs(info.outputPath("answer.txt"));
  expect(String(shell(`tromino check answer.txt ${BOARD}`, info.outputDir))).toContain("valid tiling");
});

test("an exercise without hints is solved by keyboard in a phone's frame", async ({ page }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const title = "</script><!--<b>Tiles</b>";
  shell(`tromino draw ${BOARD} --exercise no-hints --title '${title}' -o e.html`, info.outputDir);
  shell(
    `echo '<iframe src=e.html sandbox=allow-scripts width=340 height=900></iframe>' > course.html`,
    info.outputDir,
  );
  expect(readFileSync(info.outputPath("e.html"), "utf8")).toContain('"hints":null');
  await page.goto(pathToFileURL(info.outputPath("course.html")).href);
  const exercise = page.frameLocator("iframe");
  await expect(exercise.getByRole("heading")).toHaveText(title);
  await expect(exercise.getByRole("button", { name: "Hint" })).toHaveCount(0);

  await page.keyboard.press("Tab");
  await expect(exercise.getByRole("gridcell").first()).toBeFocused();
  let [row, col] = [0, 0];
  for (const square of TILES.flat()) {
    for (; row < Math.floor(square / 4); row++) await page.keyboard.press("ArrowDown");
    for (; row > Math.floor(square / 4); row--) await page.keyboard.press("ArrowUp");
    for (; col < square % 4; col++) await page.keyboard.press("ArrowRight");
    for (; col > square % 4; col--) await page.keyboard.press("ArrowLeft");
    await page.keyboard.press(square % 2 ? "Enter" : "Space");
  }
  await expect(exercise.locator("#said")).toContainText("Solved");
  await expect(exercise.locator("#note")).toContainText("cannot be saved");
  expect(await exercise.locator("html").evaluate((html) => html.scrollWidth)).toBe(340);
});
