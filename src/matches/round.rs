//! One round of a match, of any of its games.

use super::Kind;
use crate::chess::exercise::attempt::Attempt;
use crate::hangman::{Round as HangmanRound, Status};
use crate::party::{Party, Reason, TeamId};
use crate::translate::Game as LanguageGame;
use crate::translate::challenge::Card;
use crate::translate::pig_latin::Style;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub id: u64,
    pub game: LanguageGame,
    pub text: String,
    pub starter: TeamId,
    pub is_revealed: bool,
}

impl Phrase {
    pub fn card(&self, style: Style) -> Card {
        Card::new(&self.text, self.game, style, self.is_revealed)
    }

    pub fn reason(&self) -> Reason {
        Reason::Challenge { round: self.id }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleRound {
    pub id: u64,
    pub attempt: Attempt,
    pub starter: TeamId,
}

impl PuzzleRound {
    pub fn reason(&self) -> Reason {
        Reason::Puzzle { round: self.id }
    }

    /// Each wrong try passes the turn.
    pub fn team_to_try(&self, party: &Party) -> Option<TeamId> {
        let passes = self.attempt.miss_count.checked_rem(party.playing().len())?;
        Some((0..passes).fold(party.turn_of(self.starter)?, |team, _| {
            party.team_after(team)
        }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Round {
    Hangman(HangmanRound),
    Challenge(Phrase),
    Puzzle(Box<PuzzleRound>),
}

impl Round {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Hangman(_) => Kind::Hangman,
            Self::Challenge(phrase) => Kind::Challenge(phrase.game),
            Self::Puzzle(_) => Kind::Puzzle,
        }
    }

    /// The point that the host can give to any team. Hangman keeps its own score.
    pub fn reason(&self) -> Option<Reason> {
        match self {
            Self::Hangman(_) => None,
            Self::Challenge(phrase) => Some(phrase.reason()),
            Self::Puzzle(round) => Some(round.reason()),
        }
    }

    pub fn answer(&self) -> String {
        match self {
            Self::Hangman(round) => round.game.word().text(),
            Self::Challenge(phrase) => phrase.text.clone(),
            Self::Puzzle(round) => round.attempt.puzzle.written_solution(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Hangman(round) => round.game.status() != Status::Ongoing,
            Self::Challenge(phrase) => phrase.is_revealed,
            Self::Puzzle(round) => round.attempt.is_over(),
        }
    }

    pub fn starter(&self) -> TeamId {
        match self {
            Self::Hangman(round) => round.starter(),
            Self::Challenge(phrase) => phrase.starter,
            Self::Puzzle(round) => round.starter,
        }
    }

    pub fn turn(&self, party: &Party) -> Option<TeamId> {
        match self {
            Self::Hangman(round) => round.turn(party),
            Self::Challenge(phrase) => party
                .turn_of(phrase.starter)
                .filter(|_| !phrase.is_revealed),
            Self::Puzzle(round) => round
                .team_to_try(party)
                .filter(|_| !round.attempt.is_over()),
        }
    }
}
