//! The built-in words and phrases, in packs by age. All of them are model-written.

mod prompts;
mod rows;

use serde::{Deserialize, Serialize};

use crate::lists::{Entry, WordList};
use crate::text::Alphabet::{self, Arabic, English, Persian};
use Age::{FirstWords, GrownUps, Pictures, School};
use PackKind::{Phrases, Words};
use rows::Row;

pub use prompts::prompt;
pub use rows::ALPHABETS;

/// The first words are the picture words that have at most this many letters.
const MOST_FIRST_LETTERS: usize = 4;
const EXAMPLES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Age {
    FirstWords,
    /// Only words have this step between the first ones and school's.
    Pictures,
    School,
    GrownUps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackKind {
    Words,
    Phrases,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack {
    pub age: Age,
    pub filling: PackKind,
    pub language: Alphabet,
}

impl Pack {
    pub const ALL: [Self; 15] = [
        Self::new(FirstWords, Words, English),
        Self::new(Pictures, Words, English),
        Self::new(School, Words, English),
        Self::new(GrownUps, Words, English),
        Self::new(FirstWords, Phrases, English),
        Self::new(School, Phrases, English),
        Self::new(GrownUps, Phrases, English),
        Self::new(FirstWords, Words, Arabic),
        Self::new(Pictures, Words, Arabic),
        Self::new(School, Words, Arabic),
        Self::new(GrownUps, Words, Arabic),
        Self::new(FirstWords, Words, Persian),
        Self::new(Pictures, Words, Persian),
        Self::new(School, Words, Persian),
        Self::new(GrownUps, Words, Persian),
    ];

    const fn new(age: Age, filling: PackKind, language: Alphabet) -> Self {
        Self {
            age,
            filling,
            language,
        }
    }

    /// The id that saves hold as a plan's source, so it must never change.
    pub fn id(self) -> String {
        let age = match self.age {
            FirstWords if self.filling == Words => "-first",
            FirstWords | Pictures => "",
            School => "-school",
            GrownUps => "-grown-ups",
        };
        let filling = match self.filling {
            Words => "",
            Phrases => "-phrases",
        };
        [self.language.code(), age, filling].concat()
    }

    /// The pack of words for `age`, or else the picture words. A language that has no packs gets English.
    pub fn of_words(age: Option<Age>, language: Alphabet) -> Self {
        let language = if ALPHABETS.contains(&language) {
            language
        } else {
            English
        };
        Self::new(age.unwrap_or(Pictures), Words, language)
    }

    pub fn of_phrases(age: Age) -> Self {
        Self::new(age, Phrases, English)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pack| pack.id() == id)
    }

    /// The pack as a list, which the page or the CLI names. A pack that is not in [`Pack::ALL`] is
    /// empty.
    pub fn list(self) -> WordList {
        let entry = |row: Row| Entry {
            word: row.word.to_owned(),
            hint: row.hint.to_owned(),
            category: row.category.to_owned(),
        };
        WordList {
            language: self.language,
            entries: self.rows().into_iter().map(entry).collect(),
            ..WordList::default()
        }
    }

    /// A few words that show how the pack differs from the others.
    pub fn examples(self) -> Vec<&'static str> {
        let mut words = Vec::from_iter(self.rows().into_iter().map(|row| row.word));
        if self.age == Pictures {
            // The short picture words are the first words too.
            words.retain(|word| word.chars().count() > MOST_FIRST_LETTERS);
        }
        words.truncate(EXAMPLES);
        words
    }

    fn rows(self) -> Vec<Row> {
        rows::plain(match (self.filling, self.language, self.age) {
            (Words, language, FirstWords) => {
                let mut rows = Self::new(Pictures, Words, language).rows();
                rows.retain(|row| row.word.chars().count() <= MOST_FIRST_LETTERS);
                return rows;
            }
            (Words, language, Pictures) => {
                return rows::pictured(include_str!("words/pictures.txt"), language);
            }
            (Words, Arabic, School) => include_str!("words/ar_school.txt"),
            (Words, Persian, School) => include_str!("words/fa_school.txt"),
            (Words, English, School) => include_str!("words/en_school.txt"),
            (Words, English, GrownUps) => include_str!("words/en_grown_ups.txt"),
            (Words, Arabic, GrownUps) => include_str!("words/ar_grown_ups.txt"),
            (Words, Persian, GrownUps) => include_str!("words/fa_grown_ups.txt"),
            (Phrases, English, FirstWords) => include_str!("phrases/en_first_words.txt"),
            (Phrases, English, School) => include_str!("phrases/en_school.txt"),
            (Phrases, English, GrownUps) => include_str!("phrases/en_grown_ups.txt"),
            _ => "",
        })
    }
}

/// The picture words in `alphabet`, or in English if there are none.
pub fn picture_words(alphabet: Alphabet) -> WordList {
    Pack::of_words(None, alphabet).list()
}

/// The phrases that are dealt when nobody has chosen any.
pub fn childrens_phrases() -> impl Iterator<Item = &'static str> {
    let rows = |age: Age| Pack::of_phrases(age).rows();
    let ages = [FirstWords, School].into_iter();
    ages.flat_map(rows).map(|row| row.word)
}
