//! Hangman. A game is a word and the moves made; everything else is derived from those.

pub mod built_in;
pub mod deck;
pub mod play;
pub mod protocol;

mod game;
mod round;

pub use crate::text::{Alphabet, Word, WordError};
pub use game::{Game, KeyState, MISS_LIMITS, Move, NotPlayed, Outcome, Status, USUAL_MISS_LIMIT};
pub use round::{Input, Round};
