import { BOARD, expect, expectSameAsCommand, square, test } from "./fixture.js";

test("the picture follows a slider before it is let go, and one undo takes the drag back", async ({
  studio,
  page,
}) => {
  await studio.start(BOARD);
  const seen = new Set([await studio.pixels()]);
  const [before] = seen;
  const { x, y, width, height } = await page.getByLabel("Shade slider").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  for (const share of [0.7, 0.85, 1]) {
    await page.mouse.move(x + width * share, y + height / 2);
    seen.add(await studio.pixels());
  }
  await page.mouse.up();
  expect(seen.size).toBe(4);
  await expect(studio.command).toContainText("--shade 1 ");

  await page.keyboard.press("Control+z");
  expect(await studio.pixels()).toBe(before);
  await page.keyboard.press("Control+Shift+z");
  await expect(studio.command).toContainText("--shade 1 ");
});

test("an option that the page has never heard of gets a control", async ({ studio, page, isFile }) => {
  test.skip(isFile, "only a server's answer can be altered");
  await page.route("**/api/catalog", async (route) => {
    const catalog = JSON.parse((await (await route.fetch()).body()).subarray(0, -4));
    const shade = catalog.settings.find(({ name }) => name === "shade");
    catalog.settings.push({ ...shade, name: "new-knob", group: "New group", range: [2, 7] });
    const parcel = Buffer.from(`${JSON.stringify(catalog)}size`);
    parcel.writeUInt32BE(parcel.length - 4, parcel.length - 4);
    await route.fulfill({ body: parcel });
  });
  await studio.start(BOARD);
  await expect(
    page.locator("details", { hasText: "New group" }).getByLabel("New knob slider"),
  ).toHaveAttribute("max", "7");
});

test("an option without effect is hidden, and left out of the command", async ({ studio, page }) => {
  await studio.start("--preset groove --bands 3");
  await expect(await studio.reveal("bands")).toBeVisible();
  await (await studio.reveal("face")).getByRole("combobox").selectOption("flat");
  await expect(studio.command).toHaveText("tromino draw --preset groove --face flat -o groove.png");
  await expect(await studio.reveal("bands")).toBeHidden();
  await expect(page.getByText("No option of that name")).toBeVisible();
});

test("palettes, colors and papers can be picked", async ({ studio, page }) => {
  await studio.start(`${BOARD} --cell 20px`);
  await page.getByRole("button", { name: "bauhaus" }).click();
  await expect(studio.command).toContainText("--palette bauhaus");
  await page.getByLabel("Color 2", { exact: true }).fill("#00ff00");
  await expect(studio.command).toContainText("--palette '#d23b2a,#00ff00,#2456a6,#f1e9d8'");
  await page.getByLabel("Size choices", { exact: true }).selectOption("a5");
  await expect(page.locator("#page-size")).toHaveText("1748 × 2480 px");
  await expect(studio.command).not.toContainText("--cell");
});

test("an error shows beside its control, until it is undone or mended", async ({ studio, page }) => {
  await studio.start(BOARD);
  const before = await studio.pixels();
  await studio.type("hole", "20,3");
  await expect(studio.control("hole")).toContainText("outside the 8×8 board");
  expect(await studio.pixels()).toBe(before);
  await page.reload();
  await expect(studio.control("hole")).toContainText("outside the 8×8 board");
  expect(await studio.pixels()).toBe(before);
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  await expect(studio.control("hole")).not.toContainText("outside");
  await studio.type("hole", "20,3");
  await studio.type("order", "5");
  await expect(studio.command).toContainText("--order 5 --hole 20,3");
});

test("a refused value stays in its control, and all else goes on working", async ({ studio, page }) => {
  await studio.start("--preset groove --size 200px");
  await studio.type("size", "A 2 3");
  await studio.type("palette", "ocean");
  await expect((await studio.reveal("size")).getByRole("textbox")).toHaveValue("A 2 3");
  await expect(page.locator("#to-messages")).toContainText("Size is not changed");
  await expect(studio.command).toContainText("--size 200px --palette ocean");
  await page.getByLabel("Keep as a favorite").click();
  expect(await page.evaluate(() => localStorage["tromino-favorites"])).not.toContain("A 2");
  await studio.showDownloads();
  await expectSameAsCommand(studio);
});

test("Ctrl-Z works from inside a field", async ({ studio, page }) => {
  await studio.start(BOARD);
  await studio.type("shade", "0.5");
  await studio.type("shade", "0.7");
  await page.keyboard.press("Control+z");
  await expect(studio.control("shade").getByRole("textbox")).toHaveValue("0.5");
  await page.keyboard.press("Control+z");
  await expect(studio.command).not.toContainText("--shade");
});

test("the search knows other words, and an option that does nothing is not offered", async ({
  studio,
  page,
}) => {
  await studio.start("--preset groove");
  for (const [word, name] of Object.entries({ colour: "palette", rotate: "turn", resolution: "dpi" })) {
    await page.getByLabel("Find an option").fill(word);
    await expect(studio.control(name)).toBeVisible();
  }
  await expect(await studio.reveal("font-size")).toBeHidden();
});

test("the command can be quoted for PowerShell", async ({ studio, page }) => {
  await studio.start("--hole 2,3 --shade -0.5 --title it's");
  await page.getByLabel("Shell to quote for").selectOption("PowerShell");
  await expect(studio.command).toContainText("--hole '2,3' '--shade=-0.5' --title 'it''s' -o");
});

test("a warning shows beside its control", async ({ studio }) => {
  await studio.start("--preset lineart --background black --outline-color #111");
  await expect(studio.control("outline-color").getByText("lines will hardly show")).toBeVisible();
});

test("a smaller board keeps the hole on it", async ({ studio, page }) => {
  await studio.start(`${BOARD} --hole 8,8 --hole-color red`);
  await page.getByLabel("Order slider").fill("2");
  await expect(studio.command).toContainText("--order 2");
  expect(await studio.colorAt(...square(7, 7))).toBe("#ff0000");
});

test("users' text stays text", async ({ studio, page }) => {
  await studio.start(BOARD);
  await studio.type("title", "<b>it's</b>");
  await expect(studio.command).toContainText(String.raw`--title '<b>it'\''s</b>'`);
  await studio.type("hole", "<b>x</b>");
  await expect(studio.control("hole")).toContainText("<b>x</b>");
  await expect(page.locator("b")).toHaveCount(0);
});

test("every control has a name, and fits a narrow window in both themes", async ({ studio, page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await studio.start("--preset groove");
  await page.getByLabel("Find an option").fill("--");
  const outline = await page.locator("body").ariaSnapshot();
  expect(outline).toContain('slider "Bands slider"');
  expect(
    outline.match(/- (button|textbox|slider|combobox|switch|radio|radiogroup)(?![a-z]| ").*/g),
  ).toBeNull();
  for (const part of ["html", "#sections"]) {
    expect(await page.locator(part).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(32, 33, 36)");
  await page.getByLabel("Use the light theme").click();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});
