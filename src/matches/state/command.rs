//! What can be asked of a match, and what it asks of the page in return.

use std::collections::BTreeSet;

use super::Match;
use crate::matches::decisions::Decision;
use crate::matches::request::{Control, FromDevice};
use crate::matches::teams::{Member, TeamChange};
use crate::packs::Age;
use crate::rounds::Attempt;
use crate::session::{self, Cue, Plan, PlayerId, Session, TeamId};

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Command {
    /// Puts away the rounds, if there are any, and goes to the set-up with this plan.
    SetUp(Plan),
    /// Changes the plan in the set-up.
    Plan(Plan),
    #[from]
    Teams(TeamChange),
    /// Chooses who the match is for, which also sets or takes away the countdown.
    Age(Age),
    /// Picks the prompt of Stump the room by this number.
    Prompt(usize),
    /// Sets the countdown for a turn, in seconds.
    Countdown(Option<u32>),
    /// Starts the rounds that [`Match::deal`] gave.
    Start(Box<Session>),
    /// Plays the host's own question next. With no rounds under way, it starts a match of that one.
    Ask(Attempt),
    #[from]
    Control(Control),
    /// Adds these points to a team's.
    Correct(TeamId, i32),
    /// Puts away the rounds. The room stays open.
    End,
    /// Carries on with a match that was put away, in the room that is open now.
    BringBack(Box<Match>),

    /// Shows the lobby. A room that is closed opens with this code and secret.
    Invite {
        code: String,
        secret: String,
    },
    LeaveLobby,
    CloseRoom,
    #[from]
    Decide(Decision),
    FromDevice(FromDevice),
    /// These players' devices are connected, so they take part in the round on the stage.
    CountIn(BTreeSet<PlayerId>),

    /// Ends a round on devices whose time is up, or moves on a show that runs by itself.
    CheckClock,
    /// Closes a match that has been left for hours. Every other command does that first.
    CheckIdle,
    /// Takes these pupils, of the class with this id, out of everything that names them.
    Forget(String, Vec<String>),
    /// Gives the teams' members the names that their class's list has now.
    FollowRoll(Vec<Member>),
    /// The list with the first id now has the second.
    FollowList(String, String),
    /// The report of the rounds with this id has been deleted, and must not be filed again.
    StopFiling(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Cue(Cue),
    /// Another round has taken the stage.
    MovedOn,
    /// This match belongs in Recently replaced. It has no room.
    PutAway(Box<Match>),
    /// The match that was put away had been left for hours, so nobody needs telling.
    Expired,
    /// The devices are to be told that the room has closed.
    RoomClosed,
    /// [`Match::results`] may have changed, and a class keeps them.
    FileResults,
}

impl From<session::Command> for Command {
    fn from(command: session::Command) -> Self {
        Self::Control(Control::Session(command))
    }
}
