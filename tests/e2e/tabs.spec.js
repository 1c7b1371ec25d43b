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

test("a tab that has heard nothing still erases no work", async ({ app, context }) => {
  const stale = new App(await context.newPage(), app.url);
  await stale.page.addInitScript(() => {
    addEventListener("focus", (event) => event.stopImmediatePropagation());
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
  });
  for (const tab of [app, stale]) await tab.open("translate/pig-latin");
  await app.box.fill("the first text");
  await app.untilSaved();
  await stale.box.fill("the second text");
  await expect(app.box).toHaveValue("the second text");
  await expect(app.toast).toContainText("Another tab");
  await app.bringBack("the first text");
  await expect(app.box).toHaveValue("the first text");
});
