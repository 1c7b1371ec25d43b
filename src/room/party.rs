//! The teams, and their clock.

use std::ops::RangeInclusive;

use super::clock::{Clock, Millis};
use super::command::PartyChange;
use crate::rounds::Refused;

pub const TEAM_COUNTS: RangeInclusive<usize> = 2..=8;
/// In characters.
pub const LONGEST_NAME: usize = 24;

/// An index of [`Party::seats`], which only ever grows.
pub type SeatId = usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// If it is blank, the seat goes by its number.
    pub name: String,
    /// From 0, and unlike that of any other team that is playing.
    pub color: usize,
    pub is_playing: bool,
    /// Points in hand: corrections, and what earlier sessions paid. The rest follow from the rounds.
    pub points: i32,
    /// The pupils who were dealt to it.
    pub members: Vec<String>,
}

/// With no seat playing, the room plays as one and nothing is scored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Party {
    pub seats: Vec<Seat>,
    pub clock: Option<Clock>,
}

impl Party {
    pub fn playing(&self) -> Vec<SeatId> {
        Vec::from_iter((0..self.seats.len()).filter(|&seat| self.is_playing(seat)))
    }

    pub fn is_playing(&self, seat: SeatId) -> bool {
        self.seats.get(seat).is_some_and(|seat| seat.is_playing)
    }

    pub fn is_solo(&self) -> bool {
        self.seat_from(0).is_none()
    }

    /// `seat` if it is playing, or else the next that is.
    pub fn seat_from(&self, seat: SeatId) -> Option<SeatId> {
        let mut round_the_table = (seat..self.seats.len()).chain(0..self.seats.len());
        round_the_table.find(|&seat| self.is_playing(seat))
    }

    pub fn seat_after(&self, seat: SeatId) -> SeatId {
        self.seat_from(seat.saturating_add(1)).unwrap_or(0)
    }

    pub fn team_of(&self, name: &str) -> Option<SeatId> {
        let has_name = |seat: &SeatId| {
            self.seats[*seat]
                .members
                .iter()
                .any(|member| member == name)
        };
        self.playing().into_iter().find(has_name)
    }

    /// With no points, and with the two teams that a match needs.
    pub fn for_match(&self) -> Self {
        let mut teams = self.afresh();
        teams.set_count(teams.playing().len().max(*TEAM_COUNTS.start()));
        teams
    }

    pub fn can_join(&self) -> bool {
        self.playing().len() < *TEAM_COUNTS.end()
    }

    pub fn can_leave(&self) -> bool {
        self.playing().len() > *TEAM_COUNTS.start()
    }

    /// Whether it holds names or points.
    pub fn is_work(&self) -> bool {
        let mut seats = self.seats.iter();
        seats.any(|seat| seat.points != 0 || !seat.name.is_empty())
    }

    /// The teams as they start a match: in the same seats, with no points, and a clock at rest.
    pub fn afresh(&self) -> Self {
        Self {
            clock: self.clock.map(|clock| Clock::of(clock.seconds)),
            ..self.with_points(&vec![0; self.seats.len()])
        }
    }

    pub fn change(&mut self, change: PartyChange, now: Millis) -> Result<(), Refused> {
        let exists = |seat: SeatId| seat < self.seats.len();
        match change {
            PartyChange::SetCount(count) if count == 0 || TEAM_COUNTS.contains(&count) => {
                let members =
                    Vec::from_iter(self.seats.iter().flat_map(|seat| seat.members.clone()));
                self.set_count(count);
                self.deal(members);
            }
            PartyChange::Join(None) if self.can_join() => self.join(None),
            PartyChange::Join(Some(seat))
                if self.can_join() && exists(seat) && !self.is_playing(seat) =>
            {
                self.join(Some(seat));
            }
            PartyChange::Leave(seat) if self.can_leave() && self.is_playing(seat) => {
                self.seats[seat].is_playing = false;
            }
            PartyChange::Rename(seat, name) if exists(seat) => {
                self.seats[seat].name = name.chars().take(LONGEST_NAME).collect();
            }
            PartyChange::Deal(names) => self.deal(names),
            PartyChange::Correct(seat, points) if exists(seat) => self.add(seat, points),
            PartyChange::SetCountdown(seconds) => self.clock = seconds.map(Clock::of),
            PartyChange::ToggleClock => self.clock.as_mut().ok_or(Refused::NotNow)?.toggle(now),
            _ => return Err(Refused::NotNow),
        }
        Ok(())
    }

    pub fn set_count(&mut self, count: usize) {
        for seat in self.playing().into_iter().skip(count) {
            self.seats[seat].is_playing = false;
        }
        while self.playing().len() < count && self.can_join() {
            self.join(self.seats.iter().position(|seat| !seat.is_playing));
        }
    }

    pub fn add(&mut self, seat: SeatId, points: i32) {
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.points = seat.points.saturating_add(points);
        }
    }

    /// By seat, the points in hand and those `earned`.
    pub fn totals(&self, earned: impl Iterator<Item = (SeatId, i32)>) -> Vec<i32> {
        let mut totals = Vec::from_iter(self.seats.iter().map(|seat| seat.points));
        for (seat, points) in earned {
            if let Some(total) = totals.get_mut(seat) {
                *total = total.saturating_add(points);
            }
        }
        totals
    }

    pub(super) fn with_points(&self, points: &[i32]) -> Self {
        let seats = self.seats.iter().cloned().zip(points);
        Self {
            seats: seats
                .map(|(seat, &points)| Seat { points, ..seat })
                .collect(),
            clock: self.clock,
        }
    }

    fn deal(&mut self, names: Vec<String>) {
        for seat in &mut self.seats {
            seat.members.clear();
        }
        for (name, seat) in names.into_iter().zip(self.playing().into_iter().cycle()) {
            self.seats[seat].members.push(name);
        }
    }

    fn join(&mut self, returning: Option<SeatId>) {
        let taken = Vec::from_iter(
            self.playing()
                .into_iter()
                .map(|seat| self.seats[seat].color),
        );
        let own = returning.map(|seat| self.seats[seat].color);
        let mut colors = own.into_iter().chain(0..*TEAM_COUNTS.end());
        let color = colors.find(|color| !taken.contains(color)).unwrap_or(0);
        match returning {
            Some(seat) => (self.seats[seat].color, self.seats[seat].is_playing) = (color, true),
            None => self.seats.push(Seat {
                name: String::new(),
                color,
                is_playing: true,
                points: 0,
                members: Vec::new(),
            }),
        }
    }
}
