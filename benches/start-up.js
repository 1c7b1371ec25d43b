// Start-up in Chromium with the CPU slowed four times, beside a bare Leptos counter.
import { chromium } from "@playwright/test";

import { serve } from "../tools/static_host.js";
import { quantile, report } from "./measure.js";

/** @typedef {{url: string, control: string}} Subject The control is where the first input goes. */
/** @typedef {{playable: number, answered: number, complete: number}} Times From navigation, in ms. */

const ROUNDS = 25;
const FIRST_CONTROLS = {
  "translate/pig-latin": "textarea",
  chess: "[data-square=E2]",
  hangman: ".key:not([aria-disabled])",
};

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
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

/** A cold visit, then a cached one. @param {Subject} subject @returns {Promise<Times[]>} */
async function visits({ url, control }) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 } });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watch, control);
  const times = [];
  for (const load of [() => page.goto(url), () => page.reload()]) {
    const line = page.waitForEvent("console", (line) => line.type() === "debug");
    await load();
    times.push(JSON.parse((await line).text()));
    if (!times.at(-1)) throw new Error(`${url} did not answer its first input`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  }
  await page.close();
  return times;
}

for (const [route, control] of Object.entries(FIRST_CONTROLS)) {
  /** @type {{ours: Times[], bare: Times[]}[]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const ours = await visits({ url: `${app.url}#/${route}`, control });
    rounds.push({ ours, bare: await visits({ url: counter.url, control: "button" }) });
  }
  for (const [visit, name] of ["cold", "cached"].entries()) {
    /** @param {keyof Times} moment @param {keyof Times} bareMoment */
    const compare = (moment, bareMoment) => {
      const pairs = rounds.map(({ ours, bare }) => [ours[visit][moment], bare[visit][bareMoment]]);
      const [ours, bare] = [0, 1].map((side) => quantile(pairs.map((pair) => pair[side])).toFixed(0));
      const ratio = quantile(pairs.map(([ours, bare]) => ours / bare)).toFixed(2);
      report(`${route}, ${name}, ${moment}`, `${ours} ms, ${bare} ms: ${ratio}x`);
    };
    compare("playable", "playable");
    compare("answered", "answered");
    compare("complete", "playable");
  }
}

await browser.close();
app.close();
counter.close();
