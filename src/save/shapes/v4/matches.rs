use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::session::{Session, SessionHead};
use crate::save::shapes::v3::{Clock, History, Plan, Submission};

/// Backups and Recently replaced hold a match in this shape, which has no place for a room.
#[derive(Serialize, Deserialize)]
pub struct Match {
    pub plan: Plan,
    pub teams: Vec<Team>,
    pub clock: Option<Clock>,
    pub show: Show,
    pub players: Players,
    pub contest: Option<Contest<Session>>,
    pub past: History,
    pub last_used: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Contest<S> {
    pub session: S,
    pub corrections: BTreeMap<usize, i32>,
    pub is_filed: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Show {
    pub age: Age,
    pub prompt: usize,
    pub beat: Beat,
    pub since: u64,
    pub is_paused: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Age {
    FirstWords,
    Pictures,
    School,
    GrownUps,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Beat {
    Answer,
    WhoWroteIt,
    Author,
    Winners,
    Misses,
    Standings,
    Third,
    Second,
    First,
    Everyone,
}

#[derive(Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    pub face: usize,
    pub color: usize,
    pub is_playing: bool,
    pub members: Vec<String>,
    /// These are the members' ids, in the same order, if they are known.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pupils: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Players {
    pub all: BTreeMap<usize, Player>,
    pub next_id: usize,
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub face: usize,
    pub team: Option<usize>,
    pub is_removed: bool,
    pub word: Option<Submission>,
}

#[derive(Serialize, Deserialize)]
pub struct MatchHead {
    pub clock: Option<Clock>,
    pub show: Show,
    pub contest: Option<Contest<SessionHead>>,
    pub room: Option<Room>,
    pub shows_lobby: bool,
    pub last_used: u64,
}

/// Only the match in the store has a room. Its guests are in pieces of their own.
#[derive(Serialize, Deserialize)]
pub struct Room {
    pub code: String,
    pub secret: String,
    pub address: String,
    pub ticket: String,
    pub is_locked: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Guest {
    pub token: String,
    pub serial: u64,
    pub role: Role,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Player(usize),
    Held(String),
    TurnedAway,
    Claiming(usize),
    Screen,
    Pairing,
    Remote,
}
