//! A room is shown a coded phrase, and then its answer.

use super::{Game, Mode, translate};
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

    pub fn round(self, own_phrases: &str, game: Game) -> Round {
        let phrases = phrases(own_phrases, self.seed);
        let index = self.presses / 2 % phrases.len();
        Round {
            coded: translate(game, Mode::Encode, phrases[index]).unwrap_or_default(),
            answer: (self.presses % 2 == 1).then(|| phrases[index].to_owned()),
            number: index + 1,
            count: phrases.len(),
        }
    }
}

/// The host's phrases, a line each and in their order, or else the built-in ones shuffled.
pub fn phrases(pasted: &str, seed: u32) -> Vec<&str> {
    let lines = pasted.split(['\n', '\r']).map(str::trim);
    let own: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    if own.is_empty() {
        shuffled(BUILT_IN.lines().collect(), seed)
    } else {
        own
    }
}
