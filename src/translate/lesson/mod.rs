//! Learning a language game a step at a time, and practising it.

pub mod diagnosis;
pub mod drill;
pub mod slides;

mod vocabulary;

use super::pig_latin::{Rule, Style, split};
use super::words::words;
use super::{Game, Mode};
use crate::lists::WordList;
use drill::Drill;

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    PigLatin(Rule),
    Gibberish,
}

impl Topic {
    pub const ALL: [Self; 5] = [
        Self::PigLatin(Rule::Vowel),
        Self::PigLatin(Rule::Consonants),
        Self::PigLatin(Rule::Qu),
        Self::PigLatin(Rule::Y),
        Self::Gibberish,
    ];

    pub fn of_game(game: Game) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |it| (*it == Self::Gibberish) == (game == Game::Gibberish))
    }

    /// The latest rule that `phrase` needs.
    pub fn of(game: Game, phrase: &str) -> Self {
        let rules = words(phrase).map(|word| split(&phrase[word]).1);
        match game {
            Game::PigLatin => {
                Self::PigLatin(rules.max_by_key(|it| *it as usize).unwrap_or(Rule::Vowel))
            }
            Game::Gibberish => Self::Gibberish,
        }
    }

    pub fn index(self) -> usize {
        match self {
            Self::PigLatin(rule) => rule as usize - 1,
            Self::Gibberish => Self::ALL.len() - 1,
        }
    }
}

/// Of the words of one topic that were asked, how many were right at the first try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub right: usize,
    pub asked: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Learn,
    Practise,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lesson {
    pub shown: Option<Part>,
    pub slide: usize,
    pub drill: Drill,
    /// In the order of [`Topic::ALL`].
    pub progress: [Tally; Topic::ALL.len()],
}

impl Lesson {
    /// With no list, the words are built-in ones.
    pub fn start_drill(&mut self, game: Game, mode: Mode, list: Option<&WordList>, seed: u32) {
        let words = match list {
            Some(list) => vocabulary::from_list(list, game, seed),
            None => vocabulary::built_in(game, &self.progress, seed),
        };
        self.drill = Drill::of(game, mode, words);
    }

    pub fn retry_missed(&mut self) {
        self.drill = Drill::of(self.drill.game, self.drill.mode, self.drill.recap().missed);
    }

    /// Answers the word that is asked. With `None`, the child asks to be shown.
    pub fn answer(&mut self, typed: Option<&str>, style: Style) {
        if let Some((topic, is_right)) = self.drill.answer(typed, style) {
            let tally = &mut self.progress[topic.index()];
            *tally = Tally {
                right: tally.right.saturating_add(is_right.into()),
                asked: tally.asked.saturating_add(1),
            };
        }
    }
}
