// Each game and the worker, hosted and from the single file, in Firefox 115 and in WebKit.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "@playwright/test";
import { Key } from "selenium-webdriver";

import { serve } from "../../tools/static_host.js";
import { BROWSERS, PATIENCE, handsOf, withBrowser } from "./webdriver.js";

async function playEachGame(driver, url, testInfo) {
  const { find, click, press, expectText } = handsOf(driver);
  const photograph = async (name) => testInfo.attach(name, { body: Buffer.from(await driver.takeScreenshot(), "base64"), contentType: "image/png" });

  await driver.get(`${url}#/translate/pig-latin`);
  await find("main");
  await driver.executeScript("window.faults = []; for (const it of ['error', 'unhandledrejection']) addEventListener(it, (e) => faults.push(String(e.message ?? e.reason)))");
  await (await find("textarea")).sendKeys("stop");
  await expectText("output", /^opstay$/);
  await press("Swap");
  expect(await (await find(".doubtful")).getCssValue("text-decoration-style")).toBe("dotted");

  await click(".brand");
  await click("a[href='#/chess']");
  await press("Play the computer");
  await press("Start");
  for (const square of ["E2", "E4"]) await click(`[data-square=${square}]`);
  await expectText(".message", /^Pip moved to/);
  await photograph("chess");

  await click(".brand");
  await click("a[href='#/hangman']");
  await press("Words");
  await press("Secret word");
  await (await find("dialog input")).sendKeys("ox", Key.ENTER);
  for (const letter of "OX") await press(letter);
  await expectText(".headline", /You got it!/);
  await photograph("hangman");
  expect(await driver.executeScript("return faults")).toEqual([]);
  await driver.navigate().refresh();
  await expectText(".headline", /You got it!/);

  await press("Menu");
  await press("Settings");
  await press("Open the audience’s screen");
  await press("Close");
  await press("Next word");
  await expect.poll(() => driver.getAllWindowHandles(), { timeout: PATIENCE }).toHaveLength(2);
  const host = await driver.getWindowHandle();
  await driver.switchTo().window((await driver.getAllWindowHandles()).find((handle) => handle !== host));
  await expectText(".headline", /9 misses left/);
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  for (const isHosted of [true, false]) {
    // eslint-disable-next-line no-empty-pattern -- Playwright reads its fixtures from this pattern.
    test(`${name} plays each game ${isHosted ? "from a host" : "from the single file"}`, async ({}, testInfo) => {
      test.slow();
      const host = await serve("dist");
      await withBrowser(browser, async (driver) => {
        await driver.manage().window().setRect({ width: 1100, height: 850 });
        expect(await driver.executeScript("return navigator.userAgent")).toMatch(browser.agent);
        await playEachGame(driver, isHosted ? host.url : pathToFileURL(resolve("dist/parlour.html")).href, testInfo);
      }).finally(() => host.close());
    });
  }
}
