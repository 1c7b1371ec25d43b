import { expect, test } from "./app.js";

for (const [name, viewport] of Object.entries({ upright: { width: 390, height: 844 }, "on its side": { width: 844, height: 390 } })) {
  test.describe(`on a phone, ${name}`, () => {
    test.use({ viewport, hasTouch: true });

    for (const teams of ["0", "3"]) {
      test(`each stage fits with ${teams} teams`, async ({ app, page }) => {
        const fits = async (what) => {
          for (const language of ["ar", "en"]) {
            await app.speak(language);
            expect.soft(await app.overflow(), `${what} in ${language}`).toEqual({ across: false, down: false });
          }
        };
        await app.open("translate/pig-latin");
        await app.press("Teams");
        await app.field("Number of teams").selectOption(teams);
        await app.press("Done");
        await app.box.fill("The quick brown fox jumps over the lazy dog");
        await fits("translating");
        for (const activity of ["Learn", "Practise", "Challenge"]) {
          await app.press(activity);
          await fits(activity);
        }
        await app.goTo("Hangman");
        await fits("hangman");
        await app.goTo("Chess");
        await app.typeMoves("e4", "d5", "exd5");
        await fits("a game");
        expect((await page.locator(".board").boundingBox()).width).toBeGreaterThan(250);
        for (const kind of ["Free board", "Practice"]) {
          await app.press(kind);
          await fits(kind);
        }
        await app.press("Start a match", "Start");
        await fits("a match");
      });
    }

    test("dialogs fit at the largest text size", async ({ app, page }) => {
      await app.open("chess");
      await app.press("Settings", "Largest", "Close");
      const dialogs = [["Settings"], ["Teams"], ["Start a match"], ["Play the computer"], ["Load a game"], ["New game, resign, export"], ["Practice", "What to practise"]];
      const fits = async (...buttons) => {
        await app.press(...buttons);
        await expect(app.dialog).toBeInViewport({ ratio: 1 });
        expect.soft(await app.dialog.evaluate((it) => it.scrollWidth - it.clientWidth), `${buttons}`).toBe(0);
        await page.keyboard.press("Escape");
      };
      for (const buttons of dialogs) await fits(...buttons);
      await app.goTo("Hangman");
      for (const buttons of [["Words"], ["Words", "Secret word"], ["Words", "New list"]]) await fits(...buttons);
    });
  });
}
