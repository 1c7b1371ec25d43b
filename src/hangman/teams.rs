//! Teams across several rounds. Turns and scores are derived from the rounds' moves.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::game::{Game, Outcome, Status};

pub const TEAM_COUNTS: RangeInclusive<usize> = 2..=6;
/// On top of a point for each cell uncovered.
const FINISHING_BONUS: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Correction {
    team: usize,
    points: i32,
}

/// With no teams, play is solo and nothing is recorded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    teams: Vec<String>,
    past_rounds: Vec<Game>,
    corrections: Vec<Correction>,
}

impl Contest {
    /// `None` unless there are two to six teams.
    pub fn between(teams: Vec<String>) -> Option<Self> {
        TEAM_COUNTS.contains(&teams.len()).then(|| Self {
            teams,
            ..Self::default()
        })
    }

    pub fn teams(&self) -> &[String] {
        &self.teams
    }

    /// Keeps the scores.
    pub fn rename(&mut self, team: usize, name: String) {
        if let Some(team) = self.teams.get_mut(team) {
            *team = name;
        }
    }

    /// A word that was skipped before any move does not use up a team's start.
    pub fn close_round(&mut self, round: Game) {
        if !self.teams.is_empty() && !round.moves().is_empty() {
            self.past_rounds.push(round);
        }
    }

    pub fn correct(&mut self, team: usize, points: i32) {
        self.corrections.push(Correction { team, points });
    }

    /// Teams take it in turn to start a round, and a miss passes the turn.
    pub fn turn(&self, current: &Game) -> Option<usize> {
        (self.past_rounds.len() + current.misses()).checked_rem(self.teams.len())
    }

    pub fn scores(&self, current: &Game) -> Vec<i32> {
        (0..self.teams.len())
            .map(|team| {
                let rounds = self.past_rounds.iter().chain([current]).enumerate();
                let earned = rounds.map(|(number, round)| self.earned(team, number, round));
                let corrections = self.corrections.iter().filter(|it| it.team == team);
                (earned.chain(corrections.map(|it| it.points))).fold(0, i32::saturating_add)
            })
            .collect()
    }

    fn earned(&self, team: usize, round_number: usize, round: &Game) -> i32 {
        let outcomes = round.outcomes();
        let turns = outcomes.split(|outcome| *outcome == Outcome::Miss);
        let is_ours = |turn: usize| (round_number + turn) % self.teams.len() == team;
        let ours = turns.enumerate().filter(|(turn, _)| is_ours(*turn));
        let cells = ours
            .flat_map(|(_, turn)| turn)
            .map(|outcome| match outcome {
                Outcome::Hit(cells) => *cells as i32,
                Outcome::Miss | Outcome::Free => 0,
            });
        let has_finished = round.status() == Status::Won
            && matches!(outcomes.last(), Some(Outcome::Hit(_)))
            && is_ours(round.misses());
        cells.sum::<i32>() + if has_finished { FINISHING_BONUS } else { 0 }
    }
}
