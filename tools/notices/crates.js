// The crates that Cargo.lock puts in the page, the worker or any system's executable.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{name: string, license: string, authors: string[], papers: {name: string, text: string}[]}} Crate */

const SYSTEMS = ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-apple-darwin"];
const BUILDS = [
  ["--target=wasm32-unknown-unknown", "--no-default-features", "--features=web,worker"],
  SYSTEMS.map((system) => `--target=${system}`),
];

/** @param {string[]} flags */
const cargo = (...flags) => execFileSync("cargo", [...flags, "--locked"], { encoding: "utf8", maxBuffer: 2 ** 28 });

/** @param {string} folder */
function papersIn(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const names = files.map(({ name }) => name).filter((name) => /^(licen[cs]e|copying|copyright|notice)/i.test(name));
  return names.sort().map((name) => ({ name, text: readFileSync(join(folder, name), "utf8").replaceAll("\r", "") }));
}

/** Macros and build scripts run only in the compiler, so they are left out. @returns {Crate[]} */
export function shippedCrates() {
  const trees = BUILDS.map((build) => cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", ...build));
  const shipped = new Set(trees.join("\n").split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{name: string, version: string, source: string | null, license: string | null, authors: string[], manifest_path: string}[]} */
  const packages = JSON.parse(cargo("metadata", "--format-version=1", "--all-features")).packages;
  return packages
    .filter(({ name, version, source }) => source && shipped.has(`${name} v${version}`))
    .map(({ name, license, authors, manifest_path }) => ({ name, license: license ?? "", authors, papers: papersIn(dirname(manifest_path)) }));
}
