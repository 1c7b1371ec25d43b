//! What each viewer is given of the room. A secret is kept by leaving it out.

use serde::{Deserialize, Serialize};

use super::clock::{Clock, Millis};
use super::command::{Action, Command, RoundId};
use super::crowd::PlayerId;
use super::lobby::{Invitation, LobbyView};
use super::party::SeatId;
use super::results::Recap;
use super::standings::SeatView;
use crate::rounds::{Progress, Shown, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Host,
    Audience,
    Player(PlayerId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The teams, or else the leading players. A player is given only their own.
    pub seats: Vec<SeatView>,
    pub clock: Option<Clock>,
    pub at: Option<RoundId>,
    /// As in the session's plan.
    pub source: String,
    /// How many an undo could take back.
    pub strides: usize,
    pub stage: Stage,
    pub is_on_devices: bool,
    pub invitation: Option<Invitation>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Empty,
    Lobby(LobbyView),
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
    /// How to play is shown, and in a match it is shown in place of the round.
    pub is_introduced: bool,
    pub is_waiting: bool,
    pub is_over: bool,
    pub is_solved: bool,
    /// Now, or in any earlier session. It is a clue, so only the host has it while the round is open.
    pub was_ever_solved: bool,
    pub has_answer: bool,
    pub can_be_marked: bool,
    pub is_answered_aloud: bool,
    /// For the host alone.
    pub answers: Option<AnswerKey>,
    pub is_scored: bool,
    pub has_next: bool,
    /// For a big screen, while everyone plays on a device.
    pub crowd: Option<CrowdView>,
    /// For a player who is there for this round.
    pub own: Option<OwnView>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CrowdView {
    /// In the order that they joined or, where there are too many to name, by colour and headway.
    #[serde(with = "runs")]
    pub players: Vec<Headway>,
    /// The rest waits until the round is over.
    pub right: Option<usize>,
    pub author: Option<String>,
    /// For the host alone, each with how often it was typed.
    pub near_misses: Vec<(String, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Headway {
    /// It is left out where there are too many to read.
    pub name: String,
    pub color: usize,
    /// A hundred for whoever has finished, right or wrong.
    pub percent: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnView {
    pub progress: Progress,
    pub is_author: bool,
    /// Once the round is over.
    pub earned: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerKey {
    pub this: String,
    pub next: Option<String>,
}

/// A screen is sent everyone's headway at each play. Sending like ones once, with their count, keeps
/// that from growing with the square of the players.
mod runs {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Headway;

    pub fn serialize<S: Serializer>(all: &[Headway], serializer: S) -> Result<S::Ok, S::Error> {
        let runs = all.chunk_by(PartialEq::eq).map(|run| (&run[0], run.len()));
        Vec::from_iter(runs).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Vec<Headway>, D::Error> {
        let runs = Vec::<(Headway, u16)>::deserialize(deserializer)?.into_iter();
        Ok(runs
            .flat_map(|(headway, count)| vec![headway; count.into()])
            .collect())
    }
}

/// What the one main button, or a clicker, does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    Pass(SeatId),
    Begin,
    Reveal,
    NextRound,
    Finish,
}

impl RoundView {
    /// By this player, on a device, and otherwise by anyone.
    pub fn is_won(&self) -> bool {
        self.is_scored
            && self
                .own
                .map_or(self.is_solved, |own| own.progress.is_right())
    }
}

impl View {
    pub fn round(&self) -> Option<&RoundView> {
        match &self.stage {
            Stage::Round(round) => Some(round),
            Stage::Empty | Stage::Lobby(_) | Stage::End(_) => None,
        }
    }

    pub fn is_for_keeps(&self) -> bool {
        self.at.is_some_and(|at| at.table.is_for_keeps())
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
        match self.round()? {
            round if round.is_waiting => Some(Onward::Begin),
            round if !round.is_over && round.has_answer => Some(Onward::Reveal),
            round if round.has_next => Some(Onward::NextRound),
            round => round.is_scored.then_some(Onward::Finish),
        }
    }

    pub fn command(&self, onward: Onward) -> Option<Command> {
        let at = self.at?;
        Some(match onward {
            Onward::Pass(seat) => Command::InRound(at, Action::Pass(seat)),
            Onward::Begin => Command::InRound(at, Action::Begin),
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
