//! A match: so many rounds of several games, which each team starts equally often.

mod draw;
mod round;

use crate::chess::exercise::attempt::Attempt;
use crate::hangman::{Input, Round as HangmanRound, Status};
use crate::lists::Recap;
use crate::party::{Party, TeamId};
use crate::translate::Game as LanguageGame;

pub use draw::Supplies;
pub use round::{Phrase, PuzzleRound, Round};

pub const MOST_STARTS_EACH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Hangman,
    Challenge(LanguageGame),
    Puzzle,
}

impl Kind {
    pub const ALL: [Self; 4] = [
        Self::Hangman,
        Self::Challenge(LanguageGame::PigLatin),
        Self::Challenge(LanguageGame::Gibberish),
        Self::Puzzle,
    ];
}

/// What the host chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub kinds: Vec<Kind>,
    /// The id of a host's list. Any other means the built-in words and phrases.
    pub list: String,
    /// How many rounds each team starts.
    pub starts_each: usize,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            kinds: Kind::ALL[..2].to_vec(),
            list: String::new(),
            starts_each: 2,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub plan: Plan,
    pub rounds: Vec<Round>,
    /// The round on the stage. One past the last is the finale.
    pub index: usize,
}

impl Match {
    pub fn round(&self) -> Option<&Round> {
        self.rounds.get(self.index)
    }

    pub fn hangman_mut(&mut self) -> Option<&mut HangmanRound> {
        match self.rounds.get_mut(self.index)? {
            Round::Hangman(round) => Some(round),
            _ => None,
        }
    }

    /// Changes the puzzle on the stage. The team that solves it gets the point.
    pub fn work_on_puzzle(&mut self, party: &mut Party, work: impl FnOnce(&mut Attempt)) {
        if let Some(Round::Puzzle(round)) = self.rounds.get_mut(self.index) {
            let team = round
                .team_to_try(party)
                .filter(|_| !round.attempt.is_over());
            work(&mut round.attempt);
            if let Some(team) = team.filter(|_| round.attempt.is_solved()) {
                party.record(team, 1, round.reason());
            }
        }
    }

    /// Shows the answer or, if that is on show, goes on to the next round.
    pub fn advance(&mut self, party: &mut Party) {
        match self.rounds.get_mut(self.index) {
            Some(round) if round.is_over() => {
                self.index += 1;
                self.choose_starter(party);
            }
            Some(Round::Hangman(round)) => drop(round.play(&Input::GiveUp, party)),
            Some(Round::Challenge(phrase)) => phrase.is_revealed = true,
            Some(Round::Puzzle(round)) => round.attempt.reveal(),
            None => {}
        }
    }

    /// Takes back the last thing done, with its points, or reopens the round before.
    pub fn go_back(&mut self, party: &mut Party) {
        match self.rounds.get_mut(self.index) {
            Some(Round::Hangman(round)) if round.is_played() => round.undo(party),
            Some(Round::Challenge(phrase)) if phrase.is_revealed => {
                phrase.is_revealed = false;
                party.undo_all_for(phrase.reason());
            }
            Some(Round::Puzzle(round))
                if round.attempt != Attempt::at(round.attempt.puzzle.clone()) =>
            {
                round.attempt = Attempt::at(round.attempt.puzzle.clone());
                party.undo_all_for(round.reason());
            }
            _ => self.index = self.index.min(self.rounds.len()).saturating_sub(1),
        }
    }

    /// Gives or takes back a team's point for a phrase or a puzzle, which reveals it.
    pub fn award(&mut self, team: TeamId, party: &mut Party) {
        if let Some(reason) = self.round().and_then(Round::reason) {
            party.toggle_point(team, reason);
            if self.round().is_some_and(|it| !it.is_over()) {
                self.advance(party);
            }
        }
    }

    /// The team that has started the fewest rounds starts this one, so one that joins catches up.
    pub fn choose_starter(&mut self, party: &Party) {
        let starts = |team: &TeamId| {
            let earlier = self.rounds.iter().take(self.index);
            earlier.filter(|round| round.starter() == *team).count()
        };
        let starter = party.playing().into_iter().min_by_key(starts).unwrap_or(0);
        match self.rounds.get_mut(self.index) {
            Some(Round::Hangman(round)) if !round.is_played() => round.turns = vec![starter],
            Some(Round::Challenge(phrase)) => phrase.starter = starter,
            Some(Round::Puzzle(round)) => round.starter = starter,
            _ => {}
        }
    }

    pub fn recap(&self, party: &Party) -> Recap {
        let is_solved = |round: &Round| match round {
            Round::Hangman(round) => round.game.status() == Status::Won,
            _ => party
                .ledger
                .iter()
                .any(|it| Some(it.reason) == round.reason()),
        };
        Recap::of(
            self.rounds
                .iter()
                .map(|round| (round.answer(), is_solved(round))),
        )
    }
}
