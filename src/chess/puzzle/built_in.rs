//! The puzzles that `tools/build_puzzles` found: by theme, the easiest first.

use super::{Puzzle, Theme};
use crate::chess::as_text::{moves_from_text, moves_to_text};
use crate::chess::position::Position;

const PUZZLES: &str = include_str!("puzzles.txt");

fn lines(theme: Theme) -> impl Iterator<Item = &'static str> {
    PUZZLES
        .lines()
        .filter_map(move |line| line.strip_prefix(theme.name())?.strip_prefix('\t'))
}

pub fn count(theme: Theme) -> usize {
    lines(theme).count()
}

pub fn puzzle(theme: Theme, index: usize) -> Option<Puzzle> {
    let (fen, moves) = lines(theme).nth(index)?.split_once('\t')?;
    Some(Puzzle {
        start: Position::from_fen(fen)?,
        solution: moves_from_text(moves)?,
        theme: Some(theme),
        ..Puzzle::default()
    })
}

pub fn of_theme(theme: Theme) -> impl Iterator<Item = Puzzle> {
    (0..).map_while(move |index| puzzle(theme, index))
}

/// How the file holds `puzzle`. The move counters are left out.
pub fn to_line(theme: Theme, puzzle: &Puzzle) -> String {
    let fen = puzzle.start.diagram().to_string();
    let fields = Vec::from_iter(fen.split(' ').take(4)).join(" ");
    format!(
        "{}\t{fields}\t{}",
        theme.name(),
        moves_to_text(&puzzle.solution)
    )
}
