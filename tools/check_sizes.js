// Fails if the build is heavier than it may be. docs/figures.md has the budgets, and why some are missed.
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

const DIST = process.argv[2] ?? "dist";

/** @param {RegExp} pattern @returns {number} */
function gzipped(pattern) {
  const name = readdirSync(DIST).find((name) => pattern.test(name));
  if (!name) throw new Error(`${DIST} has nothing like ${pattern}`);
  return execFileSync("gzip", ["-9nc", `${DIST}/${name}`], { maxBuffer: Infinity }).length;
}

const page = gzipped(/^index\.html$/);
/** Where a budget is missed, `most` holds the size that has been reached. */
const SIZES = [
  { what: "The host's first visit, gzipped", bytes: page + gzipped(/^parlour-\w+\.wasm$/), budget: 1400, most: 1850 },
  { what: "A guest's first visit, gzipped", bytes: page + gzipped(/^guest-\w+\.wasm$/), budget: 700, most: 700 },
  { what: "The single file", bytes: statSync(`${DIST}/parlour.html`).size, budget: 3300, most: 3790 },
];

for (const { what, bytes, budget, most } of SIZES) {
  const isTooLarge = bytes > most * 1000;
  console.log(`${what}: ${Math.round(bytes / 1000)} kB; budget ${budget}, at most ${most}${isTooLarge ? ": TOO LARGE" : ""}`);
  if (isTooLarge) process.exitCode = 1;
}
