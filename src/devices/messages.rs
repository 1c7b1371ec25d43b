//! What a device and the host say to each other, through the relay.

use serde::{Deserialize, Serialize};

use crate::jobs::to_message;
use crate::room::{Millis, Notice, Request, SeatId, View};

/// So many requests, each of so many bytes, fit in a message.
pub(super) const MOST_REQUESTS: usize = 8;
const MOST_REQUEST_BYTES: usize = 1_900;
pub(super) const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 16..=64;

pub(super) fn fits(request: &Request) -> bool {
    to_message(request).len() <= MOST_REQUEST_BYTES
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub token: String,
    /// Each with a number that is higher than the last's.
    pub requests: Vec<(u64, Request)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Bulletin {
    /// The number of the last request that the host has taken, and saved.
    pub acknowledged: u64,
    pub notice: Option<Notice>,
    /// By the host's clock, which the view's countdown goes by.
    pub sent_at: Millis,
    pub view: DeviceView,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeviceView {
    /// With the names of a class that nobody has taken yet.
    Door(Vec<String>),
    Waiting(Wait),
    Lobby(Sitting),
    /// With the player's name.
    Playing(String, Box<View>),
    Screen(Box<View>),
    Remote(Box<View>),
}

/// What a device waits for the host to decide.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wait {
    Name,
    Claim,
    Removed,
    /// With the number that the host is to type.
    Pairing(String),
}

/// A player, before the match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sitting {
    pub name: String,
    /// Those that can be chosen, each with its name and colour.
    pub teams: Vec<(SeatId, String, usize)>,
    pub team: Option<SeatId>,
    pub is_collecting: bool,
    pub word: Option<String>,
}

impl DeviceView {
    pub fn view(&self) -> Option<&View> {
        match self {
            Self::Playing(_, view) | Self::Screen(view) | Self::Remote(view) => Some(view),
            Self::Door(_) | Self::Waiting(_) | Self::Lobby(_) => None,
        }
    }
}
