//! Hangman. A game is a word and the moves made; everything else is derived from those.

pub mod protocol;

mod game;

pub use game::{
    Hangman, KeyState, MISS_LIMITS, Move, NotPlayed, Outcome, Status, USUAL_MISS_LIMIT,
    letters_of_key,
};
