//! Learning a language game a step at a time, and what a wrong answer shows.

pub mod diagnosis;

use serde::{Deserialize, Serialize};

use super::Game;
use super::pig_latin::{Rule, split};
use super::words::words;

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
