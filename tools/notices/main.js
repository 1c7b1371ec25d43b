// Writes docs/notices.md from Cargo.lock, LICENSE and other-work.md. With --check, it fails if that page is stale.
import { readFileSync, writeFileSync } from "node:fs";

import { shippedCrates } from "./crates.js";
import { licencesOf, noticeOf } from "./licences.js";

const PAGE = "docs/notices.md";

/** @typedef {{name: string, licence: string, terms: string | undefined, credit: string}} Notice */

/**
 * The groups, in the order of their keys.
 * @template Item @param {Item[]} items @param {(item: Item) => string} keyOf @returns {Item[][]}
 */
function grouped(items, keyOf) {
  return [...new Set(items.map(keyOf))].sort().map((key) => items.filter((item) => keyOf(item) === key));
}

/** Copies of a licence differ in line breaks, quotation marks, bullets and http or https. @param {Notice} notice */
const wordsOf = ({ terms }) => (terms ?? "").toLowerCase().replaceAll("https", "http").replace(/[^a-z]/g, "");

/** @param {string} text */
function wrapped(text) {
  const paragraphs = text.trim().split(/\n\s*\n/).map((paragraph) => paragraph.trim().replace(/\s+/g, " "));
  return paragraphs.map((paragraph) => paragraph.replace(/(?=.{81})(.{1,80}) /g, "$1\n")).join("\n\n");
}

/** Crates with one wording of a licence: who holds each, and then the terms once. @param {Notice[]} notices */
function block(notices) {
  const credits = grouped(notices, ({ credit }) => credit).map((same) => {
    const names = [...new Set(same.map(({ name }) => name))].sort().join(", ");
    return `${wrapped(names)}:\n${same[0].credit.replace(/^/gm, "  ")}`;
  });
  return ["```", ...credits.sort(), "", wrapped(notices[0].terms ?? ""), "```"].join("\n");
}

/** A crate with no copy of its licence goes under the commonest wording. @param {Notice[]} notices */
function section(notices) {
  const { licence, name } = notices[0];
  const wordings = grouped(notices.filter(({ terms }) => terms), wordsOf).sort((one, other) => other.length - one.length);
  if (wordings.length === 0) throw new Error(`${name} has no copy of ${licence}, nor has any other crate`);
  wordings[0].push(...notices.filter(({ terms }) => !terms));
  return [`### ${licence}`, ...wordings.map(block)].join("\n\n");
}

const ownLicence = { name: "LICENSE", text: readFileSync("LICENSE", "utf8") };
const parlour = { name: "Parlour", license: "MIT", authors: [], papers: [ownLicence] };
const notices = [parlour, ...shippedCrates()].flatMap((crate) =>
  licencesOf(crate).map((licence) => ({ name: crate.name, licence, ...noticeOf(crate, licence) })),
);
const page = [
  "# Notices",
  `Parlour is ${notices[0].credit}, under the MIT licence below.\nIt contains the work on this page, and nothing under the GPL.`,
  readFileSync("tools/notices/other-work.md", "utf8").trim(),
  "## Rust libraries",
  "`scripts/notices` lists these from the lock file, for the page, its worker and each system's executable.\n" +
    "Where a library's files have no copyright line, its authors are named.",
  ...grouped(notices, ({ licence }) => licence).map(section),
].join("\n\n") + "\n";

if (/<\/?script|<!--/i.test(page)) throw new Error("the notices would break the script element that carries them");
if (!process.argv.includes("--check")) {
  writeFileSync(PAGE, page);
} else if (readFileSync(PAGE, "utf8") !== page) {
  console.error(`${PAGE} is stale: run scripts/notices`);
  process.exitCode = 1;
}
