import { readFile } from "node:fs/promises";

import { App, expect, test } from "./app.js";

async function playALittle(app) {
  await app.open("translate/pig-latin");
  await app.box.fill("pig");
  await app.goTo("Chess");
  await app.clickSquares("E2 E4");
  await app.goTo("Hangman");
  await app.addList("Fruit", "banana");
  await app.press("Teams");
  await app.field("Number of teams").selectOption("2");
  await app.press("Done", "A");
  await app.expectMask("_a_a_a");
}

async function expectItAllBack(app) {
  await app.open("hangman");
  await app.expectMask("_a_a_a");
  await expect(app.page.locator(".scoreboard b")).toHaveText(["3", "0"]);
  await app.press("Words");
  await expect(app.field("List")).toContainText("Fruit");
  await app.open("chess");
  await expect(app.message).toHaveText("JOOE moved to E4");
  await app.open("translate/pig-latin");
  await expect(app.output).toHaveText("igpay");
}

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("everything comes back in a new tab, with no goodbye from the old one", async ({ app, context }) => {
  await playALittle(app);
  await expectItAllBack(new App(await context.newPage(), app.url));
});

test("a backup moves everything to another computer, and keeps the lists there", async ({ app, stranger: other }) => {
  await playALittle(app);
  await app.press("Settings");
  const backup = await app.download(app.button("Back up everything"));
  await other.open("hangman");
  await other.addList("Already here", "cat");
  await other.press("Settings");
  await other.openFile("backup.json", backup.slice(0, -20), "Restore a backup");
  await expect(other.dialog.getByRole("alert")).toContainText("Nothing was changed");
  await other.openFile("backup.json", Buffer.from(`\ufeff${backup}`, "utf16le"), "Restore a backup");
  await expect(other.toast).toContainText("restored");
  await other.press("Close", "Words");
  await expect(other.field("List")).toContainText("Already here");
  await other.press("Close");
  await expectItAllBack(other);
});

test("what version 1 stored opens whole", async ({ app, page }) => {
  const saves = JSON.parse(await readFile("tests/fixtures/storage-v1.json", "utf8"));
  await page.addInitScript((saves) => localStorage.length || Object.assign(localStorage, saves), saves);
  await app.open("translate/pig-latin");
  await expect(app.output).toHaveText("tops");
  await expect(app.warning).toBeEmpty();
  await app.goTo("Chess");
  await expect(app.moves).toHaveText(["1. e4!", "1. d4", "1… e5", "1… c5"]);
  await expect(app.remarks).toHaveText("Resignation. Black wins.");
  await app.goTo("Hangman");
  await app.expectMask("_a_a_a");
  await expect(app.scores).toHaveText(["3", "1"]);
  await app.press("N");
  await page.reload();
  await app.expectMask("_anana");
});

test("a version 1 backup is restored whole", async ({ app }) => {
  await app.open("hangman");
  await app.press("Settings");
  await app.openFile("old.json", await readFile("tests/fixtures/backup-v1.json"), "Restore a backup");
  await app.expectMask("_a_a_a");
  await expect(app.scores).toHaveText(["3", "1"]);
});

test("a version 1 tab is followed, until this one has newer work; then its work is offered", async ({ app, context, host }) => {
  const saves = JSON.parse(await readFile("tests/fixtures/storage-v1.json", "utf8"));
  const oldTab = await context.newPage();
  await oldTab.route("**/old.html", (route) => route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }));
  await oldTab.goto(`${host.url}old.html`);
  const saveText = (text) => oldTab.evaluate((save) => (localStorage["parlour.translator"] = save), saves["parlour.translator"].replace("opstay", text));
  await app.open("translate/pig-latin");
  await saveText("igpay");
  await expect(app.output).toHaveText("pig");
  await app.box.fill("enhay");
  await saveText("oxfay");
  await app.press("See it");
  await expect(app.output).toHaveText("hen");
  await app.press("Bring back");
  await expect(app.output).toHaveText("fox");
  await expect(app.warning).toBeEmpty();
  await app.bringBack("enhay");
  await expect(app.output).toHaveText("hen");
});

for (const [save, told] of [
  ['{"version":1,"data":{"pla', "damaged"],
  ['{"version":99,"data":{"future":true}}', "newer"],
]) {
  test(`a ${told} save is set aside, and the user is told`, async ({ app, page }) => {
    await page.addInitScript((save) => localStorage.length || (localStorage["parlour.chess"] = save), save);
    await app.open("chess");
    await expect(app.warning).toContainText(told);
    await app.clickSquares("E2 E4");
    await page.reload();
    await expect(app.message).toHaveText("JOOE moved to E4");
    expect((await stored(page))["parlour.set-aside.chess"]).toBe(save);
  });
}

test("a save from a newer tab is not written over", async ({ app, page }) => {
  await app.open("chess");
  await page.evaluate(() => (localStorage["parlour.chess"] = '{"version":99}'));
  await app.clickSquares("E2 E4");
  await expect(app.warning).toContainText("newer");
  expect(Object.values(await stored(page))).toContain('{"version":99}');
});

test("with storage blocked the app plays on and says so", async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("blocked", "SecurityError"); },
  }));
  await playALittle(app);
  await expect(app.warning).toContainText("cannot save");
});

test("with storage full, a save that cannot be set aside stays where it is", async ({ app, page }) => {
  await page.addInitScript(() => {
    localStorage["parlour.chess"] = "damaged";
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch { /* Full. */ }
    }
  });
  await app.open("chess");
  await app.press("Dismiss");
  await expect(app.warning).toContainText("cannot save");
  await app.clickSquares("E2 E4");
  await expect(app.message).toHaveText("JOOE moved to E4");
  expect(await page.evaluate(() => localStorage["parlour.chess"])).toBe("damaged");
});

test("two tabs keep each other's lists", async ({ app, page, context }) => {
  const second = new App(await context.newPage(), app.url);
  await app.open("hangman");
  await second.open("hangman");
  await app.addList("From the first", "cat");
  await second.addList("From the second", "dog");
  await page.reload();
  for (const tab of [app, second]) {
    await tab.press("Words");
    await expect(tab.field("List")).toContainText("From the firstFrom the second");
  }
});

test("the home address reopens the pane, the language game and a file's games", async ({ app, page }) => {
  await app.open("chess");
  await app.loadGame('[White "Ali"]\n1. e4 *\n[White "Bo"]\n1. d4 *');
  await app.open("translate/gibberish");
  await app.press("Decode");
  await app.box.fill("cidat");
  await page.goto(app.url);
  await expect(app.output).toHaveText("cat");
  await app.goTo("Chess");
  await expect(app.message).toBeVisible();
  await page.goto(app.url);
  await app.press("Load a game");
  await app.dialog.getByRole("button", { name: "Bo" }).click();
  await expect(app.moves).toHaveText(["1. d4"]);
});

test("while anything is unsaved a mark stays, a list says so, and a backup is one tap away", async ({ app, page }) => {
  await app.open("hangman");
  await page.evaluate(() => {
    navigator.storage.persist = async () => (window.wasAskedToPersist = true);
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch { /* Full. */ }
    }
  });
  await app.press("Q", "Dismiss");
  await app.addList("Fruit", "banana");
  await expect(app.toast).toContainText("could not be saved");
  expect(await page.evaluate(() => window.wasAskedToPersist)).toBe(true);
  expect(await app.download(app.button("Not saved: back up"))).toContain("Fruit");

  await page.evaluate(() => {
    localStorage.removeItem("filler");
    dispatchEvent(new Event("focus"));
  });
  await expect(app.button("Not saved: back up")).toBeHidden();
  await page.reload();
  await app.press("Words");
  await expect(app.field("List")).toContainText("Fruit");
});
