import { expect, test } from "./app.js";

test("a text and the challenge that a link ended both come back after a reload", async ({ app, page }) => {
  await app.open("translate/gibberish");
  await app.box.fill("my draft");
  await app.press("Challenge", "Reveal");
  const answer = await page.locator(".answer").textContent();
  await app.open("translate/pig-latin?message=igpay");
  await expect(app.toast).toContainText("challenge was put away");
  await page.reload();
  await app.bringBack("my draft");
  await expect(app.output).toHaveText("my dridaft");
  await app.bringBack("Challenge");
  await expect(page.locator(".answer")).toHaveText(answer);
  await app.bringBack("igpay");
  await expect(app.output).toHaveText("pig");
});

test("swapping twice gives the same words", async ({ app }) => {
  await app.open();
  await app.box.fill("We own it");
  await app.press("Swap", "Swap");
  await expect(app.box).toHaveValue("We own it");
});

test("both of two deleted lists come back, and no entry shows a secret", async ({ app, page }) => {
  await app.open("hangman");
  await app.setSecret("zucchini");
  for (const name of ["Week 1", "Week 2"]) {
    await app.addList(name, "aardvark");
    await app.press("Words", "Delete", "Done");
  }
  await page.reload();
  await expect(await app.replaced()).toHaveText([/Week 2/, /Week 1/, /Hangman round/]);
  expect(await page.content()).not.toMatch(/zucchini|aardvark/);
  await app.press("Close");
  for (const name of ["Week 1", "Week 2", "Hangman round"]) await app.bringBack(name);
  await app.expectMask("________");
  await app.press("Words");
  await expect(app.field("List")).toContainText("Week 1Week 2");
});

test("undoing a skip brings back the word, and keeps the later round and its points", async ({ app, page }) => {
  await app.open("hangman");
  await app.press("Teams");
  await app.field("Number of teams").selectOption("2");
  await app.press("Done");
  await app.setSecret("banana");
  await page.keyboard.press("a");
  await app.setSecret("cat");
  await page.keyboard.press("c");
  await app.press("Teams", "Add a point to Team 2", "Done");
  await app.undoToast();
  await app.expectMask("_a_a_a");
  await expect(app.scores).toHaveText(["3", "2"]);
  await app.undoToast();
  await app.expectMask("c__");
});

test("undoing a new game keeps the game that was begun", async ({ app }) => {
  await app.open("chess");
  await app.typeMoves("e4");
  await app.press("New game, resign, export", "New game");
  await app.typeMoves("d4");
  await app.undoToast();
  await expect(app.moves).toHaveText(["1. e4"]);
  await app.bringBack("1. d4");
  await expect(app.moves).toHaveText(["1. d4"]);
});

test("undoing a restore leaves the lists as they were", async ({ app }) => {
  await app.open("hangman");
  await app.addList("Week 1", "cat");
  await app.press("Settings");
  const backup = await app.download(app.button("Back up everything"));
  await app.openFile("other.json", backup.replaceAll('"cat"', '"dog"'), "Restore a backup");
  await expect(app.toast).toContainText("restored");
  await app.undoToast();
  await app.press("Close", "Words");
  await expect(app.field("List").locator("option", { hasText: "Week 1" })).toHaveCount(1);
  await app.press("Done", "C");
  await app.expectMask("c__");
});

test("a replaced text gives its room to a live one, and says when it cannot be kept", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => (localStorage.filler = "x".repeat(4_000_000)));
  await app.dropFile("a.txt", "a\n".repeat(10));
  await expect(app.box).toHaveValue(/^a/);
  await app.openFile("b.txt", "big pig ".repeat(100_000));
  await expect(app.box).toHaveValue(/^big/);
  await app.openFile("c.txt", "red hen ".repeat(100_000));
  await expect(app.toast).toContainText("too large to keep");
  await expect(app.button("Not saved: back up")).toBeHidden();
  await page.reload();
  await expect(app.box).toHaveValue(/^red/);
});
