// Drives a chess engine that speaks UCI.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

export const PARLOUR = [process.env.PARLOUR_CLI ?? "target/release/parlour", "chess", "uci"];
export const STOCKFISH = ["stockfish"];

/** @typedef {{move: string, nodes: number, ms: number}} Answer */
/** @typedef {{think: (fen: string, moves: string[]) => Promise<Answer>, newGame: () => void, close: () => void}} Player */

/**
 * @param {string[]} command @param {string} limit such as "movetime 100"
 * @param {Record<string, number | boolean>} options @returns {Player}
 */
export function engine([program, ...flags], limit, options = {}) {
  const child = spawn(program, flags, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  /** @param {string} line */
  const send = (line) => void child.stdin.write(`${line}\n`);
  send("uci");
  for (const [name, value] of Object.entries(options)) send(`setoption name ${name} value ${value}`);
  return {
    async think(fen, moves) {
      send(`position fen ${fen} moves ${moves.join(" ")}\ngo ${limit}`);
      for (let info = ""; ; ) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`${program} stopped in ${fen} after ${moves}`);
        if (!value.startsWith("bestmove")) info = value;
        else return { move: value.split(" ")[1], nodes: Number(/nodes (\d+)/.exec(info)?.[1]), ms: Number(/time (\d+)/.exec(info)?.[1]) };
      }
    },
    newGame: () => send("ucinewgame"),
    close: () => send("quit"),
  };
}
