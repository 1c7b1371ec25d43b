//! A match's teams.

use std::ops::RangeInclusive;

use super::avatar::{Avatar, FACES, least_used_face};
use super::refusal::Refusal;
use crate::session::TeamId;
use crate::text::names::{LONGEST_NAME, is_same_name};

pub const TEAM_COUNTS: RangeInclusive<usize> = 2..=8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    /// If the name is blank, the team goes by its number.
    pub name: String,
    pub face: usize,
    /// The colour counts from 0, and no two teams that are playing share one.
    pub color: usize,
    pub is_playing: bool,
    /// The pupils who were dealt to it.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// The pupil's id, which version 3 did not keep.
    pub pupil: String,
    /// It is empty while the classes are sealed.
    pub name: String,
}

/// A team's id is its index. One that leaves keeps its place, so that it can come back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Teams(Vec<Team>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TeamChange {
    /// The last teams leave, or those that left come back, or new ones join.
    SetCount(usize),
    /// A team that left comes back, or else a new one joins.
    Join(Option<TeamId>),
    Leave(TeamId),
    Rename(TeamId, String),
    /// Gives a team the next face and the next colour that no other has.
    ChangeFace(TeamId),
    /// Shares these pupils out among the teams, in this order.
    Deal(Vec<Member>),
}

impl From<(String, String)> for Member {
    fn from((pupil, name): (String, String)) -> Self {
        Self { pupil, name }
    }
}

impl Team {
    pub fn member_names(&self) -> Vec<String> {
        let names = self.members.iter().map(|member| member.name.clone());
        names.filter(|name| !name.is_empty()).collect()
    }

    pub fn avatar(&self) -> Avatar {
        Avatar {
            name: self.name.clone(),
            face: self.face,
            color: self.color,
        }
    }
}

impl Teams {
    /// Gives `None` if a team has a colour that there is not.
    pub fn of(teams: Vec<Team>) -> Option<Self> {
        let has_colors = teams.iter().all(|team| team.color < *TEAM_COUNTS.end());
        has_colors.then_some(Self(teams))
    }

    pub fn all(&self) -> &[Team] {
        &self.0
    }

    pub fn get(&self, id: TeamId) -> Option<&Team> {
        self.0.get(id)
    }

    pub fn playing(&self) -> Vec<TeamId> {
        Vec::from_iter((0..self.0.len()).filter(|&id| self.is_playing(id)))
    }

    pub fn is_playing(&self, id: TeamId) -> bool {
        self.get(id).is_some_and(|team| team.is_playing)
    }

    pub fn are_any_playing(&self) -> bool {
        self.0.iter().any(|team| team.is_playing)
    }

    /// The team that a pupil was dealt to.
    pub fn team_of(&self, name: &str) -> Option<TeamId> {
        let has_name = |team: &Team| team.members.iter().any(|member| member.name == name);
        let mut teams = self.0.iter();
        teams.position(|team| team.is_playing && has_name(team))
    }

    pub fn can_join(&self) -> bool {
        self.playing().len() < *TEAM_COUNTS.end()
    }

    pub fn can_leave(&self) -> bool {
        self.playing().len() > *TEAM_COUNTS.start()
    }

    /// These teams, with any that are needed to make the two that play at one screen.
    pub fn at_least_two(&self) -> Self {
        let mut teams = self.clone();
        teams.set_count(teams.playing().len().max(*TEAM_COUNTS.start()));
        teams
    }

    pub(super) fn change(&mut self, change: TeamChange) -> Result<(), Refusal> {
        let exists = |id: TeamId| id < self.0.len();
        match change {
            TeamChange::SetCount(count) if count == 0 || TEAM_COUNTS.contains(&count) => {
                let members = Vec::from_iter(self.0.iter().flat_map(|team| team.members.clone()));
                self.set_count(count);
                self.deal(members);
            }
            TeamChange::Join(None) if self.can_join() => self.join(None),
            TeamChange::Join(Some(id)) if self.can_join() && exists(id) && !self.is_playing(id) => {
                self.join(Some(id));
            }
            TeamChange::Leave(id) if self.can_leave() && self.is_playing(id) => {
                self.0[id].is_playing = false;
            }
            TeamChange::Rename(id, name) if exists(id) => {
                self.0[id].name = name.chars().take(LONGEST_NAME).collect();
            }
            TeamChange::ChangeFace(id) if exists(id) => {
                let Team { face, color, .. } = self.0[id];
                self.0[id].face = self.free_face(face % FACES + 1);
                self.0[id].color = self.free_color(color + 1).unwrap_or(color);
            }
            TeamChange::Deal(members) => self.deal(members),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub(super) fn forget(&mut self, pupils: &[String]) {
        let is_forgotten = |name: &str| pupils.iter().any(|pupil| is_same_name(pupil, name));
        for team in &mut self.0 {
            team.members.retain(|member| !is_forgotten(&member.name));
            let mut words = team.name.split(|letter: char| !letter.is_alphanumeric());
            if is_forgotten(&team.name) || words.any(is_forgotten) {
                team.name.clear();
            }
        }
    }

    pub(super) fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.0.iter_mut().flat_map(|team| &mut team.members)
    }

    pub(super) fn deal(&mut self, members: Vec<Member>) {
        for team in &mut self.0 {
            team.members.clear();
        }
        for (member, id) in members.into_iter().zip(self.playing().into_iter().cycle()) {
            self.0[id].members.push(member);
        }
    }

    fn set_count(&mut self, count: usize) {
        for id in self.playing().into_iter().skip(count) {
            self.0[id].is_playing = false;
        }
        while self.playing().len() < count && self.can_join() {
            self.join(self.0.iter().position(|team| !team.is_playing));
        }
    }

    fn free_face(&self, start: usize) -> usize {
        least_used_face(start, self.0.iter().map(|team| team.face))
    }

    /// The first colour from `start` on that no team in play has.
    fn free_color(&self, start: usize) -> Option<usize> {
        let count = *TEAM_COUNTS.end();
        let is_taken = |color: usize| {
            self.0
                .iter()
                .any(|team| team.is_playing && team.color == color)
        };
        (start..start + count)
            .map(|color| color % count)
            .find(|color| !is_taken(*color))
    }

    fn join(&mut self, returning: Option<TeamId>) {
        let own = returning.map_or(0, |id| self.0[id].color);
        let color = self.free_color(own).unwrap_or(0);
        match returning {
            Some(id) => {
                self.0[id].color = color;
                self.0[id].is_playing = true;
            }
            None => self.0.push(Team {
                name: String::new(),
                face: self.free_face(0),
                color,
                is_playing: true,
                members: Vec::new(),
            }),
        }
    }
}
