//! Version 2's puzzles.

use crate::chess::puzzle::Puzzle;
use crate::save::envelope::Stored;
use crate::save::shapes::{v2, v3};

pub fn puzzle(old: v2::Puzzle) -> Option<Puzzle> {
    Puzzle::from_shape(v3::Puzzle {
        fen: old.fen,
        solution: old.solution,
        also_right: old.also_right,
        theme: old.theme,
        comment: old.comment,
        ..v3::Puzzle::default()
    })
}
