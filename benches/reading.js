// The longest gap between frames while the page reads the largest files that it accepts.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { DATA, inChromium, longestGap, press, prose, reportBudget } from "./measure.js";

const LIMIT_MS = 200;
const PATIENCE_MS = 300_000;
const MB = 1024 * 1024;
const ROWS = 10_000;

function largestPgn() {
  const unit = readFileSync(`${DATA}/pgn/chess.js/benchmark.pgn`, "utf8");
  const text = unit.repeat(Math.floor((20 * MB - 1) / Buffer.byteLength(unit)));
  return { text, count: text.split("[Event ").length - 1 };
}

/** Every word is different, and its hint fills the row. */
function largestList() {
  const width = Math.floor((5 * MB - 1) / ROWS);
  const hints = prose().slice(0, 100_000).replace(/[^a-z]+/gi, " ");
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const word = `w${String(row).padStart(4, "0").replace(/\d/g, (digit) => "abcdefghij"[Number(digit)])}`;
    return `${`${word},${hints.slice(row, row + width)}`.slice(0, width - 1)}\n`;
  });
  return { text: rows.join(""), count: ROWS };
}

const READS = [
  { what: "a 20 MB PGN", name: "games.pgn", make: largestPgn, route: "chess", buttons: ["Menu", "Load a game"], tally: "h3", noun: "games" },
  { what: "a 5 MB list", name: "words.csv", make: largestList, route: "hangman", buttons: ["Words", "New list"], tally: ".tally button", noun: "words" },
];

const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

await inChromium(async (open) => {
  for (const { what, name, make, route, buttons, tally, noun } of READS) {
    // Given a buffer instead of a path, Playwright would decode it on the page's thread.
    const [path, { text, count }] = [join(folder, name), make()];
    writeFileSync(path, text);
    const page = await open(route);
    await press(page, ...buttons);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);

    const result = page.locator(`dialog[open] ${tally}`);
    let seconds = 0;
    const gap = await longestGap(page, async () => {
      const start = performance.now();
      await chooser.setFiles(path);
      await result.waitFor({ timeout: PATIENCE_MS });
      seconds = (performance.now() - start) / 1000;
    });
    const found = await result.innerText();
    if (found.replace(",", "") !== `${count} ${noun}`) throw new Error(`${what} has ${count} ${noun}, not ${found}`);
    reportBudget(`Longest gap between frames, ${what}`, gap, "ms", LIMIT_MS, `${found} in ${seconds.toFixed(1)} s`);
    await page.close();
  }
});
