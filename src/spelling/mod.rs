//! Words as letters to be guessed, in each language that can be played.

mod alphabet;
mod word;

pub use alphabet::Alphabet;
pub(crate) use word::is_one_cell;
pub use word::{Cell, MAX_LETTERS, Word, WordError};
