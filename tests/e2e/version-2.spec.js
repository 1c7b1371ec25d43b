import { readFile } from "node:fs/promises";

import { expect, test } from "./app.js";

const fixture = async (name) => JSON.parse(await readFile(`tests/fixtures/${name}-v2.json`, "utf8"));

test("version 2's saves and links open whole", async ({ app, page }) => {
  await app.open();
  await page.evaluate((saves) => void Object.assign(localStorage, saves), await fixture("storage"));
  await app.open("chess");
  await page.reload();
  await expect(app.remarks).toContainText("Solved!");
  await expect(app.warning).toBeEmpty();
  const links = await fixture("links");
  await app.open(links.puzzle.slice(1));
  await expect(page.locator(".comment")).toHaveText("Jump");
  await app.open(links.message.slice(1));
  await expect(app.output).toHaveText("tops, as we own it");
});
