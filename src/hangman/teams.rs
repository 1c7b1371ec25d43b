//! Teams across several rounds. Turns and scores are derived from the rounds' moves.

use std::ops::RangeInclusive;

use super::game::{Game, Outcome, Status};

pub const TEAM_COUNTS: RangeInclusive<usize> = 2..=6;
/// On top of a point for each cell uncovered.
const FINISHING_BONUS: i32 = 3;

/// A game in its place among the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub game: Game,
    /// The team that has the first turn, counted round and round.
    pub starter: usize,
    /// The host typed the word, so no list can deal it again.
    pub is_secret: bool,
}

impl Round {
    /// Whether anything is lost if another round takes its place.
    pub fn is_unfinished_work(&self) -> bool {
        self.game.status() == Status::Ongoing && (self.is_secret || !self.game.moves().is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub team: usize,
    pub points: i32,
}

/// With no teams, play is solo and nothing is recorded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contest {
    pub teams: Vec<String>,
    pub past_rounds: Vec<Round>,
    pub corrections: Vec<Correction>,
}

impl Contest {
    /// `None` unless there are two to six teams.
    pub fn between(teams: Vec<String>) -> Option<Self> {
        TEAM_COUNTS.contains(&teams.len()).then(|| Self {
            teams,
            ..Self::default()
        })
    }

    /// Keeps the scores.
    pub fn rename(&mut self, team: usize, name: String) {
        if let Some(team) = self.teams.get_mut(team) {
            *team = name;
        }
    }

    /// A word that was skipped before any move does not use up a team's start.
    pub fn close_round(&mut self, round: Round) {
        if !self.teams.is_empty() && !round.game.moves().is_empty() {
            self.past_rounds.push(round);
        }
    }

    pub fn correct(&mut self, team: usize, points: i32) {
        self.corrections.push(Correction { team, points });
    }

    /// Whether it holds names or points.
    pub fn is_work(&self) -> bool {
        self.teams.iter().any(|name| !name.is_empty())
            || !self.past_rounds.is_empty()
            || !self.corrections.is_empty()
    }

    /// A miss passes the turn.
    pub fn turn(&self, current: &Round) -> Option<usize> {
        self.team_after(current, current.game.misses())
    }

    pub fn scores(&self, current: &Round) -> Vec<i32> {
        (0..self.teams.len())
            .map(|team| {
                let rounds = self.past_rounds.iter().chain([current]);
                let earned = rounds.map(|round| self.earned(team, round));
                let corrections = self.corrections.iter().filter(|it| it.team == team);
                (earned.chain(corrections.map(|it| it.points))).fold(0, i32::saturating_add)
            })
            .collect()
    }

    fn team_after(&self, round: &Round, misses: usize) -> Option<usize> {
        (round.starter.wrapping_add(misses)).checked_rem(self.teams.len())
    }

    fn earned(&self, team: usize, round: &Round) -> i32 {
        let outcomes = round.game.outcomes();
        let turns = outcomes.split(|outcome| *outcome == Outcome::Miss);
        let is_ours = |turn: usize| self.team_after(round, turn) == Some(team);
        let ours = turns.enumerate().filter(|(turn, _)| is_ours(*turn));
        let cells = ours
            .flat_map(|(_, turn)| turn)
            .map(|outcome| match outcome {
                Outcome::Hit(cells) => *cells as i32,
                Outcome::Miss | Outcome::Free => 0,
            });
        let has_finished = round.game.status() == Status::Won
            && matches!(outcomes.last(), Some(Outcome::Hit(_)))
            && is_ours(round.game.misses());
        cells.sum::<i32>() + if has_finished { FINISHING_BONUS } else { 0 }
    }
}
