// A chess game of any length, for the browser tests and benchmarks.
import { Chess } from "chess.js";

/** Takes moves in a fixed order, and never one that ends the game. @param {number} plies @returns {Chess} */
export function longGame(plies) {
  const game = new Chess();
  for (let pick = 0; game.history().length < plies; pick += 7) {
    const moves = game.moves();
    game.move(moves[pick % moves.length]);
    if (game.isGameOver()) game.undo();
  }
  return game;
}
