// What the benchmarks share.
import { readdirSync, readFileSync } from "node:fs";

export const DATA = process.env.PARLOUR_DATA ?? "../shared/data";

/** @param {number[]} values @param {number} share 0.5 for the median */
export function quantile(values, share = 0.5) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
}

/** All the books, one after another. */
export function prose() {
  const books = readdirSync(`${DATA}/corpus`).filter((name) => name.endsWith(".txt"));
  return books.map((name) => readFileSync(`${DATA}/corpus/${name}`, "utf8")).join("\n");
}

/** @param {string} what @param {string} figures */
export function report(what, figures) {
  console.log(`${what.padEnd(46)} ${figures}`);
}
