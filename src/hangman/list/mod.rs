//! Word lists, read from whatever shape people keep them in.

mod cells;
mod export;
mod header;
mod markers;
mod read;
mod title;

use serde::{Deserialize, Serialize};

use super::{Alphabet, WordError};

pub use read::read;

pub const MAX_BYTES: usize = 5 * 1024 * 1024;
pub const MAX_ROWS: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub word: String,
    pub hint: String,
    pub category: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WordList {
    pub name: String,
    pub language: Alphabet,
    pub entries: Vec<Entry>,
}

impl WordList {
    /// In the order that they first appear.
    pub fn categories(&self) -> Vec<&str> {
        let mut seen = rustc_hash::FxHashSet::from_iter([""]);
        let all = self.entries.iter().map(|entry| entry.category.as_str());
        all.filter(|category| seen.insert(category)).collect()
    }

    /// The entries in `category`, or all of them if it has none.
    pub fn pool(&self, category: &str) -> Vec<&Entry> {
        let is_in = |entry: &Entry| !category.is_empty() && entry.category == category;
        let has_any = self.entries.iter().any(is_in);
        let entries = self.entries.iter();
        entries.filter(|entry| !has_any || is_in(entry)).collect()
    }
}

/// The two things that a list can leave open. `None` leaves it to the reader's best guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    pub first_row_is_title: Option<bool>,
    /// As in "cat, dog, fish", where there are no hints or categories.
    pub every_cell_is_a_word: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub entries: Vec<Entry>,
    pub bad_rows: Vec<BadRow>,
    /// How each question that this list raises was settled.
    pub assumed: Answers,
}

impl Reading {
    pub fn language(&self) -> Alphabet {
        let words = self.entries.iter().map(|entry| entry.word.as_str());
        Alphabet::infer(&words.collect::<String>())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("row {row}: {cause}")]
pub struct BadRow {
    pub row: usize,
    pub cause: RowError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RowError {
    #[error(transparent)]
    Word(#[from] WordError),
    #[error("it has too many cells; put quotes round a hint that has a comma in it")]
    TooManyCells,
    #[error("a quotation mark is never closed")]
    UnclosedQuote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ListError {
    #[error("the list has no words")]
    Empty,
    #[error("the list is larger than the limit of 5 MB")]
    TooLarge,
    #[error("the list has more than the limit of 10,000 rows")]
    TooManyRows,
    #[error("the header on row {row} has no column named \"word\"")]
    NoWordColumn { row: usize },
}
