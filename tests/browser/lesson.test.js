import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { shell } from "./studio.js";

test("a lesson steps and plays in a phone's frame, and its words stay text", async ({ page }, info) => {
  mkdirSync(info.outputDir, { recursive: true });
  const title = "</script><!--<b>{n}</b>";
  shell(
    `tromino draw -k 2 --steps tiles --narrate --fps 20 --title '${title}' --alt '${title}' -o lesson.html`,
    info.outputDir,
  );
  shell(
    `echo '<iframe src=lesson.html sandbox=allow-scripts width=340 height=500></iframe>' > course.html`,
    info.outputDir,
  );
  await page.goto(pathToFileURL(info.outputPath("course.html")).href);
  const lesson = page.frameLocator("iframe");
  const tiles = lesson.locator("#tiles > polygon");

  await expect(tiles).toHaveCount(1);
  await lesson.getByRole("button", { name: "Next" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(lesson.getByRole("heading")).toHaveText(title.replace("{n}", "3"));
  await expect(lesson.locator("[aria-live]")).toContainText("lacks its bottom-left square");
  await lesson.getByRole("slider").fill("2");
  await expect(tiles).toHaveCount(2);
  await lesson.getByRole("button", { name: "Play" }).click();
  await expect(tiles).toHaveCount(5);
  await expect(lesson.locator("b")).toHaveCount(0);
  expect(await lesson.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight])).toEqual([
    340, 500,
  ]);
});
