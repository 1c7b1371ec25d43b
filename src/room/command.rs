//! What can be asked of the room, by whom, and what it asks of the page in return.

use serde::{Deserialize, Serialize};

use super::crowd::PlayerId;
use super::party::{Party, SeatId};
use super::session::Session;
use crate::chess::engine::Level;
use crate::rounds::lesson::LessonPlay;
use crate::rounds::{HouseRules, Play, Subject};
use crate::translate::{Game, Mode};

/// Where a session is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Table {
    Match,
    /// That of any game of words that has no table of its own.
    Words(Subject),
    Challenge(Game),
    Practice(Game, Mode),
    Puzzles,
    /// With the assignment's id.
    Homework(u32),
    Lesson(Game),
    /// Its plan's source is its date.
    Today,
}

impl Table {
    pub const HANGMAN: Self = Self::Words(Subject::Hangman);

    /// Where a game is played by itself.
    pub fn of(subject: Subject) -> Self {
        match subject {
            Subject::Phrase(game) => Self::Challenge(game),
            Subject::Puzzle => Self::Puzzles,
            words => Self::Words(words),
        }
    }

    pub fn is_timed(self) -> bool {
        matches!(self, Self::Match | Self::Words(_) | Self::Challenge(_))
    }

    pub fn has_teams(self) -> bool {
        !matches!(
            self,
            Self::Practice(..) | Self::Homework(_) | Self::Lesson(_) | Self::Today
        )
    }

    /// Whether what is done there counts, so that it cannot be undone, played over or made easier.
    pub fn is_for_keeps(self) -> bool {
        matches!(self, Self::Homework(_) | Self::Today)
    }

    pub fn is_homework(self) -> bool {
        matches!(self, Self::Homework(_))
    }
}

/// The round that a command is for, which makes a late or repeated command harmless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundId {
    pub table: Table,
    pub session: u32,
    /// From 0. It is `count` at the session's end.
    pub index: usize,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Actor {
    Host,
    /// From a device of their own.
    Player(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    InRound(RoundId, Action),
    /// To the round with this index, or past the last to the end.
    GoTo(RoundId, usize),
    /// Takes back the last stride, if there are still this many.
    Undo(RoundId, usize),
    PlayMissed(RoundId),
    End(RoundId),
    /// Puts a name to homework.
    Sign(RoundId, String),
    /// Applies to the rounds that nobody has played on.
    Follow(HouseRules),
    Party(Option<Table>, PartyChange),
    /// Names the child who is playing. An empty name skips the question.
    Name(String),
    /// Gives the device to the child with this name, who may be new.
    HandTo(String),
    /// The child has won against the computer.
    Beat(Level),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Play(Play),
    /// This seat's go passes to the next, at no cost.
    Pass(SeatId),
    /// How to play has been read. Any other action says so too.
    Begin,
    Reveal,
    /// The host says whether a seat, or a room with no teams, was right. That shows the answer.
    Mark(Option<SeatId>, bool),
    /// The host takes a near miss as right, for every player who typed it.
    Accept(String),
    Restart,
}

impl Action {
    /// A name that is given in a lesson need not be asked for again.
    pub(super) fn own_name(&self) -> Option<&str> {
        match self {
            Self::Play(Play::Lesson(LessonPlay::Name(name))) => Some(name),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PartyChange {
    /// The last teams leave, or those that left come back, or new ones join.
    SetCount(usize),
    /// A team that left, or else a new one.
    Join(Option<SeatId>),
    Leave(SeatId),
    Rename(SeatId, String),
    /// Shares these pupils out among the teams, in this order.
    Deal(Vec<String>),
    Correct(SeatId, i32),
    ClearScores,
    /// In seconds.
    SetCountdown(Option<u32>),
    ToggleClock,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Cue(Cue),
    /// Another round or session has taken the stage.
    MovedOn,
    /// For Recently replaced, as are the scores.
    PutAway(Box<Session>),
    ScoresCleared(Party),
}

impl Effect {
    pub(super) fn put_away(session: Session) -> Self {
        Self::PutAway(Box::new(session))
    }
}

/// A moment that deserves a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Hit,
    Miss,
    Solved,
    TimeIsUp,
    Finale,
}
