//! Today's three: a word, a coded phrase or a spelling, and a puzzle, which only the date decides.

use super::game::SoloGame;
use crate::rounds::{Attempt, HouseRules, Subject, Supplies};
use crate::session::{Grading, Library, Plan};
use crate::text::Alphabet;
use crate::time::Millis;
use crate::translate::Game;

/// This keeps the word to spell well away from the word to guess.
const SPELLING_DAYS_AHEAD: usize = 100;
/// A sitting that runs past midnight is over within this long.
const LONGEST_SITTING: Millis = 6 * 60 * 60 * 1000;

/// One shuffle is walked through day by day, so nothing comes twice until all have come.
pub(super) fn questions(plan: &Plan, library: Library) -> Vec<Attempt> {
    let parts = plan
        .source
        .split('-')
        .map(|part| part.parse::<usize>().unwrap_or(0) % 10_000);
    let day: usize = parts
        .zip([12 * 31, 31, 1])
        .map(|(part, days)| part * days)
        .sum();
    let usual = Plan {
        language: plan.language,
        ..Plan::default()
    };
    let supplies = Supplies {
        rules: HouseRules::default(),
        seed: 0,
        ..library.supplies(&usual)
    };
    // The codes are games of English, so the other languages spell a word of their own.
    let second = match plan.language {
        Alphabet::Arabic | Alphabet::Persian => (Subject::Spelling, SPELLING_DAYS_AHEAD),
        _ => (
            Subject::Phrase([Game::PigLatin, Game::Gibberish][day % 2]),
            0,
        ),
    };
    let of_the_day = |(subject, days_ahead): (Subject, usize)| {
        let mut all = Vec::from_iter(subject.questions(supplies));
        Some(
            all.swap_remove((day + days_ahead).checked_rem(all.len())?)
                .for_one(),
        )
    };
    [(Subject::Hangman, 0), second, (Subject::Puzzle, 0)]
        .into_iter()
        .filter_map(of_the_day)
        .collect()
}

impl SoloGame {
    pub(super) fn is_in_mid_play(&self, now: Millis) -> bool {
        let is_recent = |opened_at: Millis| now.abs_diff(opened_at) < LONGEST_SITTING;
        !self.session.is_finished() && self.opened_at.is_some_and(is_recent)
    }

    /// Today's three, as a result to send to a friend. It names no answer.
    pub fn to_share(&self) -> String {
        let sign = |grading: Grading| match grading {
            Grading::Right | Grading::ShownFirst => "⭐",
            Grading::Helped(_) => "✅",
            Grading::Wrong(_) | Grading::Absent => "⬜",
        };
        let game = |question: &Attempt| match question {
            Attempt::Hangman(_) => "⛄",
            Attempt::Spelling(_) => "🐝",
            Attempt::Phrase(_) => "🐷",
            _ => "♟️",
        };
        let rounds = self.session.rounds();
        let signs = Vec::from_iter(
            rounds.map(|round| [game(round.question()), sign(round.grading(None))].concat()),
        );
        format!("Parlour {}\n{}", self.plan.source, signs.join(" "))
    }
}
