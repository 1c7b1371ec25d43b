//! What each viewer is given of the room. A secret is kept by leaving it out.

use serde::{Deserialize, Serialize};

use super::Room;
use super::clock::{Clock, Millis};
use super::command::{Action, Command, RoundId, Table};
use super::history::History;
use super::party::{LONGEST_NAME, Party, SeatId};
use super::results::Recap;
use super::round::Round;
use super::session::Session;
use crate::rounds::{Shown, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Host,
    Audience,
    Seat(SeatId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Those that are playing.
    pub seats: Vec<SeatView>,
    pub clock: Option<Clock>,
    pub at: Option<RoundId>,
    /// As in the session's plan.
    pub source: String,
    /// How many an undo could take back.
    pub strides: usize,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct SeatView {
    pub id: SeatId,
    /// If it is empty, the seat goes by its number.
    pub name: String,
    pub color: usize,
    pub points: i32,
    /// From 1. Seats that tie share a place.
    pub place: usize,
    /// It has won the round on the stage.
    pub is_right: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Empty,
    Round(RoundView),
    End(Recap),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundView {
    pub shown: Shown,
    pub way: Way,
    pub turn: Option<SeatId>,
    pub worth: i32,
    pub is_doubled: bool,
    pub is_over: bool,
    pub is_solved: bool,
    /// Now, or in any earlier session. It is a clue, so only the host has it while the round is open.
    pub was_ever_solved: bool,
    pub has_answer: bool,
    pub can_be_marked: bool,
    pub is_answered_aloud: bool,
    /// For the host alone.
    pub answers: Option<AnswerKey>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerKey {
    pub this: String,
    pub next: Option<String>,
}

/// What the one main button, or a clicker, does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    Pass(SeatId),
    Reveal,
    NextRound,
    Finish,
}

impl Room {
    /// Of the session at `table`. With no table, it has only the teams.
    pub fn view(&self, table: Option<Table>, viewer: Viewer) -> View {
        let session = table.and_then(|table| self.sessions.get(&table));
        let (party, round) = (self.party(table), session.and_then(Session::round));
        View {
            seats: match table.is_none_or(Table::has_teams) {
                true => seats(party, &self.totals(table), round),
                false => Vec::new(),
            },
            clock: party
                .clock
                .filter(|_| round.is_some() && table.is_some_and(Table::is_timed)),
            at: session.map(Session::at),
            source: session
                .map(|session| session.plan.source.clone())
                .unwrap_or_default(),
            strides: session.map_or(0, |session| session.strides.len()),
            stage: match (session, round) {
                (Some(session), Some(round)) => {
                    Stage::Round(round_view(session, round, party, &self.history, viewer))
                }
                (Some(session), None) => Stage::End(session.recap(party)),
                (None, _) => Stage::Empty,
            },
        }
    }
}

fn seats(party: &Party, totals: &[i32], round: Option<&Round>) -> Vec<SeatView> {
    let playing = party.playing();
    let mut ranking = Vec::from_iter(playing.iter().map(|&seat| totals[seat]));
    ranking.sort_unstable_by(|first, second| second.cmp(first));
    let seat = |id: SeatId| SeatView {
        id,
        // An older save may have a name from before the limit.
        name: party.seats[id]
            .name
            .trim()
            .chars()
            .take(LONGEST_NAME)
            .collect(),
        color: party.seats[id].color,
        points: totals[id],
        place: 1 + ranking.partition_point(|other| *other > totals[id]),
        is_right: round.is_some_and(|round| round.is_over() && round.is_right(id)),
    };
    playing.into_iter().map(seat).collect()
}

fn round_view(
    session: &Session,
    round: &Round,
    party: &Party,
    history: &History,
    viewer: Viewer,
) -> RoundView {
    let owner = match viewer {
        Viewer::Seat(seat) if round.has_own_attempts() => Some(seat),
        _ => None,
    };
    let multiplier = session.multiplier(session.index);
    let is_solved = round.is_over() && round.is_solved(party.is_solo());
    let was_solved_before = (viewer == Viewer::Host || round.is_over())
        && history.of(&round.question().key()).right > 0;
    RoundView {
        shown: round.attempt(owner).shown(round.is_over()),
        way: round.way(),
        turn: session.turn(party),
        worth: round.worth(owner) * multiplier,
        is_doubled: multiplier > 1,
        is_over: round.is_over(),
        is_solved,
        was_ever_solved: is_solved || was_solved_before,
        has_answer: round.question().has_answer(),
        can_be_marked: round.can_be_marked(),
        is_answered_aloud: round.question().is_answered_aloud(),
        answers: (viewer == Viewer::Host).then(|| AnswerKey {
            this: round.attempt(None).answer(),
            next: (session.rounds.get(session.index + 1)).map(|next| next.question().answer()),
        }),
    }
}

impl View {
    pub fn round(&self) -> Option<&RoundView> {
        match &self.stage {
            Stage::Round(round) => Some(round),
            Stage::Empty | Stage::End(_) => None,
        }
    }

    pub fn seat(&self, id: SeatId) -> Option<&SeatView> {
        self.seats.iter().find(|seat| seat.id == id)
    }

    /// The leaders first.
    pub fn standings(&self) -> Vec<SeatView> {
        let mut standings = self.seats.clone();
        standings.sort_by_key(|seat| seat.place);
        standings
    }

    /// `None` for a tie.
    pub fn winner(&self) -> Option<&SeatView> {
        let mut leaders = self.seats.iter().filter(|seat| seat.place == 1);
        leaders.next().filter(|_| leaders.next().is_none())
    }

    pub fn onward(&self, now: Millis) -> Option<Onward> {
        let is_time_up = self.clock.is_some_and(|clock| clock.left(now) == 0);
        let timed_out = self.round()?.turn.filter(|_| is_time_up);
        timed_out.map(Onward::Pass).or(self.step())
    }

    /// What comes next, whatever the clock says.
    pub fn step(&self) -> Option<Onward> {
        let (round, at) = (self.round()?, self.at?);
        Some(match at.index + 1 < at.count {
            _ if !round.is_over && round.has_answer => Onward::Reveal,
            true => Onward::NextRound,
            false => Onward::Finish,
        })
    }

    pub fn command(&self, onward: Onward) -> Option<Command> {
        let at = self.at?;
        Some(match onward {
            Onward::Pass(seat) => Command::InRound(at, Action::Pass(seat)),
            Onward::Reveal => Command::InRound(at, Action::Reveal),
            Onward::NextRound | Onward::Finish => Command::GoTo(at, at.index + 1),
        })
    }

    /// Passes over the round on the stage, played or not.
    pub fn skip(&self) -> Option<Command> {
        self.command(Onward::NextRound)
    }

    pub fn back(&self) -> Option<Command> {
        Some(Command::GoTo(self.at?, self.at?.index.checked_sub(1)?))
    }

    pub fn act(&self, action: Action) -> Option<Command> {
        Some(Command::InRound(self.at?, action))
    }

    pub fn undo(&self) -> Option<Command> {
        Some(Command::Undo(self.at?, self.strides)).filter(|_| self.strides > 0)
    }
}
