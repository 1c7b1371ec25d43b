//! A practice set: words to be coded or decoded, one at a time, to an end.

use super::Topic;
use super::diagnosis::{Verdict, judge};
use crate::lists::Recap;
use crate::translate::challenge::coded;
use crate::translate::pig_latin::Style;
use crate::translate::{Game, Mode};

const LONGEST_ANSWER: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    RightAtLast,
    Shown,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drill {
    pub game: Game,
    pub mode: Mode,
    pub words: Vec<String>,
    /// One for each word that is settled.
    pub outcomes: Vec<Outcome>,
    /// The word on the stage. One past the last is the result.
    pub index: usize,
    /// The last try at that word.
    pub tried: Option<String>,
}

impl Drill {
    pub fn of(game: Game, mode: Mode, words: Vec<String>) -> Self {
        Self {
            game,
            mode,
            words,
            ..Self::default()
        }
    }

    /// What the child is given, and what they are to type.
    pub fn card(&self, style: Style) -> Option<(String, String)> {
        let plain = self.words.get(self.index)?.clone();
        let coded = coded(&plain, self.game, style).unwrap_or_default();
        Some(if self.mode == Mode::Encode {
            (plain, coded)
        } else {
            (coded, plain)
        })
    }

    pub fn is_settled(&self) -> bool {
        self.index < self.outcomes.len()
    }

    pub fn verdict(&self, style: Style) -> Option<Verdict> {
        Some(judge(
            self.game,
            self.mode,
            style,
            self.words.get(self.index)?,
            self.tried.as_ref()?,
        ))
    }

    /// If this was the first try at the word, gives its topic and whether the try was right.
    pub(super) fn answer(&mut self, typed: Option<&str>, style: Style) -> Option<(Topic, bool)> {
        let is_blank = typed.is_some_and(|it| it.trim().is_empty());
        let topic = Topic::of(
            self.game,
            self.words
                .get(self.index)
                .filter(|_| !self.is_settled() && !is_blank)?,
        );
        let is_first = self.tried.is_none();
        self.tried = typed.map(|it| it.chars().take(LONGEST_ANSWER).collect());
        let outcome = match self.verdict(style) {
            None => Some(Outcome::Shown),
            Some(Verdict::Wrong(_)) => None,
            Some(_) => Some(if is_first {
                Outcome::Right
            } else {
                Outcome::RightAtLast
            }),
        };
        self.outcomes.extend(outcome);
        is_first.then_some((topic, outcome == Some(Outcome::Right)))
    }

    pub fn advance(&mut self) {
        if self.is_settled() {
            (self.index, self.tried) = (self.index + 1, None);
        }
    }

    pub fn recap(&self) -> Recap {
        Recap::of(
            self.words
                .iter()
                .cloned()
                .zip(self.outcomes.iter().map(|it| *it == Outcome::Right)),
        )
    }
}
