//! Picture words for young children. The lists are model-written.

use crate::lists::{Entry, WordList};
use crate::text::Alphabet;

/// The languages of the file's columns, which follow the emoji.
pub const ALPHABETS: [Alphabet; 3] = [Alphabet::English, Alphabet::Arabic, Alphabet::Persian];

/// A row is `emoji|English|Arabic|Persian`. One with `#` for its emoji names a category.
const TABLE: &str = include_str!("picture_words.txt");

/// The list in `alphabet`, or in English if there is none.
pub fn picture_words(alphabet: Alphabet) -> WordList {
    let column = ALPHABETS.iter().position(|it| *it == alphabet).unwrap_or(0);
    let mut category = "";
    let mut entries = Vec::new();
    for row in TABLE.lines() {
        let mut cells = row.split('|');
        match (cells.next(), cells.nth(column)) {
            (Some("#"), Some(name)) => category = name,
            (Some(emoji), Some(word)) if !word.is_empty() => entries.push(Entry {
                word: word.to_owned(),
                hint: emoji.to_owned(),
                category: category.to_owned(),
            }),
            _ => {}
        }
    }
    WordList {
        name: String::new(),
        language: ALPHABETS[column],
        entries,
        is_guest: false,
    }
}
