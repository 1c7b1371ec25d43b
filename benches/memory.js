// Whether memory stays level as the pane is changed.
import { FIRST_CONTROLS, inChromium, report } from "./measure.js";

/** @typedef {import("./measure.js").Page} Page */

const WARM_UP = 200;
const CHANGES = 2000;
/** Its length divides both counts, so both samples are taken on the same pane. */
const TOUR = /** @type {const} */ (["chess", "hangman", "chess", "translate/pig-latin"]);

/** Runs in the page, which keeps its wasm to itself. */
function exposeWasmMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const result = await instantiate(source, imports);
    window.wasmMemory = /** @type {WebAssembly.Memory} */ (result.instance.exports.memory);
    return result;
  };
}

/** All in the page, because Playwright's handles would keep old nodes alive. @param {Page} page @param {number} count */
function changePanes(page, count) {
  const stops = TOUR.map((route) => ({ route, control: `main ${FIRST_CONTROLS[route]}` }));
  return page.evaluate(async ({ stops, count }) => {
    for (let change = 0; change < count; change += 1) {
      const { route, control } = stops[change % stops.length];
      location.hash = `#/${route}`;
      const deadline = performance.now() + 10_000;
      do {
        if (performance.now() > deadline) throw new Error(`${route} did not open its pane`);
        await new Promise(requestAnimationFrame);
      } while (!document.querySelector(control));
    }
  }, { stops, count });
}

/** @param {Page} page */
async function sample(page) {
  const devTools = await page.context().newCDPSession(page);
  // The wasm lets go of some objects only in finalizers, which run after a collection.
  for (let pass = 0; pass < 3; pass += 1) {
    await page.waitForTimeout(200);
    await devTools.send("HeapProfiler.collectGarbage");
  }
  const { usedSize } = await devTools.send("Runtime.getHeapUsage");
  // Unlike a count of the document's nodes, this includes detached ones.
  const { nodes } = await devTools.send("Memory.getDOMCounters");
  await devTools.detach();
  return [
    { what: "Wasm memory", unit: "bytes", size: await page.evaluate(() => window.wasmMemory.buffer.byteLength) },
    { what: "JS heap", unit: "bytes", size: usedSize },
    { what: "DOM", unit: "nodes", size: nodes },
  ];
}

await inChromium(async (open) => {
  const page = await open("translate/pig-latin", (page) => page.addInitScript(exposeWasmMemory));
  await changePanes(page, WARM_UP);
  const before = await sample(page);
  await changePanes(page, CHANGES);
  const after = await sample(page);
  for (const [index, { what, unit, size }] of before.entries()) {
    const growth = (after[index].size - size) / CHANGES;
    const [from, to] = [size, after[index].size].map((it) => it.toLocaleString("en"));
    report(`${what}, ${WARM_UP} to ${WARM_UP + CHANGES} changes of pane`, `${growth.toFixed(2)} ${unit} a change, limit: level; ${from} to ${to}`);
  }
});
