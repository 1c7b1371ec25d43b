//! Who is where: the teams or, where there are none, the players.

use serde::{Deserialize, Serialize};

use super::phase::Phase;
use super::reveal::MOST_NAMED;
use super::state::Match;
use crate::session::{Round, TeamId};
use crate::text::names::LONGEST_NAME;

const MOST_CHILDREN: usize = 5;
const MOST_GROWN_UPS: usize = 10;
pub const PODIUM_STEPS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Score {
    /// The id of a team, or of a player.
    pub id: usize,
    /// If the name is empty, the team goes by its number.
    pub name: String,
    pub face: usize,
    pub color: usize,
    pub points: i32,
    /// Places count from 1, and those who tie share one.
    pub place: usize,
    /// What it has earned in the round on the stage.
    pub gained: i32,
    /// The host says whether it was right, since it has no device.
    pub is_on_paper: bool,
    /// A big screen is given the names of those in a team.
    pub members: Vec<String>,
}

impl Match {
    /// Everyone who scores, the leaders first.
    pub fn leaderboard(&self) -> Vec<Score> {
        let Some(contest) = self.contest() else {
            return Vec::new();
        };
        let round = contest.session().round();
        if !round.is_none_or(Round::is_scored) {
            return Vec::new();
        }
        let teams = &self.facts().teams;
        let earned = contest.earned();
        let totals = contest.totals();
        let mut scores = Vec::new();
        for id in teams.playing() {
            let team = &teams.all()[id];
            scores.push(Score {
                id,
                // An older save may have a name from before the limit.
                name: team.name.trim().chars().take(LONGEST_NAME).collect(),
                face: team.face,
                color: team.color,
                members: Vec::new(),
                points: totals.teams.get(&id).copied().unwrap_or(0),
                place: 0,
                gained: earned.teams.get(&id).copied().unwrap_or(0),
                is_on_paper: round.is_none_or(|round| !round.answers().has_team(id)),
            });
        }
        if scores.is_empty() {
            let players = self.players().playing();
            for (id, player) in players.filter(|(id, _)| contest.has_place_for(*id)) {
                scores.push(Score {
                    id,
                    name: player.name.clone(),
                    face: player.face,
                    color: player.color(teams),
                    members: Vec::new(),
                    points: totals.players.get(&id).copied().unwrap_or(0),
                    place: 0,
                    gained: earned.players.get(&id).copied().unwrap_or(0),
                    is_on_paper: false,
                });
            }
        }
        scores.sort_by_key(|score| std::cmp::Reverse(score.points));
        for index in 0..scores.len() {
            let points = scores[index].points;
            scores[index].place = 1 + scores.partition_point(|other| other.points > points);
        }
        scores
    }

    /// The scores that a big screen shows: every team's, or the leading players'.
    pub(super) fn shown_scores(&self) -> Vec<Score> {
        let mut scores = self.leaderboard();
        if self.facts().teams.are_any_playing() {
            return scores;
        }
        let mut most = MOST_GROWN_UPS;
        if !self.facts().show.is_for_grown_ups() {
            // No child who is last is shown, unless all are first.
            let least = scores.last().map_or(0, |last| last.points);
            scores.retain(|score| score.points > least || (score.place == 1 && score.points > 0));
            most = MOST_CHILDREN;
        }
        if self.phase() == Phase::Podium {
            let on_the_steps = scores.partition_point(|score| score.place <= PODIUM_STEPS);
            most = most.max(on_the_steps.min(MOST_NAMED));
        }
        scores.truncate(most);
        scores
    }

    /// The place that a player is told. A child is told only one to be proud of.
    pub(super) fn place_to_tell(&self, own: &Score, leader: &Score) -> Option<usize> {
        let is_a_child_with_no_team =
            !self.facts().show.is_for_grown_ups() && !self.facts().teams.are_any_playing();
        let is_told = if is_a_child_with_no_team {
            own.points > 0 && own.place <= PODIUM_STEPS
        } else {
            leader.points > 0
        };
        is_told.then_some(own.place)
    }

    /// The players in a team or, if it has no devices, the pupils who were dealt to it.
    pub(super) fn members_of(&self, team: TeamId) -> Vec<String> {
        let players = self
            .players()
            .playing()
            .filter(|(_, player)| player.team == Some(team));
        let names = Vec::from_iter(players.map(|(_, player)| player.name.clone()));
        match self.facts().teams.get(team) {
            Some(team) if names.is_empty() => team.member_names(),
            _ => names,
        }
    }
}
