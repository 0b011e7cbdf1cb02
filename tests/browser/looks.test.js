import { expect, expectSameAsCommand, test } from "./fixture.js";
import { shell } from "./studio.js";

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

test("an exam is leafed through, and downloads with its key", async ({ studio, page }) => {
  await studio.start();
  await studio.look("exam");
  await expect(studio.command).toContainText(/--seeds 1..20 .*--pages .*-o textbook.pdf/);
  const first = await studio.pixels();
  await page.getByRole("slider", { name: "Page", exact: true }).fill("20");
  expect(await studio.pixels()).not.toBe(first);
  await studio.showDownloads();
  expect(await expectSameAsCommand(studio)).toBe("textbook.pdf");
  const [key] = await Promise.all([page.waitForEvent("download"), page.getByText("Answer key").click()]);
  expect(key.suggestedFilename()).toBe("key-textbook.pdf");
});

test("what gives way is shown, and can be undone", async ({ studio, page, isFile }) => {
  await studio.start("--order 3 --cell 20px");
  const requests = [];
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));
  await studio.type("size", "300px");
  expect(requests.length).toBe(isFile ? 0 : 1);
  await expect(page.locator("#general")).toContainText("This replaces “Cell: 20px”.");
  await page.getByRole("button", { name: "Undo it" }).click();
  await expect(studio.command).toContainText("--cell 20px");
});

test("a click while the page loads is not lost", async ({ studio, page }) => {
  await page.addInitScript(() =>
    document.addEventListener("readystatechange", () => document.getElementById("to-seeds").click(), {
      once: true,
    }),
  );
  await studio.start("--preset quilt");
  await expect(page.locator("#seeds")).toBeVisible();
});

test("a roster gives the exam, and the answers give the marks", async ({ studio, page }) => {
  await studio.start();
  await studio.drop({ "class.csv": "name,id,version\nAna,1,5\nJo,2,9\n" });
  await expect(page.locator("#step-name")).toHaveText("1 of 2");
  const answer = shell("tromino print --order 3 --hole distinct --seed 5");
  await studio.drop({ "1.txt": answer, "2.txt": answer });
  await expect(page.locator("#grades td:nth-child(3)")).toHaveText(["right", "other version"]);
  const [marks] = await Promise.all([page.waitForEvent("download"), page.click("#save-marks")]);
  expect(marks.suggestedFilename()).toBe("marks.csv");
});
