//! A second opinion, from a stronger engine that speaks UCI.

use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use parlour::chess::position::Position;
use parlour::chess::puzzle::Puzzle;

const DEPTH: u8 = 12;
/// A pawn, and as much again to spare, since the scores move with the engine's settings.
const LEAST_GAP: i32 = 200;
const MATE: i32 = 100_000;

pub struct Referee {
    engine: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Referee {
    pub fn start(program: &str) -> io::Result<Self> {
        let mut engine = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, output) = engine
            .stdin
            .take()
            .zip(engine.stdout.take())
            .ok_or(io::ErrorKind::BrokenPipe)?;
        let output = BufReader::new(output).lines();
        Ok(Self {
            engine,
            input,
            output,
        })
    }

    /// Whether it finds the same mate, or each of the solver's moves well clear of the next best.
    pub fn agrees(&mut self, puzzle: &Puzzle) -> io::Result<bool> {
        let turns = puzzle.start.through(puzzle.solution.clone());
        let is_mate = turns.last().is_some_and(Position::is_checkmate);
        for (ply, answer) in puzzle.solution.iter().enumerate().step_by(2) {
            let moves_left = (puzzle.solution.len() - ply).div_ceil(2) as i32;
            for count in [1, 2] {
                let holds = match &self.best_moves(&turns[ply], count)?[..] {
                    [(best, _), ..] if *best != answer.to_string() => false,
                    [(_, score), ..] if is_mate => *score == MATE - moves_left,
                    [(_, best), (_, second)] => best - second >= LEAST_GAP,
                    found => !found.is_empty(),
                };
                if !holds {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Each with its score, the best first.
    fn best_moves(&mut self, position: &Position, count: usize) -> io::Result<Vec<(String, i32)>> {
        let fen = position.diagram();
        writeln!(
            self.input,
            "ucinewgame\nsetoption name MultiPV value {count}\nposition fen {fen}\ngo depth {DEPTH}"
        )?;
        let mut found = Vec::new();
        for line in self.output.by_ref() {
            let line = line?;
            if line.starts_with("bestmove") {
                return Ok(found);
            }
            let after = |name: &str| line.split(' ').skip_while(|word| *word != name).nth(1);
            let number = |name: &str| after(name)?.parse::<i32>().ok();
            let score = number("cp").or(number("mate").map(|moves| moves.signum() * MATE - moves));
            if let (Some(rank), Some(first), Some(score)) = (number("multipv"), after("pv"), score)
            {
                found.truncate(rank as usize - 1);
                found.push((first.to_owned(), score));
            }
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}

impl Drop for Referee {
    fn drop(&mut self) {
        _ = writeln!(self.input, "quit");
        _ = self.engine.wait();
    }
}
