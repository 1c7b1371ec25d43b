//! A game played by teams: whose turn it is, and what each move scores.

use super::game::{Game, Move, NotPlayed, Outcome, Status};
use crate::party::{Party, Reason, TeamId};

/// On top of a point for each cell uncovered.
const FINISHING_BONUS: i32 = 3;

/// What the room or its host can do in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Letter(String),
    Word(String),
    Hint,
    /// With a seed, to choose the letter.
    Reveal(u32),
    GiveUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Tells its entries in the ledger from those of other rounds.
    pub id: u64,
    pub game: Game,
    /// The team whose turn it was at each move, and then the team whose turn it is.
    pub turns: Vec<TeamId>,
    /// The list that dealt the word, unless the host typed it.
    pub list: Option<String>,
}

impl Round {
    pub fn new(id: u64, game: Game, starter: TeamId, list: Option<String>) -> Self {
        let turns = vec![starter];
        Self {
            id,
            game,
            turns,
            list,
        }
    }

    pub fn is_played(&self) -> bool {
        !self.game.moves().is_empty()
    }

    /// Whether anything is lost if another round takes its place.
    pub fn is_unfinished_work(&self) -> bool {
        self.game.status() == Status::Ongoing && (self.list.is_none() || self.is_played())
    }

    pub fn starter(&self) -> TeamId {
        self.turns.first().copied().unwrap_or(0)
    }

    pub fn turn(&self, party: &Party) -> Option<TeamId> {
        party
            .turn_of(*self.turns.last()?)
            .filter(|_| self.game.status() == Status::Ongoing)
    }

    pub fn play(&mut self, input: &Input, party: &mut Party) -> Result<Outcome, NotPlayed> {
        let team = self.turn(party);
        match input {
            Input::Letter(typed) => self.game.guess_letter(typed),
            Input::Word(typed) => self.game.guess_word(typed),
            Input::Hint => self.game.play(Move::Hint),
            Input::Reveal(seed) => self.game.reveal_letter(*seed),
            Input::GiveUp => self.game.play(Move::GiveUp),
        }?;
        Ok(self.score_last_move(team, party))
    }

    /// Scores the move that `team` has just made. A miss passes the turn.
    pub fn score_last_move(&mut self, team: Option<TeamId>, party: &mut Party) -> Outcome {
        let outcome = self.game.outcomes().pop().unwrap_or(Outcome::Free);
        if let (Some(team), Outcome::Hit(cells)) = (team, outcome) {
            let bonus = if self.game.status() == Status::Won {
                FINISHING_BONUS
            } else {
                0
            };
            party.record(team, cells as i32 + bonus, self.last_reason());
        }
        let team = team.unwrap_or(0);
        self.turns.push(if outcome == Outcome::Miss {
            party.team_after(team)
        } else {
            team
        });
        outcome
    }

    /// As when a team's time is up. It costs no miss.
    pub fn pass_turn(&mut self, party: &Party) {
        if let (Some(team), Some(turn)) = (self.turn(party), self.turns.last_mut()) {
            *turn = party.team_after(team);
        }
    }

    /// Takes back the last move, with its points.
    pub fn undo(&mut self, party: &mut Party) {
        if self.is_played() {
            party.undo_all_for(self.last_reason());
            self.game.undo();
            self.turns.truncate(self.game.moves().len() + 1);
        }
    }

    fn last_reason(&self) -> Reason {
        let move_index = self.game.moves().len().saturating_sub(1);
        Reason::Hangman {
            round: self.id,
            move_index,
        }
    }
}
