//! How often each word is expected, with and without a capital.

use std::collections::BTreeMap;

use parlour::translate::pig_latin::features::{key, without_possessive};
use parlour::translate::pig_latin::{encode, reversals};
use parlour::translate::words::words;

/// A SCOWL size, and how many sightings a word listed at that size is worth.
const SCOWL_WORTH: [(&str, f64); 8] = [
    ("10", 4.0),
    ("20", 2.0),
    ("35", 0.6),
    ("40", 0.3),
    ("50", 0.15),
    ("55", 0.08),
    ("60", 0.05),
    ("70", 0.02),
];

#[derive(Default)]
pub struct Counts {
    pub small: BTreeMap<String, f64>,
    pub title: BTreeMap<String, f64>,
}

impl Counts {
    pub fn add_book(&mut self, book: &str) {
        let mut seen = Self::default();
        for word in words(book) {
            seen.add(&book[word], 1.0);
        }
        // A word that one book repeats, above all a name, says little about other books.
        for (key, count) in seen.small {
            *self.small.entry(key).or_default() += count.powf(0.9);
        }
        for (key, count) in seen.title {
            *self.title.entry(key).or_default() += count.powf(0.7);
        }
    }

    /// `name` is a SCOWL file name, such as `english-words.35`.
    pub fn add_scowl_list(&mut self, name: &str, list: &str) {
        let Some((kind, size)) = name.split_once('.') else {
            return;
        };
        let is_standard = ["english-", "american-", "british-"]
            .iter()
            .any(|spelling| kind.starts_with(spelling));
        let worth = SCOWL_WORTH.iter().find(|(listed, _)| *listed == size);
        if let (true, false, Some(&(_, worth))) = (is_standard, kind.contains("abbr"), worth) {
            for word in list
                .lines()
                .filter(|word| without_possessive(word) == *word)
            {
                self.add(word, worth);
            }
        }
    }

    fn add(&mut self, word: &str, worth: f64) {
        let is_capital = word.starts_with(char::is_uppercase);
        let table = match (
            is_capital,
            word.contains(char::is_lowercase) || word.len() == 1,
        ) {
            (false, _) => &mut self.small,
            (true, true) => &mut self.title,
            (true, false) => return,
        };
        *table.entry(key(word)).or_default() += worth;
    }
}

/// The words that encode as `key` does, itself included.
pub fn rivals(key: &str) -> Vec<String> {
    reversals(&encode(key))
}
