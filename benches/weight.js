// What a first visit fetches, the worker that comes later, and the single file.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { DIST, FIRST_CONTROLS, inChromium, report } from "./measure.js";

/** @param {string} name */
const gzippedKb = (name) => gzipSync(readFileSync(`${DIST}/${name}`)).length / 1000;

const worker = readdirSync(DIST).find((name) => /^worker-\w+\.wasm$/.test(name));
if (!worker) throw new Error(`${DIST} has no worker`);

// The service worker is blocked because it makes its offline copy after the game is playable.
await inChromium(async (open) => {
  for (const [route, control] of Object.entries(FIRST_CONTROLS)) {
    /** @type {URL[]} */
    const requests = [];
    const page = await open(route, (page) => page.on("request", (it) => requests.push(new URL(it.url()))));
    await page.locator(control).first().waitFor();
    await page.close();
    const names = requests.filter((it) => it.protocol === "http:").map((it) => it.pathname.slice(1) || "index.html");
    if (names.includes(worker)) throw new Error(`${route} fetched the worker before it was needed`);
    const total = names.reduce((sum, name) => sum + gzippedKb(name), 0);
    const parts = names.map((name) => `${name.replace(/-\w{16}/, "")} ${gzippedKb(name).toFixed(0)} kB`);
    report(`First visit, ${route}, gzipped`, `${total.toFixed(0)} kB: ${parts.join(", ")}`);
  }
}, { serviceWorkers: "block" });

report("The worker, fetched later, gzipped", `${gzippedKb(worker).toFixed(0)} kB`);
report("The single file", `${(statSync(`${DIST}/parlour.html`).size / 1e6).toFixed(2)} MB`);
