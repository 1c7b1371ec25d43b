// Each game and the worker, hosted and from the single file, in Firefox 115 and in WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { expect, test } from "@playwright/test";
import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { serve } from "../../tools/static_host.js";

const PATIENCE = 45_000;
const BROWSERS = {
  "Firefox 115": {
    command: [process.env.GECKODRIVER],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } },
    agent: /Firefox\/115/,
  },
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser", "webkitgtk:browserOptions": { binary: process.env.WEBKIT, args: ["--automation"] } },
    agent: /Version\/.*Safari/,
  },
};

async function withBrowser({ command: [program, ...flags], capabilities }, use) {
  const port = await findFreePort();
  const server = spawn(program, [...flags, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(server, "spawn");
  try {
    await waitForServer(`http://127.0.0.1:${port}`, PATIENCE);
    const driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
    await use(driver).finally(() => driver.quit());
  } finally {
    process.kill(-server.pid);
  }
}

async function playEachGame(driver, url, testInfo) {
  const find = (by) => driver.wait(until.elementLocated(typeof by === "string" ? By.css(by) : by), PATIENCE);
  const click = async (by) => (await find(by)).click();
  const press = (name) => click(By.xpath(`(//dialog//button[normalize-space()="${name}"] | //body[not(.//dialog)]//button[normalize-space()="${name}"])`));
  const expectText = (selector, text) =>
    expect.poll(() => driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", selector), { timeout: PATIENCE }).toMatch(text);
  const photograph = async (name) => testInfo.attach(name, { body: Buffer.from(await driver.takeScreenshot(), "base64"), contentType: "image/png" });

  await driver.get(`${url}#/translate/pig-latin`);
  await find("main");
  await driver.executeScript("window.faults = []; for (const it of ['error', 'unhandledrejection']) addEventListener(it, (e) => faults.push(String(e.message ?? e.reason)))");
  await (await find("textarea")).sendKeys("stop");
  await expectText("output", /^opstay$/);
  await press("Swap");
  expect(await (await find(".doubtful")).getCssValue("text-decoration-style")).toBe("dotted");

  await click("a[href='#/chess']");
  await press("Play the computer");
  await press("Start");
  for (const square of ["E2", "E4"]) await click(`[data-square=${square}]`);
  await expectText(".message", /^RONE moved to/);
  await photograph("chess");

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
