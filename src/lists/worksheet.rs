//! A list as questions on paper, with their answers.

use crate::lists::shuffled;
use crate::lists::{Entry, WordList};
use crate::text::Word;
use crate::translate::Game;
use crate::translate::coded;
use crate::translate::pig_latin::Style;

/// A longer list gives a sample.
pub const MOST_QUESTIONS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    Encode(Game),
    Decode(Game),
    Blanks,
}

impl SheetKind {
    pub const ALL: [Self; 5] = [
        Self::Encode(Game::PigLatin),
        Self::Decode(Game::PigLatin),
        Self::Encode(Game::Gibberish),
        Self::Decode(Game::Gibberish),
        Self::Blanks,
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetItem {
    pub given: String,
    pub hint: String,
    pub answer: String,
    pub is_right_to_left: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Worksheet {
    pub questions: Vec<SheetItem>,
    /// Words that this kind of sheet cannot ask, or has no room for.
    pub left_out: usize,
}

impl Worksheet {
    pub fn new(list: &WordList, category: &str, kind: SheetKind, style: Style, seed: u32) -> Self {
        let mut entries = list.pool(category);
        let count = entries.len();
        if count > MOST_QUESTIONS {
            entries = shuffled(entries, seed);
        }
        let ask = |entry: &Entry| {
            let (plain, mut hint, mut is_right_to_left) =
                (entry.word.clone(), String::new(), false);
            let (given, answer) = match kind {
                SheetKind::Encode(game) => (plain, coded(&entry.word, game, style)?),
                SheetKind::Decode(game) => (coded(&entry.word, game, style)?, plain),
                SheetKind::Blanks => {
                    let word = Word::new(&entry.word, Some(list.language)).ok()?;
                    hint.clone_from(if entry.hint.is_empty() {
                        &entry.category
                    } else {
                        &entry.hint
                    });
                    is_right_to_left = word.alphabet().is_right_to_left();
                    (blanks(&word), plain)
                }
            };
            Some(SheetItem {
                given,
                hint,
                answer,
                is_right_to_left,
            })
        };
        let questions = Vec::from_iter(entries.into_iter().filter_map(ask).take(MOST_QUESTIONS));
        Self {
            left_out: count - questions.len(),
            questions,
        }
    }
}

fn blanks(word: &Word) -> String {
    word.cells()
        .iter()
        .map(|cell| if cell.key.is_some() { "_" } else { &cell.text })
        .collect()
}
