import { App, expect, test } from "./app.js";

test("two tabs follow each other, and each builds on the other's work", async ({ app, context }) => {
  const second = new App(await context.newPage(), app.url);
  for (const tab of [app, second]) await tab.open("translate/pig-latin");
  await app.box.fill("big");
  await app.press("Gibberish");
  await expect(second.output).toHaveText("bidig");
  await expect(second.page).toHaveURL(/gibberish$/);
  await app.goTo("Chess");
  await app.clickSquares("E2 E4");
  await second.goTo("Chess");
  await second.clickSquares("E7 E5");
  await expect(app.moves).toHaveText(["1. e4", "e5"]);
});

test("a tab that has heard nothing still does not write over newer work", async ({ app, context }) => {
  const stale = new App(await context.newPage(), app.url);
  await stale.page.addInitScript(() => {
    for (const type of ["storage", "focus"]) addEventListener(type, (event) => event.stopImmediatePropagation());
  });
  for (const tab of [app, stale]) await tab.open("translate/pig-latin");
  await app.box.fill("the newer text");
  await stale.box.fill("x");
  await expect(stale.box).toHaveValue("the newer text");
  await expect(stale.toast).toContainText("Another tab");
  await app.goTo("Chess");
  await app.clickSquares("E2 E4");
  await stale.goTo("Chess");
  await stale.press("Flip the board");
  await app.page.reload();
  await expect(app.moves).toHaveText(["1. e4"]);
});
