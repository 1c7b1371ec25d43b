// The computer's strength, with chess.js as the arbiter. Name parts to run only those.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

import { Chess, DEFAULT_POSITION } from "chess.js";

import { DATA, report } from "./measure.js";
import { engine, PARLOUR, STOCKFISH } from "./uci.js";

/** @typedef {import("./uci.js").Player} Player */

const OPENINGS = [
  "e2e4 e7e5 g1f3 b8c6", "d2d4 d7d5 c2c4 e7e6", "e2e4 c7c5 g1f3 d7d6", "d2d4 g8f6 c2c4 g7g6", "e2e4 e7e6 d2d4 d7d5",
  "c2c4 e7e5 b1c3 g8f6", "e2e4 c7c6 d2d4 d7d5", "g1f3 d7d5 g2g3 g8f6", "d2d4 d7d5 c1f4 g8f6", "e2e4 e7e5 f1c4 g8f6",
].map((moves) => moves.split(" "));
const MATE = 100_000;
const WORTH = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };

/** @template T @param {T[]} items */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
/** @param {number} Level */
const level = (Level, limit = "movetime 100") => engine(PARLOUR, limit, { Level });

/** Mates in one if it can, else takes the biggest piece, else moves at random. @param {Chess} game */
function beginnersMove(game) {
  const moves = game.moves();
  /** @param {string} san */
  const appeal = (san) => {
    const taken = /x(\w\d)/.exec(san)?.[1];
    return san.endsWith("#") ? 99 : taken ? WORTH[game.get(/** @type {import("chess.js").Square} */ (taken))?.type ?? "p"] : 0;
  };
  const most = Math.max(...moves.map(appeal));
  return anyOf(moves.filter((san) => appeal(san) === most));
}

/**
 * A draw is claimed as soon as it can be.
 * @param {(Player | "beginner")[]} players White first @param {string[]} opening @returns {Promise<number>} White's points
 */
async function play(players, opening, fen = DEFAULT_POSITION) {
  const game = new Chess(fen);
  const moves = opening.map((move) => game.move(move).lan);
  for (const player of players) if (player !== "beginner") player.newGame();
  while (!game.isGameOver()) {
    const player = players[game.turn() === "w" ? 0 : 1];
    moves.push(game.move(player === "beginner" ? beginnersMove(game) : (await player.think(fen, moves)).move).lan);
  }
  return game.isCheckmate() ? Number(game.turn() === "b") : 0.5;
}

/** Each opening is played with both colours. @param {string} what @param {Player} ours @param {Player | "beginner"} rival @param {number} games */
async function match(what, ours, rival, games, openings = OPENINGS) {
  const counts = [0, 0, 0];
  for (let index = 0; index < games; index += 1) {
    const opening = openings[(index >> 1) % openings.length];
    const points = index % 2 ? 1 - (await play([rival, ours], opening)) : await play([ours, rival], opening);
    counts[2 * points] += 1;
  }
  const [lost, drawn, won] = counts;
  report(what, `${((100 * (won + drawn / 2)) / games).toFixed(0)}% of ${games} games (+${won} =${drawn} -${lost})`);
  for (const player of [ours, rival]) if (player !== "beginner") player.close();
}

/** @param {string} fen @param {string[]} moves */
function isMateAfter(fen, moves) {
  const game = new Chess(fen);
  for (const move of moves) game.move(move);
  return game.isCheckmate();
}

async function lichess() {
  const ours = level(6, "movetime 50");
  const rows = readFileSync(`${DATA}/puzzles/lichess.csv`, "utf8").trim().split(/\r?\n/).slice(1);
  const tally = { right: 0, mates: 0, matesRight: 0, nodes: 0, ms: 0 };
  for (const [, theme, , fen, line] of rows.map((row) => row.split(","))) {
    const [before, answer] = line.split(" ");
    ours.newGame();
    const { move, nodes, ms } = await ours.think(fen, [before]);
    const isRight = Number(move === answer || isMateAfter(fen, [before, move]));
    const isMate = Number(/mateIn[12]/.test(theme));
    Object.entries({ right: isRight, mates: isMate, matesRight: isMate * isRight, nodes, ms }).forEach(
      ([name, more]) => (tally[/** @type {keyof typeof tally} */ (name)] += more),
    );
  }
  ours.close();
  report("Lichess puzzles at 50 ms", `${tally.right} of ${rows.length}; mates in one or two, ${tally.matesRight} of ${tally.mates}`);
  report("Nodes a second, native", (1000 * (tally.nodes / tally.ms)).toFixed(0));
}

/** @param {"q" | "r"} type @returns {string} White to move, with Black not in check */
function bareKingPosition(type) {
  const game = new Chess();
  game.clear();
  const squares = [0, 1, 2].map(() => /** @type {import("chess.js").Square} */ (anyOf([..."abcdefgh"]) + anyOf([..."12345678"])));
  game.put({ type, color: "w" }, squares[0]);
  game.put({ type: "k", color: "w" }, squares[1]);
  game.put({ type: "k", color: "b" }, squares[2]);
  return new Set(squares).size === 3 && !game.isAttacked(squares[2], "w") ? game.fen() : bareKingPosition(type);
}

async function bareKing(games = 20) {
  const players = [level(6), engine(STOCKFISH, "movetime 20")];
  for (const [type, name] of /** @type {const} */ ([["q", "queen"], ["r", "rook"]])) {
    let mates = 0;
    for (let index = 0; index < games; index += 1) mates += Math.floor(await play(players, [], bareKingPosition(type)));
    report(`Mates with a ${name}, against Stockfish`, `${mates} of ${games}`);
  }
  players.forEach((player) => player.close());
}

/** Stockfish must find the same mate, or choose each of the solver's moves a pawn clear of the next. */
async function builtIn() {
  const judge = spawn(STOCKFISH[0], STOCKFISH.slice(1));
  const lines = createInterface(judge.stdout)[Symbol.asyncIterator]();
  /** @param {string} fen */
  async function bestTwo(fen) {
    judge.stdin.write(`ucinewgame\nsetoption name MultiPV value 2\nposition fen ${fen}\ngo depth 12\n`);
    const found = [];
    for (let line = ""; !line.startsWith("bestmove"); line = (await lines.next()).value) {
      const [, rank, unit, score, move] = /multipv (\d) score (\w+) (\S+) .* pv (\w+)/.exec(line) ?? [];
      if (rank) found[Number(rank) - 1] = { move, score: unit === "cp" ? Number(score) : Math.sign(Number(score)) * MATE - Number(score) };
    }
    return found;
  }
  const puzzles = execFileSync(PARLOUR[0], ["chess", "puzzles"], { encoding: "utf8" }).split(/\n(?=\[Event )/);
  let agreed = 0;
  for (const pgn of puzzles) {
    const game = new Chess();
    game.loadPgn(pgn);
    const turns = game.history({ verbose: true }).filter((_, ply) => ply % 2 === 0);
    let agrees = true;
    for (const [made, { before, lan }] of turns.entries()) {
      const [best, next] = await bestTwo(before);
      const isClear = game.isCheckmate() ? best.score === MATE - (turns.length - made) : !next || best.score - next.score >= 100;
      agrees &&= best.move === lan && isClear;
    }
    if (agrees) agreed += 1;
    else console.log(`Stockfish differs in ${game.getHeaders().FEN}`);
  }
  judge.stdin.end();
  report("Built-in puzzles that Stockfish agrees with", `${agreed} of ${puzzles.length}`);
}

/** @param {number} UCI_Elo */
const againstStockfish = (UCI_Elo, games = 20) =>
  match(`Level 6 against Stockfish at ${UCI_Elo}`, level(6), engine(STOCKFISH, "movetime 100", { UCI_LimitStrength: true, UCI_Elo }), games);

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  beginner: () => match("Level 1 against the beginner", level(1), "beginner", 200, [[]]),
  async ladder() {
    for (const upper of [2, 3, 4, 5, 6]) await match(`Level ${upper} against level ${upper - 1}`, level(upper), level(upper - 1), upper < 6 ? 60 : 20);
  },
  lichess,
  "bare-king": bareKing,
  "built-in": builtIn,
  1800: () => againstStockfish(1800),
  2200: () => againstStockfish(2200),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[name]();
