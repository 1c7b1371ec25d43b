//! What a viewer is given of a match. A secret is kept by leaving it out.

use serde::{Deserialize, Serialize};

use super::avatar::Avatar;
use super::awards::Award;
use super::clock::Clock;
use super::phase::Phase;
use super::request::Control;
use super::scores::Score;
use super::show::Beat;
use crate::rounds::Way;
use crate::session::{Action, Command, PlayerId, View};
use crate::time::Millis;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchView {
    pub phase: Phase,
    pub beat: Option<Beat>,
    pub next_beat: Option<Beat>,
    /// Only a show that runs by itself can be paused.
    pub is_paused: Option<bool>,
    pub session: View,
    /// A big screen is given the teams, or else the leading players. A player is given only their own.
    pub scores: Vec<Score>,
    pub has_teams: bool,
    pub clock: Option<Clock>,
    pub is_on_devices: bool,
    /// What being right in the round on the stage would earn.
    pub worth: i32,
    pub is_doubled: bool,
    /// What the players were asked to send in.
    pub prompt: Option<String>,
    /// Only a player is given this.
    pub own: Option<OwnPart>,
    /// Only a big screen is given this field and those below it.
    pub invitation: Option<Invitation>,
    pub lobby: Option<LobbyView>,
    pub progress: Vec<PlayerProgress>,
    pub shown: Option<BeatView>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPart {
    /// What the round paid this player, once it is over and its author is known.
    pub earned: Option<i32>,
    pub place: Option<usize>,
    /// Those who might have written the word, while that is being guessed.
    pub suspects: Vec<(PlayerId, Avatar)>,
    pub suspected: Option<PlayerId>,
    pub award: Option<Award>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: String,
    /// The address is empty while the relay has none that a phone could reach.
    pub address: String,
    pub ticket: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyView {
    pub players: Vec<Avatar>,
    pub count: usize,
    /// How many words have been sent in, while they are being collected.
    pub words: Option<usize>,
    pub is_locked: bool,
}

/// How one player is getting on at their device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerProgress {
    pub who: Option<Avatar>,
    /// They have finished, right or wrong.
    pub is_done: bool,
    /// They have saved their snowman.
    pub is_saved: bool,
    /// How far their snowman has melted, in a game that has one.
    pub percent_lost: Option<u8>,
    /// This changes at each go, so that something can move, and says nothing of how the go went.
    pub is_odd_go: bool,
}

/// What one beat shows. Whatever it does not need is left empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BeatView {
    pub answer: String,
    /// The suspects, the authors, or those who got it.
    pub faces: Vec<Avatar>,
    /// How many have guessed, named the author, or got it.
    pub count: usize,
    pub out_of: usize,
    pub wrong_answers: Vec<WrongAnswer>,
    pub awards: Vec<(Avatar, Award)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WrongAnswer {
    pub typed: String,
    pub count: usize,
    pub by: Vec<Avatar>,
}

impl MatchView {
    pub fn score(&self, id: usize) -> Option<&Score> {
        self.scores.iter().find(|score| score.id == id)
    }

    /// The scores, the leaders first.
    pub fn leaderboard(&self) -> Vec<Score> {
        let mut scores = self.scores.clone();
        scores.sort_by_key(|score| score.place);
        scores
    }

    /// There is no winner of a tie.
    pub fn winner(&self) -> Option<&Score> {
        let mut leaders = self.scores.iter().filter(|score| score.place == 1);
        match (leaders.next(), leaders.next()) {
            (Some(only), None) => Some(only),
            _ => None,
        }
    }

    /// Whether the teams write their answers down, so that nothing is typed on the stage.
    pub fn is_on_paper(&self) -> bool {
        let round = self.session.round();
        !self.is_on_devices && round.is_some_and(|round| round.way == Way::AllAtOnce)
    }

    /// The command that passes the turn of a team whose time is up.
    pub fn pass(&self, now: Millis) -> Option<Command> {
        let team = self.session.round()?.turn?;
        if self.clock?.left(now) > 0 {
            return None;
        }
        self.session.act(Action::Pass(team))
    }

    /// What the main button does: it goes through the beats before it goes to the next round.
    pub fn main_action(&self) -> Option<Control> {
        match (self.beat, self.next_beat) {
            (Some(beat), Some(_)) => Some(Control::LeaveBeat(self.session.at?, beat)),
            _ => self.session.next().map(Control::Session),
        }
    }

    /// What a clicker does next.
    pub fn next(&self, now: Millis) -> Option<Control> {
        self.pass(now)
            .map(Control::Session)
            .or_else(|| self.main_action())
    }
}

impl Invitation {
    pub fn link(&self) -> String {
        format!("{}#/join/{}/{}", self.address, self.code, self.ticket)
    }

    /// The least that a guest has to type.
    pub fn short_address(&self) -> &str {
        self.address
            .trim_start_matches("http://")
            .trim_start_matches("https://")
            .trim_end_matches('/')
    }
}
