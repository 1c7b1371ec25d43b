//! Each game's stage and its controls. On the audience's screen a pane is its stage alone.

pub mod party;

mod chess;
mod hangman;
mod lists;
mod matches;
mod translator;

pub use chess::ChessPane;
pub use hangman::HangmanPane;
pub use matches::{MatchDialog, MatchPane};
pub use translator::TranslatorPane;
