//! How one pupil, or one team, did at one question.

use crate::rounds::{Attempt, Play};
use crate::text::unicode::tidy;

/// This is enough to show what went wrong, and short enough for a link.
const MOST_SLIP_CHARS: usize = 60;

/// A text is what was typed or played by mistake, which may be nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grading {
    Right,
    /// It was right in a test, on a device with no voice, which had to show the word first.
    ShownFirst,
    /// It was right after a hint, or at a later try.
    Helped(String),
    Wrong(String),
    Absent,
}

/// A play that missed, in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Miss {
    pub text: String,
    /// A wrong letter in hangman is not a try at the word.
    pub is_a_try: bool,
}

impl Miss {
    /// `attempt` is as it was before the play.
    pub fn of(attempt: &Attempt, play: &Play) -> Self {
        Self {
            text: attempt.wording(play).unwrap_or_default(),
            is_a_try: play.is_a_try(),
        }
    }
}

/// How one pupil, or one team, did at each question of a session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub name: String,
    pub is_team: bool,
    /// This number tells it from the other lines: a player's id, a team's, or a sitting at homework.
    pub key: u32,
    pub gradings: Vec<Grading>,
}

/// Who got what. Each line has a grading for each question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub questions: Vec<Attempt>,
    pub lines: Vec<Line>,
}

impl Line {
    /// How many were right at the first try and unaided, and how many it was there for.
    pub fn score(&self) -> (usize, usize) {
        let right = self.gradings.iter().filter(|it| it.is_right());
        (right.count(), self.count_met())
    }

    /// Homework is out of all that was set, so that stopping early flatters nobody.
    pub fn homework_score(&self) -> (usize, usize) {
        let (right, _) = self.score();
        (right, self.gradings.len())
    }

    pub fn count_met(&self) -> usize {
        self.gradings
            .iter()
            .filter(|it| **it != Grading::Absent)
            .count()
    }
}

impl Grading {
    /// `misses` are those that came before any right answer. The first wrong try is kept or, for a
    /// word that was lost with no try at it, its wrong letters.
    pub(super) fn new(is_right: bool, had_a_hint: bool, misses: &[Miss]) -> Self {
        let shortened = |text: &str| tidy(text).chars().take(MOST_SLIP_CHARS).collect();
        match misses.iter().find(|miss| miss.is_a_try) {
            Some(first) if is_right => Self::Helped(shortened(&first.text)),
            Some(first) => Self::Wrong(shortened(&first.text)),
            None if is_right && had_a_hint => Self::Helped(String::new()),
            None if is_right => Self::Right,
            None => {
                let letters = Vec::from_iter(misses.iter().map(|miss| miss.text.as_str()));
                Self::Wrong(shortened(&letters.join(", ")))
            }
        }
    }

    /// Whether it counts towards a score.
    pub fn is_right(&self) -> bool {
        matches!(self, Self::Right | Self::ShownFirst)
    }

    /// Whether it was asked, and was not right at the first try and unaided.
    pub fn is_missed(&self) -> bool {
        matches!(self, Self::Helped(_) | Self::Wrong(_))
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Wrong(_))
    }

    pub fn slips(&self) -> &str {
        match self {
            Self::Helped(slips) | Self::Wrong(slips) => slips,
            Self::Right | Self::ShownFirst | Self::Absent => "",
        }
    }
}
