// What programs and links written against commit 5b8023a rely on. tests/cli holds the rest.
import { readFile } from "node:fs/promises";

import { expect, test } from "./app.js";

test("window.parlour answers as it did", async ({ app, page }) => {
  const { contract } = JSON.parse(await readFile("tests/fixtures/released-5b8023a.json", "utf8"));
  contract.push({ language: "klingon", request: { text: "pig" }, answer: { error: { code: "invalid_language" } } });
  await app.open();
  expect(await page.evaluate(() => Object.keys(window.parlour))).toEqual(["translate"]);
  for (const { language, request, answer } of contract) {
    const given = await page.evaluate((it) => window.parlour.translate(it), { language, ...request });
    delete given.error?.message;
    expect(given, JSON.stringify(request)).toEqual(answer);
  }
});

test("each route opens what it did, whatever was open last", async ({ app, page }) => {
  for (const [route, shown, text] of [
    ["translate/gibberish?message=H%C3%A9llido%21", app.output, "Héllo!"],
    ["chess", app.message, "White to move"],
    ["translate/pig-latin?message=igpay%20atinlay", app.output, "pig latin"],
    ["hangman", app.headline, "9 misses left"],
    ["translate/gibberish", page.locator(".segmented [aria-pressed=true]").first(), "Gibberish"],
    ["translate/pig-latin", page.locator(".segmented [aria-pressed=true]").first(), "Pig Latin"],
  ]) {
    await page.goto("about:blank");
    await app.open(route);
    await expect(shown).toHaveText(text);
  }
});
