//! What a viewer is given of a session. A secret is kept by leaving it out.

use serde::{Deserialize, Serialize};

use super::command::{Action, Command, PlayerId, RoundId, TeamId};
use crate::rounds::{Progress, Shown, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Host,
    Audience,
    Player(PlayerId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub at: Option<RoundId>,
    /// How many steps there are, if the last can be undone.
    pub undo_steps: Option<usize>,
    pub is_final: bool,
    pub stage: Stage,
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
    pub turn: Option<TeamId>,
    /// How to play is shown. While the round waits, it is shown in its place.
    pub is_introduced: bool,
    pub is_waiting: bool,
    pub is_over: bool,
    pub is_solved: bool,
    pub has_answer: bool,
    pub can_be_marked: bool,
    pub is_answered_aloud: bool,
    /// Guesses are made on the stage, and not on devices.
    pub is_on_stage: bool,
    /// The teams with no device play on the stage once the others have finished.
    pub has_teams_waiting: bool,
    /// Only the host is given the answers.
    pub answers: Option<AnswerKey>,
    pub is_scored: bool,
    pub has_next: bool,
    /// A player who is there for this round is given their own part in it.
    pub own: Option<OwnView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnView {
    /// In a test it stays open, so that it gives no mark away.
    pub progress: Progress,
    pub is_author: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnswerKey {
    pub this: String,
    pub next: Option<String>,
}

/// The answers, by what became of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recap {
    pub solved: Vec<String>,
    pub missed: Vec<String>,
}

/// What the one main button, or a clicker, does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextAction {
    Begin,
    Cover,
    CloseDevices,
    Reveal,
    NextRound,
    Finish,
}

impl RoundView {
    /// Whether this player has won it on a device, or else whether anybody has.
    pub fn is_won(&self) -> bool {
        let is_right = match self.own {
            Some(own) => own.progress.is_right(),
            None => self.is_solved,
        };
        self.is_scored && is_right
    }
}

impl View {
    pub fn round(&self) -> Option<&RoundView> {
        match &self.stage {
            Stage::Round(round) => Some(round),
            Stage::Empty | Stage::End(_) => None,
        }
    }

    pub fn recap(&self) -> Option<&Recap> {
        match &self.stage {
            Stage::End(recap) => Some(recap),
            Stage::Empty | Stage::Round(_) => None,
        }
    }

    pub fn is_in_a_test(&self) -> bool {
        self.round().is_some_and(|round| round.shown.is_in_a_test())
    }

    pub fn next_action(&self) -> Option<NextAction> {
        match self.round()? {
            round if round.is_waiting => Some(NextAction::Begin),
            round if round.shown.cover().is_some() => Some(NextAction::Cover),
            round if round.has_teams_waiting => Some(NextAction::CloseDevices),
            round if !round.is_over && round.has_answer => Some(NextAction::Reveal),
            round if round.has_next => Some(NextAction::NextRound),
            round => round.is_scored.then_some(NextAction::Finish),
        }
    }

    /// Whether going on would give up a question for good, which no stray key may do.
    pub fn would_forfeit(&self) -> bool {
        let is_on_stage = self.round().is_some_and(|round| round.is_on_stage);
        self.is_final && is_on_stage && self.next_action() == Some(NextAction::Reveal)
    }

    /// The command that carries out [`Self::next_action`].
    pub fn next(&self) -> Option<Command> {
        match self.next_action()? {
            NextAction::Begin => self.act(Action::Begin),
            NextAction::Cover => self.act(Action::Play(self.round()?.shown.cover()?)),
            NextAction::CloseDevices => self.act(Action::CloseDevices),
            NextAction::Reveal => self.act(Action::Reveal),
            NextAction::NextRound | NextAction::Finish => self.skip(),
        }
    }

    /// Passes over the round on the stage, played or not.
    pub fn skip(&self) -> Option<Command> {
        Some(Command::GoTo(self.at?, self.at?.index + 1))
    }

    pub fn back(&self) -> Option<Command> {
        Some(Command::GoTo(self.at?, self.at?.index.checked_sub(1)?))
    }

    pub fn act(&self, action: Action) -> Option<Command> {
        Some(Command::InRound(self.at?, action))
    }

    pub fn undo(&self) -> Option<Command> {
        Some(Command::Undo(self.at?, self.undo_steps?))
    }
}
