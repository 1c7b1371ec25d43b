//! A room is shown a coded phrase, and then its answer.

use super::pig_latin::{Style, Styling};
use super::{Game, Mode, translate_in};
use crate::lists::shuffled;
use crate::lists::{Entry, Recap, WordList};
use crate::party::{Party, Reason, TeamId};

const BUILT_IN: &str = include_str!("phrases.txt");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    pub seed: u32,
    /// Two for each phrase: one to reveal it, and one to move on.
    pub presses: usize,
    /// The phrases that a room with no teams has said that it missed, by index.
    pub missed: Vec<usize>,
    /// Unless this is empty, only these phrases are in play.
    pub retrying: Vec<String>,
}

/// What the room sees of a phrase.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub coded: String,
    pub answer: Option<String>,
}

impl Card {
    pub fn new(phrase: &str, game: Game, style: Style, is_revealed: bool) -> Self {
        let answer = is_revealed.then(|| phrase.to_owned());
        Self {
            coded: coded(phrase, game, style).unwrap_or_default(),
            answer,
        }
    }
}

/// The methods that take `phrases` want those that [`Challenge::in_play`] gave.
impl Challenge {
    pub fn new(seed: u32) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    pub fn in_play(&self, mut phrases: Vec<String>) -> Vec<String> {
        phrases.retain(|it| self.retrying.is_empty() || self.retrying.contains(it));
        phrases
    }

    pub fn index(&self) -> usize {
        self.presses / 2
    }

    pub fn is_revealed(&self) -> bool {
        self.presses % 2 == 1
    }

    /// `None` once it has ended.
    pub fn card(&self, phrases: &[String], game: Game, style: Style) -> Option<Card> {
        Some(Card::new(
            phrases.get(self.index())?,
            game,
            style,
            self.is_revealed(),
        ))
    }

    pub fn advance(&mut self, phrases: &[String]) {
        self.presses = self.presses.saturating_add(1).min(2 * phrases.len());
    }

    pub fn go_back(&mut self, phrases: &[String]) {
        self.presses = self.presses.min(2 * phrases.len()).saturating_sub(1);
    }

    pub fn reason(&self, index: usize) -> Reason {
        let round = (u64::from(self.seed) << 16).wrapping_add(index as u64);
        Reason::Challenge { round }
    }

    /// Gives or takes back a team's point, which reveals the answer.
    pub fn award(&mut self, team: TeamId, party: &mut Party) {
        party.toggle_point(team, self.reason(self.index()));
        self.presses |= 1;
    }

    pub fn toggle_missed(&mut self) {
        let index = self.index();
        match self.missed.contains(&index) {
            true => self.missed.retain(|it| *it != index),
            false => self.missed.push(index),
        }
    }

    /// With teams, a phrase is solved if one of them has its point.
    pub fn recap(&self, phrases: &[String], party: &Party) -> Recap {
        let is_solved = |index: usize| match party.playing().is_empty() {
            true => !self.missed.contains(&index),
            false => party
                .ledger
                .iter()
                .any(|it| it.reason == self.reason(index)),
        };
        Recap::of(phrases.iter().cloned().zip((0..).map(is_solved)))
    }
}

/// `None` if coding leaves it as it is, so that it would show its own answer.
pub fn coded(phrase: &str, game: Game, style: Style) -> Option<String> {
    translate_in(Styling::Fixed(style), game, Mode::Encode, phrase)
        .ok()
        .filter(|coded| coded != phrase)
}

pub fn built_in_list() -> WordList {
    let entries = BUILT_IN.lines().map(|it| Entry {
        word: it.to_owned(),
        ..Entry::default()
    });
    WordList {
        entries: entries.collect(),
        ..WordList::default()
    }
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
        .partition(|it| coded(it, game, Style::default()).is_some());
    Phrases { playable, skipped }
}
