import { expect, test } from "./fixture.js";

test("it opens on a gallery, and a look opens its picture", async ({ studio, page }) => {
  await studio.start();
  const card = (list, name) =>
    page.getByRole("list", { name: list, exact: true }).getByRole("button", { name });
  await expect(card("Figures", /^textbook/).locator("canvas")).toBeVisible();
  await expect(card("Posters", /^frost/).locator("canvas")).toBeVisible();
  await card("Posters", /^frost/).click();
  await expect(studio.command).toHaveText("tromino draw --preset frost -o frost.png");
  await expect(page.locator("#picture")).toBeVisible();
  await expect(page.locator("details").first().getByLabel("Merge slider")).toBeVisible();
});

test("seeds can be shuffled, kept and used", async ({ studio, page }) => {
  await studio.start("--preset quilt");
  await page.getByRole("button", { name: "Seeds", exact: true }).click();
  await page.getByLabel("Next seeds").click();
  await page.getByLabel("Keep seed 14").click();
  await expect(page.locator("#sheet [aria-busy=false] canvas")).toHaveCount(12);
  const pictures = await page
    .locator("#sheet canvas")
    .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(pictures).size).toBe(12);

  await page.getByRole("button", { name: "Seed 15", exact: true }).click();
  await expect(studio.command).toContainText("--seed 15 ");
  await page.reload();
  await studio.settled();
  await page.getByRole("button", { name: "Looks" }).click();
  await page.getByRole("button", { name: "quilt, seed 14", exact: true }).click();
  await expect(studio.command).toContainText("--seed 14 ");
  await expect(page.getByLabel("Keep as a favorite")).toHaveAttribute("aria-pressed", "true");
});

test("a double click on a card or a star counts once, and a star can be brought back", async ({
  studio,
  page,
}) => {
  await studio.start();
  await page.getByRole("button", { name: /^quilt/ }).dblclick();
  await studio.settled();
  await expect(studio.command).toHaveText("tromino draw --preset quilt -o quilt.png");

  await page.getByRole("button", { name: "Seeds", exact: true }).click();
  for (const seed of [2, 3]) await page.getByLabel(`Keep seed ${seed}`).click();
  await page.locator("#kept").getByLabel("Forget quilt, seed 2").dblclick();
  await expect(page.locator("#kept li")).toHaveText(["quilt, seed 3"]);
  await page.getByRole("button", { name: "Bring it back" }).click();
  await expect(page.locator("#kept li")).toHaveText(["quilt, seed 2", "quilt, seed 3"]);
});
