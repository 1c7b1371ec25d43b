// Start-up in Chromium with the CPU slowed four times, beside a bare Leptos counter.
import { setTimeout as pause } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import { serve } from "../tools/static_host.js";
import { quantile, report } from "./measure.js";

/** @typedef {import("puppeteer-core").Page} Page */
/** @typedef {{url: string, control: string}} Subject The control is where the first input goes. */
/** @typedef {{playable: number, answered: number, complete: number}} Times From navigation, in ms. */

const ROUNDS = 21;
/** For the browser to finish opening the tab, and closing the last one. */
const SETTLING_MS = 600;
const PATIENCE_MS = 30_000;
const FIRST_CONTROLS = {
  "translate/pig-latin": "textarea",
  chess: "[data-square=E2]",
  hangman: ".key:not([aria-disabled])",
};

// Playwright always records the network, which copies the wasm on the page's own slowed thread.
const browser = await puppeteer.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--no-sandbox"],
  defaultViewport: { width: 1024, height: 768 },
  networkEnabled: process.argv.includes("--record-network"),
});
const [app, counter] = await Promise.all([serve("dist"), serve("target/bare-counter")]);

/**
 * Runs in the page. As soon as `control` is painted it is used, and the page must answer before it
 * is given another task, so a control that only looks ready fails the run.
 * @param {string} control
 */
async function watch(control) {
  /** @param {() => unknown} isMet @returns {Promise<void>} */
  const until = (isMet) => new Promise((resolve) => {
    const check = () => isMet() && resolve(observer.disconnect());
    const observer = new MutationObserver(check);
    observer.observe(document, { childList: true, subtree: true, attributeFilter: ["aria-busy"] });
    check();
  });
  /** @returns {Promise<number>} */
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

  await until(() => document.querySelector(control));
  const playable = await painted();
  const complete = until(() => !document.querySelector("[aria-busy]")).then(painted);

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
  const answered = painted();
  for (let turn = 0; turn < 100 && !hasAnswered; turn += 1) await null;
  answer.disconnect();
  console.debug(JSON.stringify(hasAnswered && { playable, answered: await answered, complete: await complete }));
}

/** @param {Page} page @param {() => Promise<unknown>} load @returns {Promise<Times>} */
async function timed(page, load) {
  await pause(SETTLING_MS);
  /** @type {Promise<string>} */
  const line = new Promise((resolve) => page.on("console", (it) => it.type() === "debug" && resolve(it.text())));
  await load();
  const times = JSON.parse(await Promise.race([line, pause(PATIENCE_MS, "false", { ref: false })]));
  if (!times) throw new Error(`${page.url()} did not answer its first input`);
  return times;
}

/** @param {Subject} subject @returns {Promise<Record<string, Times>>} */
async function visits({ url, control }) {
  const profile = await browser.createBrowserContext();
  const newTab = async () => {
    const page = await profile.newPage();
    await page.emulateCPUThrottling(4);
    await page.evaluateOnNewDocument(watch, control);
    return page;
  };
  const first = await newTab();
  const cold = await timed(first, () => first.goto(url));
  await first.waitForFunction(() => navigator.serviceWorker.controller !== null, { polling: 100 });
  await first.close();
  const second = await newTab();
  const cached = await timed(second, () => second.goto(url));
  const reload = await timed(second, () => second.reload());
  await profile.close();
  return { cold, cached, reload };
}

for (const [route, control] of Object.entries(FIRST_CONTROLS)) {
  /** @type {Record<"ours" | "bare", Record<string, Times>>[]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const ours = await visits({ url: `${app.url}#/${route}`, control });
    rounds.push({ ours, bare: await visits({ url: counter.url, control: "button" }) });
  }
  for (const visit of ["cold", "cached", "reload"]) {
    /** @param {keyof Times} moment @param {keyof Times} bareMoment */
    const compare = (moment, bareMoment) => {
      const pairs = rounds.map(({ ours, bare }) => [ours[visit][moment], bare[visit][bareMoment]]);
      const [ours, bare] = [0, 1].map((side) => quantile(pairs.map((pair) => pair[side])).toFixed(0));
      const ratio = quantile(pairs.map(([ours, bare]) => ours / bare)).toFixed(2);
      report(`${route}, ${visit}, ${moment}`, `${ours} ms, ${bare} ms: ${ratio}x`);
    };
    compare("playable", "playable");
    compare("answered", "answered");
    compare("complete", "playable");
  }
}

await browser.close();
app.close();
counter.close();
