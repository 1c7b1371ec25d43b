//! A question, what has been done about it, and what that is worth.

use std::collections::BTreeMap;

use super::command::Action;
use super::party::SeatId;
use crate::rounds::{Attempt, HouseRules, Played, Progress, Refused, Way};

/// For each seat that wins a round, whatever its game or length.
pub const ROUND_POINTS: i32 = 10;
pub const HINT_COST: i32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub action: Action,
    /// Whose go it was, or whose own attempt it was made in.
    pub seat: Option<SeatId>,
    pub is_own: bool,
}

/// Only the question, the way and the events are facts. The rest follows from replaying them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    question: Attempt,
    way: Way,
    /// Each with whether it was automatic.
    events: Vec<(Event, bool)>,
    /// Each seat's own, and under `None` the one on the stage.
    attempts: BTreeMap<Option<SeatId>, Attempt>,
    /// The seat whose go solved the attempt on the stage.
    solver: Option<SeatId>,
    marks: BTreeMap<Option<SeatId>, bool>,
    is_revealed: bool,
    was_solved_before_restart: bool,
}

impl Round {
    pub fn new(question: Attempt, way: Option<Way>) -> Self {
        Self {
            way: way.unwrap_or(question.usual_way()),
            question,
            events: Vec::new(),
            attempts: BTreeMap::new(),
            solver: None,
            marks: BTreeMap::new(),
            is_revealed: false,
            was_solved_before_restart: false,
        }
    }

    /// An event that can no longer happen, as after an undo or a change of the rules, is dropped.
    pub fn replayed(question: Attempt, way: Way, events: impl IntoIterator<Item = Event>) -> Self {
        let mut round = Self::new(question, Some(way));
        for event in events {
            _ = round.record(event);
        }
        round
    }

    pub fn question(&self) -> &Attempt {
        &self.question
    }

    pub fn way(&self) -> Way {
        self.way
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().map(|(event, _)| event)
    }

    /// A seat's own attempt, or with `None` the one on the stage.
    pub fn attempt(&self, seat: Option<SeatId>) -> &Attempt {
        self.attempts.get(&seat).unwrap_or(&self.question)
    }

    pub fn has_own_attempts(&self) -> bool {
        self.way == Way::AllAtOnce
    }

    /// Whether a person has done anything in it.
    pub fn is_played(&self) -> bool {
        self.events.iter().any(|(_, is_automatic)| !is_automatic)
    }

    pub fn is_over(&self) -> bool {
        self.is_revealed || self.attempt(None).progress() != Progress::Open
    }

    /// The seat that had the first go.
    pub fn starter(&self) -> Option<SeatId> {
        self.events()
            .next()?
            .seat
            .filter(|_| self.way == Way::InTurns)
    }

    /// In turns, a tick would only give away a word that the board can judge by itself.
    pub fn can_be_marked(&self) -> bool {
        self.is_over() || self.way == Way::AllAtOnce || self.question.is_answered_aloud()
    }

    pub fn is_right(&self, seat: SeatId) -> bool {
        let by_play =
            || self.solver == Some(seat) || self.attempt(Some(seat)).progress().is_right();
        self.marks.get(&Some(seat)).copied().unwrap_or_else(by_play)
    }

    /// Whether anybody got it. What is answered aloud with no teams is got unless the host says not.
    pub fn is_solved(&self, is_solo: bool) -> bool {
        let is_got = |(owner, attempt): (&Option<SeatId>, &Attempt)| {
            attempt.progress() == Progress::Right
                && !self.marks.contains_key(&owner.or(self.solver))
        };
        let is_taken_as_got = is_solo && self.question.is_answered_aloud() && self.marks.is_empty();
        self.was_solved_before_restart
            || self.marks.values().any(|is_right| *is_right)
            || self.attempts.iter().any(is_got)
            || (self.is_revealed && is_taken_as_got)
    }

    /// To `seat`, or with `None` to whoever is right on the stage.
    pub fn worth(&self, seat: Option<SeatId>) -> i32 {
        let own = seat.map_or(0, |seat| self.attempt(Some(seat)).helps());
        let helps = i32::try_from(self.attempt(None).helps() + own).unwrap_or(i32::MAX);
        (ROUND_POINTS - helps.saturating_mul(HINT_COST)).max(1)
    }

    /// Nothing is paid while it is open, so that no score gives away who has found the answer.
    pub fn points(&self) -> impl Iterator<Item = (SeatId, i32)> {
        let tried = self
            .attempts
            .keys()
            .chain(self.marks.keys())
            .chain([&self.solver]);
        let mut seats = Vec::from_iter(tried.flatten().copied());
        seats.sort_unstable();
        seats.dedup();
        seats.retain(|&seat| self.is_over() && self.is_right(seat));
        seats.into_iter().map(|seat| (seat, self.worth(Some(seat))))
    }

    /// Gives what the event's play came to, if it had one.
    pub(super) fn record(&mut self, event: Event) -> Result<Option<Played>, Refused> {
        let mut played = None;
        match &event.action {
            Action::Play(play) if !self.is_over() => {
                let owner = event.seat.filter(|_| event.is_own);
                let mut attempt = self.attempt(owner).clone();
                if attempt.progress() != Progress::Open {
                    return Err(Refused::NotNow);
                }
                played = Some(attempt.play(play)?);
                if !event.is_own && attempt.progress().is_right() {
                    self.solver = event.seat;
                }
                self.attempts.insert(owner, attempt);
            }
            Action::Pass(seat) if !self.is_over() && event.seat == Some(*seat) => {}
            Action::Reveal if !self.is_over() => self.is_revealed = true,
            Action::Mark(seat, is_right)
                if self.can_be_marked() && self.marks.get(seat) != Some(is_right) =>
            {
                self.marks.insert(*seat, *is_right);
                self.is_revealed = true;
            }
            Action::Restart if self.is_revealed || !self.attempts.is_empty() => {
                self.was_solved_before_restart = self.is_solved(false);
                (self.solver, self.is_revealed) = (None, false);
                self.attempts.clear();
                self.marks.clear();
            }
            _ => return Err(Refused::NotNow),
        }
        self.events.push((event, played == Some(Played::Automatic)));
        Ok(played)
    }

    /// Takes back the last thing done on the stage, and whatever the computer did after it.
    pub(super) fn take_back(&mut self) {
        let mut events = std::mem::take(&mut self.events);
        let is_stride = |(event, is_automatic): &(Event, bool)| !event.is_own && !is_automatic;
        let last = events.iter().rposition(is_stride).unwrap_or(events.len());
        let later = events.split_off(last);
        let own = later.into_iter().filter(|(event, _)| event.is_own);
        let kept = events.into_iter().chain(own).map(|(event, _)| event);
        *self = Self::replayed(self.question.clone(), self.way, kept);
    }

    pub(super) fn follow(&mut self, rules: HouseRules) {
        if self.events.is_empty() {
            self.question.follow(rules);
        }
    }
}
