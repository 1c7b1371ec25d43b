//! A word to be guessed, letter by letter.

mod shown;

use serde::{Deserialize, Serialize};

use super::{Attempt, HouseRules, Manner, Played, Progress, Refused, RoundKind, Supplies, Way};
use crate::hangman::{Hangman, Move, Outcome, Status};
use crate::lists::{Entry, shuffled};
use crate::packs::picture_words;
use crate::text::Word;

pub use shown::{CellLook, Finish, Guess, HangmanShown};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HangmanRound(pub Hangman);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HangmanPlay {
    Letter(String),
    Word(String),
    Hint,
    /// Gives away a letter, which this number picks from those that are hidden.
    Uncover(u32),
}

pub fn questions(supplies: Supplies<'_>) -> impl Iterator<Item = Attempt> + use<> {
    let pictured = picture_words(supplies.language);
    let list = supplies.list.unwrap_or(&pictured);
    let entries: Vec<Entry> = list.pool(supplies.category).into_iter().cloned().collect();
    let (language, miss_limit) = (list.language, supplies.rules.miss_limit);
    shuffled(entries, supplies.seed)
        .into_iter()
        .filter_map(move |entry| {
            let word = Word::new(&entry.word, Some(language)).ok()?;
            Some(HangmanRound(Hangman::new(word, &entry.hint, miss_limit)).into())
        })
}

/// The same for a list's spelling of a word and a round's.
pub fn key(word: &str) -> String {
    format!("word {}", Word::plain_spelling(word).to_lowercase())
}

impl HangmanRound {
    /// Whether the host gave away the last letter, so that nobody found the word.
    fn was_uncovered(&self) -> bool {
        self.0.status() == Status::Won && matches!(self.0.moves().last(), Some(Move::Reveal(_)))
    }
}

impl RoundKind for HangmanRound {
    type Play = HangmanPlay;
    type Shown = HangmanShown;

    const MANNER: Manner = Manner {
        way: Way::InTurns,
        miss_cost: 1,
        // The game has a limit of its own.
        most_misses: usize::MAX,
        ..Manner::USUAL
    };

    fn play(&mut self, play: &HangmanPlay) -> Result<Played, Refused> {
        match play {
            HangmanPlay::Letter(typed) => self.0.guess_letter(typed),
            HangmanPlay::Word(typed) => self.0.guess_word(typed),
            HangmanPlay::Hint if !self.0.can_give_hint() => return Err(Refused::NotNow),
            HangmanPlay::Hint => self.0.play(Move::Hint),
            HangmanPlay::Uncover(pick) => self.0.reveal_letter(*pick),
        }?;
        Ok(match self.0.outcomes().last() {
            Some(Outcome::Hit(_)) => Played::Hit,
            Some(Outcome::Miss) => Played::Miss,
            Some(Outcome::Free) | None => Played::Help,
        })
    }

    fn progress(&self) -> Progress {
        match self.0.status() {
            Status::Ongoing => Progress::Open,
            Status::Won if !self.was_uncovered() => Progress::Right,
            Status::Won | Status::Lost => Progress::Wrong,
        }
    }

    fn helps(&self) -> usize {
        let is_help = |made: &&Move| matches!(made, Move::Hint | Move::Reveal(_));
        self.0.moves().iter().filter(is_help).count()
    }

    fn shown(&self, is_revealed: bool) -> HangmanShown {
        HangmanShown::of(self, is_revealed)
    }

    fn answer(&self) -> String {
        self.0.word().text()
    }

    fn key(&self) -> String {
        key(&self.answer())
    }

    fn is_hosts(play: &HangmanPlay) -> bool {
        matches!(play, HangmanPlay::Uncover(_))
    }

    fn typed(play: &HangmanPlay) -> Option<&str> {
        match play {
            HangmanPlay::Word(typed) => Some(typed),
            _ => None,
        }
    }

    fn headway(&self) -> usize {
        let cells = self.0.word().cells().iter().zip(self.0.mask());
        let letters = Vec::from_iter(cells.filter(|(cell, _)| cell.key.is_some()));
        100 * letters.iter().filter(|(_, found)| found.is_some()).count() / letters.len().max(1)
    }

    fn follow(&mut self, rules: HouseRules) {
        self.0.set_miss_limit(rules.miss_limit);
    }
}
