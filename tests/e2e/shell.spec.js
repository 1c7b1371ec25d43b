import { expect, test } from "./app.js";

const PANES = ["translate/pig-latin", "chess", "hangman"];

test("games outlast their panes, Back works, and keys stay in their pane", async ({ app, page }) => {
  await app.open("hangman");
  await app.setSecret("cat");
  await page.keyboard.press("c");
  await app.goTo("Chess");
  await page.keyboard.press("z");
  await app.clickSquares("E2 E4");
  await app.goTo("Translator");
  await app.box.fill("pig");
  await page.evaluate(() => history.go(-2));
  await expect(app.message).toHaveText("JOOE moved to E4");
  await expect(page).toHaveTitle("Chess · Parlour");
  await page.evaluate(() => history.go(-2));
  await app.expectMask("c__");
  await expect(app.headline).toHaveText("9 misses left");
});

test.describe("in a Persian browser", () => {
  test.use({ locale: "fa-IR" });

  test("the language follows the browser until one is picked", async ({ app, page }) => {
    await app.open("no/such/route");
    await expect(page.locator("html")).toHaveAttribute("lang", "fa");
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await app.speak("en");
    await page.reload();
    await expect(app.button("Encode")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  });
});

for (const code of ["en", "ar", "fa"]) {
  test(`each pane fits a projector and a phone in ${code}`, async ({ app, page }) => {
    for (const pane of PANES) {
      await app.open(pane);
      await app.speak(code);
      await page.setViewportSize({ width: 1024, height: 768 });
      expect(await app.overflow(), pane).toEqual({ across: false, down: false });
      await page.setViewportSize({ width: 360, height: 740 });
      expect((await app.overflow()).across, pane).toBe(false);
    }
  });
}

for (const [width, height] of [[1024, 768], [3840, 2160]]) {
  test(`presenting fills ${width} by ${height} with the stage`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open();
    await page.keyboard.press("F2");
    await expect(page.locator(".brand")).toBeHidden();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    for (const pane of PANES) {
      await app.open(pane);
      const stage = page.locator(`.${pane.replace(/e\/.*/, "or")} :is(.stage, .board)`);
      expect((await stage.boundingBox()).height).toBeGreaterThan(height * 0.55);
      expect(await app.overflow(), pane).toEqual({ across: false, down: false });
    }
    await app.press("Stop presenting");
    await expect(page.locator(".brand")).toBeVisible();
  });
}

test("presenting fills the window when full screen is refused", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => (Element.prototype.requestFullscreen = () => Promise.reject(new Error("refused"))));
  await app.press("Present");
  await expect(page.locator(".brand")).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(page.locator(".brand")).toBeVisible();
});
