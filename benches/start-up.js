// Start-up in Chromium with the CPU slowed four times, beside a bare Leptos counter.
// The argument is the number of rounds.
import { setTimeout as pause } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { serve } from "../tools/static_host.js";
import { DIST, FIRST_CONTROLS, quantile, reportBudget, VIEWPORT } from "./measure.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {{url: string, control: string}} Subject The control is where the first input goes. */
/** @typedef {{cold: number, cached: number}} Visits From navigation until painted, in ms. */

const ROUNDS = Number(process.argv[2] ?? 11);
const LIMIT = 3.5;
/** For the browser to finish opening the tab, and closing the last one. */
const SETTLING_MS = 600;
const PATIENCE_MS = 30_000;

if (!Number.isInteger(ROUNDS) || ROUNDS < 1) throw new Error(`${process.argv[2]} is not a number of rounds`);

// Playwright always records the network, which copies the wasm on the page's own slowed thread.
const browser = await puppeteer.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--no-sandbox"],
  defaultViewport: VIEWPORT,
  networkEnabled: false,
});
const [app, counter] = await Promise.all([serve(DIST), serve("target/bare-counter")]);

/**
 * Runs in the page. As soon as `control` is painted it is used, and the page must answer before it
 * is given another task, so a control that only looks ready fails the run.
 * @param {string} control
 */
async function watch(control) {
  await new Promise((resolve) => {
    const observer = new MutationObserver(() => document.querySelector(control) && resolve(observer.disconnect()));
    observer.observe(document, { childList: true, subtree: true });
  });
  const painted = await new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

  let hasAnswered = false;
  const answer = new MutationObserver(() => (hasAnswered = true));
  answer.observe(document.body, { childList: true, subtree: true, attributes: true, characterData: true });
  const target = /** @type {HTMLElement} */ (document.querySelector(control));
  if (target instanceof HTMLTextAreaElement) {
    target.value += "a";
    target.dispatchEvent(new Event("input"));
  } else {
    target.click();
  }
  for (let turn = 0; turn < 100 && !hasAnswered; turn += 1) await null;
  answer.disconnect();
  console.debug(JSON.stringify(hasAnswered && painted));
}

/** @param {Page} page @param {string} url @returns {Promise<number>} */
async function timed(page, url) {
  await pause(SETTLING_MS);
  /** @type {Promise<string>} */
  const line = new Promise((resolve) => page.on("console", (it) => it.type() === "debug" && resolve(it.text())));
  await page.goto(url);
  const painted = JSON.parse(await Promise.race([line, pause(PATIENCE_MS, "false", { ref: false })]));
  if (!painted) throw new Error(`${page.url()} did not answer its first input`);
  return painted;
}

/** @param {Subject} subject @returns {Promise<Visits>} */
async function visits({ url, control }) {
  const profile = await browser.createBrowserContext();
  const newTab = async () => {
    const page = await profile.newPage();
    await page.emulateCPUThrottling(4);
    await page.evaluateOnNewDocument(watch, control);
    return page;
  };
  const first = await newTab();
  const cold = await timed(first, url);
  await first.waitForFunction(() => navigator.serviceWorker.controller !== null, { polling: 100 });
  await first.close();
  const cached = await timed(await newTab(), url);
  await profile.close();
  return { cold, cached };
}

try {
  for (const [route, control] of Object.entries(FIRST_CONTROLS)) {
    /** @type {Record<"ours" | "bare", Visits>[]} */
    const rounds = [];
    // Taken in turn, so that a busy moment falls on both.
    for (let round = 0; round < ROUNDS; round += 1) {
      const ours = await visits({ url: `${app.url}#/${route}`, control });
      rounds.push({ ours, bare: await visits({ url: counter.url, control: "button" }) });
    }
    for (const visit of /** @type {const} */ (["cold", "cached"])) {
      const pairs = rounds.map(({ ours, bare }) => [ours[visit], bare[visit]]);
      const [ours, bare] = [0, 1].map((side) => quantile(pairs.map((pair) => pair[side])).toFixed(0));
      const ratio = quantile(pairs.map(([ours, bare]) => ours / bare));
      reportBudget(`Page painted, ${route}, ${visit}`, ratio, "x", LIMIT, `${ours} ms; the counter ${bare} ms`);
    }
  }
} finally {
  await browser.close();
  app.close();
  counter.close();
}
