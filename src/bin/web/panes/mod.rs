//! Each game's stage and its controls.

mod chess;
mod hangman;
mod lists;
mod translator;

pub use chess::ChessPane;
pub use hangman::HangmanPane;
pub use translator::TranslatorPane;
