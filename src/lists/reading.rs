//! From a grid to a list, with an account of every row.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::error::{ListError, MAX_ROWS};
use super::grid::{Grid, Mark, Role, Row};
use super::header::names_words;
use super::list::{Entry, WordList};
use crate::text::{Alphabet, Word, WordError};

/// How many words are enough to tell their language.
const LANGUAGE_SAMPLE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RowError {
    #[error(transparent)]
    Word(#[from] WordError),
    #[error("a quotation mark is never closed")]
    UnclosedQuote,
}

/// What became of a row, or of one word of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Fate {
    Word,
    Title,
    Header,
    Heading,
    Note,
    /// The same word in the same category, whatever its capitals.
    Repeat,
    Unplayable,
}

impl Fate {
    pub const ALL: [Self; 7] = [
        Self::Word,
        Self::Title,
        Self::Header,
        Self::Heading,
        Self::Note,
        Self::Repeat,
        Self::Unplayable,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    /// An index of the grid's rows.
    pub row: usize,
    pub fate: Fate,
    pub error: Option<RowError>,
}

/// In the order of the rows. A row with anything in it has at least one item.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account(pub Vec<Item>);

impl Account {
    pub fn count(&self, fate: Fate) -> usize {
        self.0.iter().filter(|item| item.fate == fate).count()
    }

    pub fn of_row(&self, row: usize) -> &[Item] {
        let start = self.0.partition_point(|item| item.row < row);
        &self.0[start..self.0.partition_point(|item| item.row <= row)]
    }

    pub fn check(&self) -> Result<(), ListError> {
        match [Fate::Word, Fate::Unplayable]
            .map(|fate| self.count(fate))
            .iter()
            .sum()
        {
            0 => Err(ListError::Empty),
            1..=MAX_ROWS => Ok(()),
            _ => Err(ListError::TooManyRows),
        }
    }
}

/// A column of words, with the columns that tell of them.
struct Group {
    word: usize,
    hints: Vec<usize>,
    category: Option<usize>,
}

impl Grid {
    pub fn account(&self) -> Account {
        let mut items = Vec::new();
        self.read(|item, entry| items.push(judged(item, &entry)));
        Account(items)
    }

    /// The words, and the rows that cannot be played, each with its item.
    pub fn entries(&self) -> Vec<(Item, Entry)> {
        Vec::from_iter(
            self.kept()
                .into_iter()
                .map(|(item, entry)| (judged(item, &entry), entry)),
        )
    }

    fn kept(&self) -> Vec<(Item, Entry)> {
        let mut entries = Vec::new();
        self.read(|item, entry| {
            if matches!(item.fate, Fate::Word | Fate::Unplayable) {
                entries.push((item, entry));
            }
        });
        entries
    }

    pub fn to_list(&self) -> WordList {
        self.to_list_on(Alphabet::English)
    }

    /// The `page`'s language settles what the letters leave open.
    pub fn to_list_on(&self, page: Alphabet) -> WordList {
        let entries: Vec<Entry> = self.kept().into_iter().map(|it| it.1).collect();
        let letters = || {
            String::from_iter(
                entries
                    .iter()
                    .take(LANGUAGE_SAMPLE)
                    .map(|entry| &*entry.word),
            )
        };
        WordList {
            name: self.name.trim().to_owned(),
            language: self
                .language
                .unwrap_or_else(|| Alphabet::infer_on(page, &letters())),
            entries,
            is_guest: false,
        }
    }

    fn read(&self, mut take: impl FnMut(Item, Entry)) {
        let (groups, mut seen) = (self.groups(), FxHashSet::default());
        let (mut heading, mut header) = ("", None::<&Row>);
        for (index, row) in self
            .rows
            .iter()
            .enumerate()
            .filter(|it| it.1.filled().next().is_some())
        {
            let item = |fate: Fate, error: Option<RowError>| Item {
                row: index,
                fate,
                error,
            };
            let mut left_out = match row.mark {
                Mark::Words | Mark::Note => Some(Fate::Note),
                Mark::Title => Some(Fate::Title),
                Mark::Header => {
                    header = Some(row).filter(|_| groups.len() > 1);
                    Some(Fate::Header)
                }
                Mark::Heading => {
                    heading = bare_heading(row.filled().next().unwrap_or_default());
                    Some(Fate::Heading)
                }
            };
            for group in groups.iter().filter(|_| row.mark == Mark::Words) {
                let column_name = header
                    .map(|it| it.cell(group.word))
                    .filter(|it| !names_words(it));
                let categories = [
                    group.category.map(|it| row.cell(it)),
                    column_name,
                    Some(heading),
                ];
                let hints = group
                    .hints
                    .iter()
                    .map(|&it| row.cell(it))
                    .filter(|it| !it.is_empty());
                let entry = Entry {
                    word: row.cell(group.word).to_owned(),
                    hint: Vec::from_iter(hints).join(", "),
                    category: categories
                        .into_iter()
                        .flatten()
                        .find(|it| !it.is_empty())
                        .unwrap_or_default()
                        .to_owned(),
                };
                if entry.word.is_empty() && entry.hint.is_empty() {
                    continue;
                }
                let error = row.has_unclosed_quote.then_some(RowError::UnclosedQuote);
                let fate = match error {
                    Some(_) => Fate::Unplayable,
                    None if entry.word.is_empty() => Fate::Word,
                    None if seen
                        .insert((entry.word.to_lowercase(), entry.category.to_lowercase())) =>
                    {
                        Fate::Word
                    }
                    None => Fate::Repeat,
                };
                take(item(fate, error), entry);
                left_out = None;
            }
            left_out
                .into_iter()
                .for_each(|fate| take(item(fate, None), Entry::default()));
        }
    }

    /// A hint goes with the word to its left, or else the first. So does a category, unless it is
    /// the only one, which serves them all.
    fn groups(&self) -> Vec<Group> {
        let columns =
            |role: Role| Vec::from_iter((0..self.roles.len()).filter(|&it| self.roles[it] == role));
        let (words, hints, categories) = (
            columns(Role::Word),
            columns(Role::Hint),
            columns(Role::Category),
        );
        let owner = |column: &usize| words.iter().rposition(|word| word < column).unwrap_or(0);
        let group = |(index, &word): (usize, &usize)| Group {
            word,
            hints: hints
                .iter()
                .copied()
                .filter(|it| owner(it) == index)
                .collect(),
            category: categories
                .iter()
                .copied()
                .find(|it| categories.len() == 1 || owner(it) == index),
        };
        words.iter().enumerate().map(group).collect()
    }
}

/// Spelling is checked apart from the rest, since that is slow and a list keeps the row either way.
fn judged(item: Item, entry: &Entry) -> Item {
    match (item.fate == Fate::Word)
        .then(|| Word::new(&entry.word, None).err())
        .flatten()
    {
        Some(cause) => Item {
            fate: Fate::Unplayable,
            error: Some(cause.into()),
            ..item
        },
        None => item,
    }
}

/// Without the signs that made it a heading.
pub(super) fn bare_heading(text: &str) -> &str {
    text.trim_matches(['#', '*', '[', ']', ':', '：', '=', '_', ' '])
}
