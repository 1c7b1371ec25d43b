//! A room is shown a coded phrase, and then its answer.

use super::{Game, Mode, translate};
use crate::lists::WordList;
use crate::shuffle::shuffled;

const BUILT_IN: &str = include_str!("phrases.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub seed: u32,
    /// Two for each phrase: one to reveal it, and one to move on.
    pub presses: usize,
}

/// What the room sees.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub coded: String,
    pub answer: Option<String>,
    /// From 1.
    pub number: usize,
    pub count: usize,
}

impl Challenge {
    pub fn new(seed: u32) -> Self {
        Self { seed, presses: 0 }
    }

    pub fn advance(&mut self) {
        self.presses = self.presses.wrapping_add(1);
    }

    pub fn go_back(&mut self) {
        self.presses = self.presses.saturating_sub(1);
    }

    /// `None` if there are no phrases.
    pub fn round(self, phrases: &[String], game: Game) -> Option<Round> {
        let index = (self.presses / 2).checked_rem(phrases.len())?;
        Some(Round {
            coded: coded(&phrases[index], game)?,
            answer: (self.presses % 2 == 1).then(|| phrases[index].clone()),
            number: index + 1,
            count: phrases.len(),
        })
    }
}

/// `None` if coding leaves it as it is, so that it would show its own answer.
pub fn coded(phrase: &str, game: Game) -> Option<String> {
    translate(game, Mode::Encode, phrase)
        .ok()
        .filter(|coded| coded != phrase)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrases {
    pub playable: Vec<String>,
    pub skipped: Vec<String>,
}

/// A list's words in their order, or else the built-in phrases shuffled.
pub fn phrases(list: Option<&WordList>, game: Game, seed: u32) -> Phrases {
    let all: Vec<&str> = match list {
        Some(list) => list
            .pool("")
            .into_iter()
            .map(|entry| &*entry.word)
            .collect(),
        None => shuffled(BUILT_IN.lines().collect(), seed),
    };
    let (playable, skipped) = all
        .into_iter()
        .map(str::to_owned)
        .partition(|it| coded(it, game).is_some());
    Phrases { playable, skipped }
}
