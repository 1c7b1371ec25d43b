//! How often each word is expected: in small letters, with a capital, and all in capitals.

use std::collections::BTreeMap;

use parlour::translate::pig_latin::features::{key, without_possessive};
use parlour::translate::pig_latin::{Case, Ending, Style, encode_in, reversals};
use parlour::translate::words::words;

/// A SCOWL size, and how many sightings a word listed at that size is worth.
const SCOWL_WORTH: [(u8, f64); 8] = [
    (10, 4.0),
    (20, 2.0),
    (35, 0.6),
    (40, 0.3),
    (50, 0.15),
    (55, 0.08),
    (60, 0.05),
    (70, 0.02),
];
/// A list of frequencies counts as a text of this many words.
const FREQUENCIES_WORTH: f64 = 2_500_000.0;
/// One of today's words outweighs its rivals, within these sightings.
const TODAYS_WORTH: (f64, f64) = (10.0, 400.0);

pub const CASES: [Case; 3] = [Case::Lower, Case::Title, Case::Upper];

pub struct ScowlList {
    /// Such as `english-words`.
    pub kind: String,
    pub size: u8,
    worth: f64,
    text: String,
}

impl ScowlList {
    /// `name` is a file name, such as `english-words.35`. `None` for rare words and variant spellings.
    pub fn new(name: &str, text: String) -> Option<Self> {
        let (kind, size) = name.split_once('.')?;
        let (size, worth) = SCOWL_WORTH
            .into_iter()
            .find(|(listed, _)| size.parse() == Ok(*listed))?;
        let is_standard = ["english-", "american-", "british-"]
            .iter()
            .any(|spelling| kind.starts_with(spelling));
        is_standard.then(|| Self {
            kind: kind.to_owned(),
            size,
            worth,
            text,
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.lines();
        lines.filter(|word| without_possessive(word) == *word)
    }
}

#[derive(Default)]
pub struct Counts([BTreeMap<String, f64>; CASES.len()]);

impl Counts {
    pub fn of(&self, case: Case) -> &BTreeMap<String, f64> {
        &self.0[case as usize]
    }

    pub fn get(&self, case: Case, key: &str) -> f64 {
        self.of(case).get(key).copied().unwrap_or(0.0)
    }

    pub fn add_book(&mut self, book: &str) {
        let mut seen = Self::default();
        for word in words(book) {
            seen.add(&book[word], 1.0);
        }
        // A word that one book repeats, above all a name, says little about other books.
        for ((table, seen), power) in self.0.iter_mut().zip(seen.0).zip([0.9, 0.7, 0.7]) {
            for (key, count) in seen {
                *table.entry(key).or_default() += count.powf(power);
            }
        }
    }

    pub fn add_scowl_list(&mut self, list: &ScowlList) {
        for word in list.words() {
            self.add(word, list.worth);
        }
    }

    /// A line is a word in small letters and its count. That is shared out as the word has been seen so far.
    pub fn add_frequencies(&mut self, list: &str) {
        let entry = |line: &str| {
            line.split_once(' ')
                .and_then(|(word, count)| Some((key(word), count.parse::<f64>().ok()?)))
        };
        let entries = Vec::from_iter(list.lines().filter_map(entry));
        let total: f64 = entries.iter().map(|it| it.1).sum();
        for (key, count) in entries {
            let mut shares = CASES.map(|case| self.get(case, &key));
            shares[0] += 0.001;
            let worth = count / total * FREQUENCIES_WORTH / shares.iter().sum::<f64>();
            for (table, share) in self.0.iter_mut().zip(shares).filter(|it| it.1 > 0.0) {
                *table.entry(key.clone()).or_default() += worth * share;
            }
        }
    }

    pub fn add_todays_word(&mut self, word: &str) {
        let (case, key) = (Case::of(word), key(word));
        let others = rivals(&key, Ending::Ay).into_iter().filter(|it| *it != key);
        let commonest = others
            .map(|it| self.get(case, &it).max(self.get(Case::Lower, &it)))
            .fold(0.0, f64::max);
        self.add(
            word,
            (3.0 * commonest).clamp(TODAYS_WORTH.0, TODAYS_WORTH.1),
        );
    }

    fn add(&mut self, word: &str, worth: f64) {
        *self.0[Case::of(word) as usize]
            .entry(key(word))
            .or_default() += worth;
    }
}

/// The words that encode as `key` does, itself included.
pub fn rivals(key: &str, ending: Ending) -> Vec<String> {
    reversals(&code(key, ending).0, ending)
}

pub fn code(key: &str, ending: Ending) -> (String, Style) {
    let hyphen = false;
    let style = Style { ending, hyphen };
    (encode_in(style, key), style)
}
