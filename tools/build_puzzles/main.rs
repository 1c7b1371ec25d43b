//! Finds the built-in puzzles in games that the engine plays against itself. It is seeded, and
//! takes about ten minutes:
//!
//! `cargo run --release --example build-puzzles src/chess/puzzle/puzzles.txt`

mod judge;
mod motifs;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;

use parlour::chess::ending::Termination;
use parlour::chess::engine::{Engine, Level, Task};
use parlour::chess::position::Position;
use parlour::chess::puzzle::built_in::to_line;
use parlour::chess::puzzle::{Puzzle, Theme};

const OF_EACH_THEME: usize = 62;
const LONGEST_GAME: usize = 140;
const DECIDED: i32 = 260;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name the file to write")?;
    let mut engine = Engine::default();
    let mut found = Theme::ALL.map(|theme| (theme, BTreeMap::<String, Puzzle>::new()));
    for seed in 1.. {
        let game = play(&mut engine, seed);
        let tries = side_lines(&game);
        for (theme, puzzles) in found.iter_mut().filter(|it| it.1.len() < OF_EACH_THEME) {
            // One from a game, so that no two look alike. Every other one is from its end, with fewer pieces.
            let mut positions = Vec::from_iter(&tries);
            if seed % 2 == 0 {
                positions.reverse();
            }
            let puzzle = positions
                .into_iter()
                .find_map(|it| judge::puzzle(&mut engine, it, *theme));
            puzzles.extend(puzzle.map(|it| (it.key(), it)));
        }
        if seed % 10 == 0 {
            eprintln!("{seed} games: {:?}", found.each_ref().map(|it| it.1.len()));
        }
        if found.iter().all(|it| it.1.len() == OF_EACH_THEME) {
            break;
        }
    }
    let (mut text, mut seen) = (String::new(), BTreeSet::new());
    for (theme, puzzles) in found {
        let mut puzzles = Vec::from_iter(puzzles.into_values());
        puzzles.retain(|it| seen.insert(it.key()));
        puzzles.sort_by_key(difficulty);
        text.extend(puzzles.iter().map(|it| to_line(theme, it) + "\n"));
    }
    Ok(std::fs::write(path, text)?)
}

fn play(engine: &mut Engine, seed: u32) -> Vec<Position> {
    let mut task = Task {
        history: vec![Position::default()],
        level: Level::ALL[4],
        seed,
        most_nodes: Some(1_500),
        ..Task::default()
    };
    while task.history.len() < LONGEST_GAME && Termination::forced(&task.history).is_none() {
        let Some(finding) = engine
            .think(&task, &mut ())
            .filter(|it| it.score.abs() < DECIDED)
        else {
            break;
        };
        task.history
            .push(task.history[task.history.len() - 1].after(finding.line[0]));
    }
    task.history
}

/// The game stays level, and the chances come from the other moves that could have been played in it.
fn side_lines(game: &[Position]) -> Vec<Position> {
    game.iter()
        .flat_map(|position| {
            position
                .legal_moves()
                .into_iter()
                .map(|it| position.after(it))
        })
        .collect()
}

/// A puzzle is harder with more on the board, more checks and captures to be tempted by, and a
/// first move that is neither.
fn difficulty(puzzle: &Puzzle) -> usize {
    let start = &puzzle.start;
    let is_forcing = |it: &cozy_chess::Move| {
        start.captured_by(*it).is_some() || start.after(*it).king_in_check().is_some()
    };
    let men = start.diagram().squares(|_| true).len() as usize;
    men + 2 * start.legal_moves().into_iter().filter(is_forcing).count()
        + 8 * usize::from(!is_forcing(&puzzle.solution[0]))
}
