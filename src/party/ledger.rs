//! Teams, and a ledger of their points. Totals are derived from it.

use std::ops::RangeInclusive;

use super::clock::Clock;

pub const TEAM_COUNTS: RangeInclusive<usize> = 2..=8;

/// An index of [`Party::teams`], which only ever grows.
pub type TeamId = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    /// If it is blank, the team goes by its colour's number.
    pub name: String,
    /// From 0, and unlike that of any other team that is playing.
    pub color: usize,
    pub is_playing: bool,
}

/// `round` tells one round from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Hangman { round: u64, move_index: usize },
    Challenge { round: u64 },
    Puzzle { round: u64 },
    Correction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub team: TeamId,
    pub points: i32,
    pub reason: Reason,
}

/// With no team playing, play is solo and nothing is scored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Party {
    pub teams: Vec<Team>,
    pub ledger: Vec<Entry>,
    pub clock: Option<Clock>,
}

impl Party {
    pub fn playing(&self) -> Vec<TeamId> {
        (0..self.teams.len())
            .filter(|&it| self.teams[it].is_playing)
            .collect()
    }

    pub fn color(&self, team: TeamId) -> Option<usize> {
        self.teams.get(team).map(|it| it.color)
    }

    /// `team` if it is playing, or else the next that is.
    pub fn turn_of(&self, team: TeamId) -> Option<TeamId> {
        let playing = self.playing();
        playing
            .iter()
            .find(|it| **it >= team)
            .or(playing.first())
            .copied()
    }

    pub fn team_after(&self, team: TeamId) -> TeamId {
        self.turn_of(team.saturating_add(1)).unwrap_or(0)
    }

    /// The last teams leave, or those that left come back, or new ones join. Points stay.
    pub fn set_team_count(&mut self, count: usize) {
        let count = if count == 0 {
            0
        } else {
            count.clamp(*TEAM_COUNTS.start(), *TEAM_COUNTS.end())
        };
        for team in self.playing().into_iter().skip(count) {
            self.teams[team].is_playing = false;
        }
        while self.playing().len() < count {
            self.join(self.teams.iter().position(|team| !team.is_playing));
        }
    }

    pub fn can_join(&self) -> bool {
        self.playing().len() < *TEAM_COUNTS.end()
    }

    /// Brings back a team that left, or with `None` adds a new one.
    pub fn join(&mut self, returning: Option<TeamId>) {
        let taken = Vec::from_iter(self.playing().into_iter().map(|it| self.teams[it].color));
        let own = returning.and_then(|it| self.color(it));
        let mut colors = own.into_iter().chain(0..*TEAM_COUNTS.end());
        let Some(color) = colors.find(|color| !taken.contains(color)) else {
            return;
        };
        match returning.and_then(|it| self.teams.get_mut(it)) {
            Some(team) => (team.color, team.is_playing) = (color, true),
            None => self.teams.push(Team {
                name: String::new(),
                color,
                is_playing: true,
            }),
        }
    }

    pub fn can_leave(&self) -> bool {
        self.playing().len() > *TEAM_COUNTS.start()
    }

    pub fn leave(&mut self, team: TeamId) {
        let can_leave = self.can_leave();
        if let Some(team) = self.teams.get_mut(team).filter(|_| can_leave) {
            team.is_playing = false;
        }
    }

    /// Empty for a team that goes by its colour.
    pub fn given_name(&self, team: TeamId) -> &str {
        self.teams.get(team).map_or("", |it| &it.name)
    }

    pub fn rename(&mut self, team: TeamId, name: String) {
        if let Some(team) = self.teams.get_mut(team) {
            team.name = name;
        }
    }

    pub fn total(&self, team: TeamId) -> i32 {
        let own = self.ledger.iter().filter(|entry| entry.team == team);
        own.map(|entry| entry.points).fold(0, i32::saturating_add)
    }

    pub fn record(&mut self, team: TeamId, points: i32, reason: Reason) {
        self.ledger.push(Entry {
            team,
            points,
            reason,
        });
    }

    pub fn has_point(&self, team: TeamId, reason: Reason) -> bool {
        self.ledger
            .iter()
            .any(|it| (it.team, it.reason) == (team, reason))
    }

    /// Gives `team` the point for `reason`, or takes it back if it has it.
    pub fn toggle_point(&mut self, team: TeamId, reason: Reason) {
        match self.has_point(team, reason) {
            true => self
                .ledger
                .retain(|it| (it.team, it.reason) != (team, reason)),
            false => self.record(team, 1, reason),
        }
    }

    pub fn undo_entry(&mut self, index: usize) {
        if index < self.ledger.len() {
            self.ledger.remove(index);
        }
    }

    pub fn undo_all_for(&mut self, reason: Reason) {
        self.ledger.retain(|entry| entry.reason != reason);
    }

    /// Returns the party as it was, if it had any points.
    pub fn clear_scores(&mut self) -> Option<Self> {
        let before = self.clone();
        self.ledger.clear();
        (!before.ledger.is_empty()).then_some(before)
    }

    /// Whether it holds names or points.
    pub fn is_work(&self) -> bool {
        !self.ledger.is_empty() || self.teams.iter().any(|team| !team.name.is_empty())
    }
}
