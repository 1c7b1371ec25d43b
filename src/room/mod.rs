//! The room: one state machine under every game. It takes commands, and gives each viewer a view.
//!
//! A *seat* is a team's place, and a *player* is on a device. A *round* is a question and the attempts at it. A *session* is rounds
//! in order, with an end. Each *table* has at most one session, which waits while others are played.

mod children;
mod clock;
mod command;
mod crowd;
mod deal;
mod forgetting;
mod gathering;
mod grading;
mod guests;
mod history;
mod lobby;
mod matches;
pub mod names;
mod party;
mod plan;
mod results;
mod round;
mod session;
mod standings;
mod stars;
mod today;
mod view;
mod viewing;

use std::collections::BTreeMap;

use crate::rounds::{Attempt, Played, Refused};

pub use children::Belongings;
pub use clock::{Clock, Countdown, Millis, TURN_SECONDS};
pub use command::{Action, Actor, Command, Cue, Effect, PartyChange, RoundId, Table};
pub use crowd::{Crowd, Deed, PlayerId};
pub use deal::{Library, MOST_ROUNDS};
pub use gathering::{Gathering, Guest, MOST_PLAYERS, Standing, Submission};
pub use grading::Grading;
pub use guests::{Decision, Notice, Request};
pub use history::{History, Tally};
pub use lobby::{Invitation, LobbyView};
pub use matches::CannotDeal;
pub use party::{LONGEST_NAME, Party, Seat, SeatId, TEAM_COUNTS};
pub use plan::{Format, MOST_ROUNDS_EACH, Plan, ROUNDS_ON_DEVICES};
pub use results::{Recap, csv_file, results_csv};
pub use round::{Event, HINT_COST, ROUND_POINTS, Round};
pub use session::{Session, Stride, StrideKind};
pub use standings::SeatView;
pub use stars::{Field, Stars};
pub use view::{AnswerKey, CrowdView, Headway, Onward, OwnView, RoundView, Stage, View, Viewer};
pub use viewing::Views;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// The teams of every session that has none of its own, as a match has.
    pub party: Party,
    pub sessions: BTreeMap<Table, Session>,
    /// Of the sessions that have been put away.
    pub history: History,
    /// The devices that have been invited, while the room is open to them.
    pub gathering: Option<Gathering>,
    /// That of the child who is playing: `None` until it has been asked for, and empty if it was skipped.
    pub name: Option<String>,
    /// The others who share this device, by name.
    pub children: BTreeMap<String, Belongings>,
}

impl Room {
    /// A refused command changes nothing.
    pub fn apply(
        &mut self,
        actor: Actor,
        command: Command,
        now: Millis,
    ) -> Result<Vec<Effect>, Refused> {
        match command {
            Command::InRound(at, action) => self.act(actor, at, action, now),
            _ if actor != Actor::Host => Err(Refused::NotYours),
            Command::GoTo(at, index) => {
                let (session, party) = self.at(at)?;
                session.go_to(index, party)?;
                let is_finale = session.round().is_none() && at.table == Table::Match;
                self.restart_clock(at.table, now);
                let cue = is_finale.then_some(Effect::Cue(Cue::Finale));
                Ok([Effect::MovedOn].into_iter().chain(cue).collect())
            }
            Command::Undo(at, strides) => {
                self.at(at)?.0.undo(strides)?;
                self.pin_turns();
                self.restart_clock(at.table, now);
                Ok(Vec::new())
            }
            Command::PlayMissed(at) => {
                let (session, party) = self.at(at)?;
                let missed = session.of_missed(party).ok_or(Refused::NotNow)?;
                Ok(self.begin(missed, now))
            }
            Command::End(at) => {
                self.at(at)?;
                if let Some(gathering) =
                    self.gathering.as_mut().filter(|_| at.table == Table::Match)
                {
                    gathering.is_in_lobby = true;
                }
                let ended = self.put_away(at.table).map(Effect::put_away);
                Ok(ended.into_iter().chain([Effect::MovedOn]).collect())
            }
            Command::Sign(at, name) => {
                self.at(at)?.0.signature = names::clean_name(&name).ok_or(Refused::NotNow)?;
                Ok(Vec::new())
            }
            Command::Name(name) => Ok(self.give_name(&name)),
            Command::HandTo(name) => Ok(self.hand_to(&name)),
            Command::Beat(level) => {
                self.history
                    .add([(stars::computer_key(level), true)].into_iter(), 1);
                Ok(vec![Effect::Cue(Cue::Finale)])
            }
            Command::Follow(rules) => {
                let sessions = self.sessions.values_mut();
                for session in sessions.filter(|session| !session.table.is_for_keeps()) {
                    session.follow(rules);
                }
                Ok(Vec::new())
            }
            Command::Party(table, change) => self.change_party(table, change, now),
        }
    }

    /// Puts a session on its table, whether it is newly dealt or brought back.
    pub fn begin(&mut self, session: Session, now: Millis) -> Vec<Effect> {
        let table = session.table;
        let last = self.put_away(table).filter(Session::is_work);
        self.bank(&session, -1);
        self.sessions.insert(table, session);
        if let Some(gathering) = self.gathering.as_mut().filter(|_| table == Table::Match) {
            gathering.leave_lobby(now);
        }
        self.seat_players();
        self.pin_turns();
        if let Some(clock) = &mut self.party_mut(Some(table)).clock
            && table.is_timed()
        {
            *clock = Clock::of(clock.seconds);
        }
        self.restart_clock(table, now);
        let last = last.map(Effect::put_away);
        last.into_iter().chain([Effect::MovedOn]).collect()
    }

    /// Slips the host's own question into a session, and goes to it.
    pub fn ask(
        &mut self,
        at: RoundId,
        question: Attempt,
        now: Millis,
    ) -> Result<Vec<Effect>, Refused> {
        let (session, party) = self.at(at)?;
        session.insert(question, party);
        self.restart_clock(at.table, now);
        Ok(vec![Effect::MovedOn])
    }

    /// Those who play at `table`, or with none those who wait for the next game.
    pub fn party(&self, table: Option<Table>) -> &Party {
        self.own_party(table).unwrap_or(&self.party)
    }

    /// The tables whose sessions have been begun and not finished: a match and homework first.
    pub fn under_way(&self) -> impl Iterator<Item = Table> {
        let is_open = |session: &&Session| match session.table {
            Table::Homework(_) => session.signature.is_empty(),
            _ => session.is_work() && session.round().is_some(),
        };
        let mut tables = Vec::from_iter(
            self.sessions
                .values()
                .filter(is_open)
                .map(|session| session.table),
        );
        tables.sort_by_key(|table| !matches!(table, Table::Match | Table::Homework(_)));
        tables.into_iter()
    }

    /// Or a lobby for one.
    pub fn has_match(&self) -> bool {
        self.sessions.contains_key(&Table::Match) || self.gathering.is_some()
    }

    /// By seat.
    pub fn totals(&self, table: Option<Table>) -> Vec<i32> {
        let has_own = self.own_party(table).is_some();
        let counted = self.sessions.values().filter(|session| match has_own {
            true => Some(session.table) == table,
            false => session.party.is_none(),
        });
        self.party(table).totals(counted.flat_map(Session::points))
    }

    /// The teams outside a match, with their totals as points in hand.
    pub fn scores(&self) -> Party {
        self.party.with_points(&self.totals(None))
    }

    /// Makes the teams outside a match, and their totals, those of `scores`.
    pub fn set_scores(&mut self, scores: Party) {
        let none = vec![0; scores.seats.len()];
        self.party = scores.with_points(&none);
        let earned = self.totals(None);
        for (seat, (wanted, earned)) in scores.seats.iter().zip(earned).enumerate() {
            self.party.add(seat, wanted.points.saturating_sub(earned));
        }
        self.pin_turns();
    }

    /// Of every session, past and present.
    pub fn history(&self) -> History {
        let mut history = self.history.clone();
        for session in self.sessions.values() {
            history.add(session.results(&self.party), 1);
        }
        history
    }

    fn act(
        &mut self,
        actor: Actor,
        at: RoundId,
        action: Action,
        now: Millis,
    ) -> Result<Vec<Effect>, Refused> {
        let (session, party) = self.at(at)?;
        let was_over = session.round().is_some_and(Round::is_over);
        let given_name = action.own_name().map(str::to_owned);
        let was_waiting = session.is_waiting();
        let is_tick = matches!(action, Action::Mark(_, true));
        let (played, is_new_go) = session.act(actor, action, party)?;
        let round = session.round().ok_or(Refused::NotNow)?;
        let cue = match played {
            _ if is_tick => Some(Cue::Solved),
            _ if actor != Actor::Host => round.is_over().then_some(Cue::Solved),
            Some(Played::Hit | Played::Onward) if round.is_over() => Some(Cue::Solved),
            Some(Played::Hit | Played::Onward) => Some(Cue::Hit),
            Some(Played::Miss) => Some(Cue::Miss),
            Some(Played::Help | Played::Automatic) | None => None,
        };
        if is_new_go || was_waiting || round.is_over() != was_over {
            self.restart_clock(at.table, now);
        }
        if self.name.is_none() && self.children.is_empty() && played == Some(Played::Hit) {
            self.name = given_name.and_then(|name| names::clean_name(&name));
        }
        Ok(Vec::from_iter(cue.map(Effect::Cue)))
    }

    fn change_party(
        &mut self,
        table: Option<Table>,
        change: PartyChange,
        now: Millis,
    ) -> Result<Vec<Effect>, Refused> {
        let is_match = self.own_party(table).is_some();
        let session = table.and_then(|table| self.sessions.get(&table));
        let is_on_devices = session.is_some_and(|session| session.players.is_some());
        match change {
            // The teams of a match on devices are those of its lobby.
            PartyChange::SetCount(_) | PartyChange::Join(_) | PartyChange::Leave(_)
                if is_on_devices =>
            {
                Err(Refused::NotNow)
            }
            PartyChange::SetCount(0) | PartyChange::ClearScores if is_match => Err(Refused::NotNow),
            PartyChange::ClearScores => {
                let before = self.scores();
                if before.seats.iter().all(|seat| seat.points == 0) {
                    return Err(Refused::NotNow);
                }
                self.set_scores(before.with_points(&vec![0; before.seats.len()]));
                Ok(vec![Effect::ScoresCleared(before)])
            }
            change => {
                let turn = |room: &Self| room.sessions.get(&table?)?.turn(&room.party);
                let before = turn(self);
                self.party_mut(table).change(change, now)?;
                self.pin_turns();
                if let Some(table) = table.filter(|_| turn(self) != before) {
                    self.restart_clock(table, now);
                }
                Ok(Vec::new())
            }
        }
    }

    /// The session that a command names, if it is still at that round.
    fn at(&mut self, at: RoundId) -> Result<(&mut Session, &Party), Refused> {
        let session = self.sessions.get_mut(&at.table);
        let session = session.filter(|session| session.at() == at);
        Ok((session.ok_or(Refused::NotNow)?, &self.party))
    }

    fn own_party(&self, table: Option<Table>) -> Option<&Party> {
        self.sessions.get(&table?)?.party.as_ref()
    }

    fn party_mut(&mut self, table: Option<Table>) -> &mut Party {
        let session = table.and_then(|table| self.sessions.get_mut(&table));
        let own = session.and_then(|session| session.party.as_mut());
        own.unwrap_or(&mut self.party)
    }

    pub(crate) fn put_away(&mut self, table: Table) -> Option<Session> {
        let session = self.sessions.remove(&table)?;
        self.bank(&session, 1);
        Some(session)
    }

    /// What a session earned outlasts it. With a `sign` of -1 it is handed back to the session.
    fn bank(&mut self, session: &Session, sign: i32) {
        self.history.add(session.results(&self.party), sign);
        for (seat, points) in session.points().filter(|_| session.party.is_none()) {
            self.party.add(seat, sign * points);
        }
    }

    /// Hands on each turn that an absent team holds, so that no later arrival can move it.
    fn pin_turns(&mut self) {
        for session in self.sessions.values_mut() {
            let party = session.party.as_ref().unwrap_or(&self.party);
            session.turn = party.seat_from(session.turn).unwrap_or(0);
        }
    }

    fn restart_clock(&mut self, table: Table, now: Millis) {
        let session = self
            .sessions
            .get(&table)
            .filter(|session| !session.is_waiting());
        let round = session.and_then(Session::round);
        let is_turn = round.is_some_and(|round| !round.is_over());
        if let Some(clock) = &mut self.party_mut(Some(table)).clock
            && table.is_timed()
        {
            clock.reset(is_turn, now);
        }
    }
}
