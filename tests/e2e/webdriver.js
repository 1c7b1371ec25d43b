// Firefox 115 and WebKit, driven by WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";

import { expect } from "@playwright/test";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const PATIENCE = 45_000;
export const BROWSERS = {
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

export async function withBrowser({ command: [program, ...flags], capabilities }, use) {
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

export function handsOf(driver) {
  const find = (by) => driver.wait(until.elementLocated(typeof by === "string" ? By.css(by) : by), PATIENCE);
  const click = async (by) => (await find(by)).click();
  const press = (name) => click(By.xpath(`(//dialog//button[normalize-space()="${name}"] | //body[not(.//dialog)]//button[normalize-space()="${name}"])`));
  const expectText = (selector, text) =>
    expect.poll(() => driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", selector), { timeout: PATIENCE }).toMatch(text);
  return { find, click, press, expectText };
}
