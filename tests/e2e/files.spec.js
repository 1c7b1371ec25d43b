import { expect, test } from "./app.js";

test("a guessed encoding is named, and another can be chosen", async ({ app, page }) => {
  await app.open();
  await app.dropFile("cat.txt", [0xca, 0xce, 0xd8, 0xca, 0xc0]);
  await expect(app.box).toHaveValue("КОШКА");
  await expect(page.locator(".encoding")).toContainText("cat.txt was read as windows-1251");
  await app.field("The file’s encoding").selectOption("windows-1252");
  await expect(app.box).toHaveValue("ÊÎØÊÀ");
  await app.dropFile("light.txt", [0xfd, 0xfe, 0xfd, 0x6b]);
  await app.field("The file’s encoding").selectOption("windows-1254");
  await expect(app.box).toHaveValue("ışık");
  await app.dropFile("plain.txt", "café");
  await expect(app.box).toHaveValue("café");
  await expect(page.locator(".encoding")).toBeHidden();
});

test("a long read shows its progress and can be cancelled", async ({ app, page }) => {
  const games = (count) => `1. e4 e5 ${"Nf3 Nf6 Ng1 Ng8 ".repeat(50)}*\n`.repeat(count);
  await app.open("chess");
  await app.press("Load a game");
  await app.openFile("huge.pgn", games(25_000));
  await expect(page.locator("progress")).toHaveAttribute("value", /\d/);
  await app.press("Cancel");
  await expect(page.locator("progress")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(app.dialog).not.toContainText("games");
  await app.openFile("large.pgn", games(2000));
  await expect(app.dialog).toContainText("2000 games");
});
