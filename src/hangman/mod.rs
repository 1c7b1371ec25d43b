//! Hangman. A game is a word and the moves made; everything else is derived from those.

pub mod built_in;
pub mod deck;
pub mod list;
pub mod play;
pub mod protocol;

mod alphabet;
mod game;
mod teams;
mod word;

pub use alphabet::Alphabet;
pub use game::{Game, KeyState, MISS_LIMITS, Move, NotPlayed, Outcome, Status, USUAL_MISS_LIMIT};
pub use teams::{Contest, Correction, Round, TEAM_COUNTS};
pub use word::{Cell, MAX_LETTERS, Word, WordError};
