// The engine's speed in the page's worker, and whether the page stalls meanwhile.
import { inChromium, longestGap, press, quantile, report, reportBudget } from "./measure.js";

/** What level 6 is given for a move. */
const NODES = 1_000_000;
const MIDDLE_GAME = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R b KQ - 0 9";

await inChromium(async (open) => {
  const page = await open("chess");
  await page.evaluate(() => {
    // The worker is ended as soon as it has answered.
    window.Worker = class extends Worker {
      born = performance.now();
      terminate() {
        performance.measure("thinking", { start: this.born });
        super.terminate();
      }
    };
  });
  await press(page, "Menu", "Load a game");
  await page.locator("dialog textarea").fill(MIDDLE_GAME);
  await press(page, "Load", "Menu", "Choose an opponent");
  await page.locator("dialog .ladder button").last().click();
  const gaps = [];
  for (const button of ["Start", "Undo", "Undo", "Undo", "Undo"]) {
    gaps.push(await longestGap(page, async () => {
      await press(page, button);
      await page.locator(".thinking").waitFor();
      await page.locator(".thinking").waitFor({ state: "detached" });
    }));
  }
  const times = await page.evaluate(() => performance.getEntriesByName("thinking").map((it) => it.duration));
  report("Nodes a second, in wasm", `${((1000 * NODES) / quantile(times)).toFixed(0)}, the median of ${times.length} moves`);
  reportBudget("Longest gap between frames while it thinks", Math.max(...gaps), "ms", 200);
});
