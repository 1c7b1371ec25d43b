//! Keeps the built-in puzzles that still pass, so that children's progress stands, and finds the rest
//! in games that the engine plays against itself. Seeds below 21,000 have been used. Stockfish
//! checks every puzzle:
//!
//! `cargo run --release --example build-puzzles src/chess/puzzle/puzzles.txt /usr/games/stockfish SEED`

mod judge;
mod motifs;
mod referee;

use std::collections::BTreeSet;
use std::error::Error;

use parlour::chess::ending::Termination;
use parlour::chess::engine::{Engine, Level, Task};
use parlour::chess::position::Position;
use parlour::chess::puzzle::built_in::{self, to_line};
use parlour::chess::puzzle::{Grade, Puzzle, Theme, difficulty};

use referee::Referee;

const OF_EACH_THEME: usize = 100;
const LONGEST_GAME: usize = 140;
const DECIDED: i32 = 400;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, program, first_seed] = &Vec::from_iter(std::env::args())[..] else {
        return Err("name the file to write, Stockfish, and the first game's seed".into());
    };
    let (mut engine, mut referee) = (Engine::default(), Referee::start(program)?);
    let mut found = Theme::ALL.map(|theme| (theme, Vec::<Puzzle>::new()));
    let mut seen = BTreeSet::new();
    for (theme, puzzles) in &mut found {
        for puzzle in built_in::puzzles((*theme).into()) {
            if seen.insert(puzzle.key())
                && judge::has_no_rival(&puzzle, *theme)
                && referee.agrees(&puzzle)?
            {
                puzzles.push(puzzle);
            }
        }
    }
    for seed in first_seed.parse()?.. {
        let counts = found.each_ref().map(|(_, puzzles)| puzzles.len());
        let is_done = counts.iter().all(|count| *count >= OF_EACH_THEME);
        if seed % 20 == 0 || is_done {
            eprintln!("seed {seed}: {counts:?}");
        }
        if is_done {
            break;
        }
        let mut tries = side_lines(&play(&mut engine, seed));
        // One from a game, so that no two look alike. Every other one is from its end, with fewer pieces.
        if seed % 2 == 0 {
            tries.reverse();
        }
        for (theme, puzzles) in found
            .iter_mut()
            .filter(|(_, puzzles)| puzzles.len() < OF_EACH_THEME)
        {
            let first = tries
                .iter()
                .find_map(|position| judge::puzzle(&mut engine, position, *theme));
            if let Some(puzzle) = first
                && seen.insert(puzzle.key())
                && referee.agrees(&puzzle)?
            {
                puzzles.push(puzzle);
            }
        }
    }
    Ok(std::fs::write(path, written(&found))?)
}

/// The easiest first.
fn written(found: &[(Theme, Vec<Puzzle>)]) -> String {
    let all = found
        .iter()
        .flat_map(|(theme, puzzles)| puzzles.iter().map(move |puzzle| (*theme, puzzle)));
    let mut lines = Vec::from_iter(all.map(|(theme, puzzle)| {
        let difficulty = difficulty(puzzle);
        (
            difficulty,
            puzzle.key(),
            to_line(theme, Grade::of(difficulty), puzzle),
        )
    }));
    lines.sort();
    lines.into_iter().map(|(.., line)| line + "\n").collect()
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
