// The CLI as a whole process: beside bsdgames' pig and chess.js, and at ten times the size.
import { spawnSync } from "node:child_process";
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";

import { Chess } from "chess.js";

import { DATA, prose, quantile, report } from "./measure.js";

const PARLOUR = "target/release/parlour";
const FOLDER = "target/bench-input";
const MB = 1_000_000;

/** @param {string[]} command @param {string} input @param {string} output */
function run(command, input, output = "/dev/null") {
  const files = [openSync(input, "r"), openSync(output, "w")];
  const start = performance.now();
  const { status, stderr } = spawnSync("/usr/bin/time", ["-f", "%M", ...command], { stdio: [...files, "pipe"] });
  const ms = performance.now() - start;
  files.forEach((file) => closeSync(file));
  if (status !== 0) throw new Error(`${command.join(" ")}: ${stderr}`);
  return { ms, megabytes: Number(stderr) / 1000 };
}

/**
 * Medians of runs taken in turn, so that a busy moment falls on both.
 * @param {(() => {ms: number, megabytes?: number})[]} rivals
 */
function sideBySide(...rivals) {
  const rounds = Array.from({ length: 9 }, () => rivals.map((rival) => rival()));
  return rivals.map((_, index) => ({
    ms: quantile(rounds.map((round) => round[index].ms)),
    megabytes: quantile(rounds.map((round) => round[index].megabytes ?? 0)),
  }));
}

/** @param {string} name @param {string} unit repeated to `size` characters @param {number} size */
function input(name, unit, size) {
  writeFileSync(`${FOLDER}/${name}-${size}`, unit.repeat(Math.ceil(size / unit.length)).slice(0, size));
  return `${FOLDER}/${name}-${size}`;
}

mkdirSync(FOLDER, { recursive: true });
const books = prose();

const tenMegabytes = input("prose", books, 10 * MB);
const [ours, pig] = sideBySide(() => run([PARLOUR, "pig-latin"], tenMegabytes), () => run(["pig"], tenMegabytes));
report("Pig Latin, 10 MB, beside pig", `${ours.ms.toFixed(0)} ms, ${pig.ms.toFixed(0)} ms: ${(pig.ms / ours.ms).toFixed(1)}x`);

const pgn = `${DATA}/pgn/chess.js/benchmark.pgn`;
const [replay, chessJs] = sideBySide(() => run([PARLOUR, "chess", "replay"], pgn), () => {
  const start = performance.now();
  for (const game of readFileSync(pgn, "utf8").split(/\n(?=\[Event )/)) {
    const chess = new Chess();
    chess.loadPgn(game);
    chess.fen();
  }
  return { ms: performance.now() - start };
});
report("PGN replay, beside chess.js in a warm Node", `${replay.ms.toFixed(1)} ms, ${chessJs.ms.toFixed(0)} ms: ${(chessJs.ms / replay.ms).toFixed(0)}x`);

for (const [name, unit, size] of /** @type {const} */ ([["prose", books, 6.4 * MB], ["one-word", "stra", MB]])) {
  for (const game of ["pig-latin", "gibberish"]) {
    const plain = [size, 10 * size].map((it) => input(name, unit, it));
    plain.forEach((file) => run([PARLOUR, game], file, `${file}.coded`));
    for (const mode of ["encode", "decode"]) {
      const files = plain.map((file) => (mode === "encode" ? file : `${file}.coded`));
      const [small, large] = sideBySide(...files.map((file) => () => run([PARLOUR, game, "--mode", mode], file)));
      report(
        `${game} ${mode}, ${name}, ${size / MB} to ${(10 * size) / MB} MB`,
        `time ${(large.ms / small.ms).toFixed(1)}x (${large.ms.toFixed(0)} ms), ` +
          `memory ${(large.megabytes / small.megabytes).toFixed(1)}x (${large.megabytes.toFixed(0)} MB)`,
      );
    }
  }
}
