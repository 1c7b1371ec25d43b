//! The devices that have come to the room, and what it is about to play.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::clock::Millis;
use super::crowd::PlayerId;
use super::names::skeleton;
use super::party::{Party, SeatId};
use super::plan::{Format, Plan};

pub const MOST_PLAYERS: usize = 300;
/// With those who were removed, screens and the like.
pub(super) const MOST_GUESTS: usize = 1_000;
const IDLE_MILLISECONDS: Millis = 12 * 60 * 60 * 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gathering {
    pub code: String,
    /// What the relay knows this room's host by.
    pub secret: String,
    /// Where phones reach the relay.
    pub address: String,
    /// That of the first guest. The others follow on, and no other gathering has them.
    pub first_id: PlayerId,
    pub guests: Vec<Guest>,
    pub is_locked: bool,
    /// The lobby is on the match's stage.
    pub is_in_lobby: bool,
    pub plan: Plan,
    /// With none playing, everyone plays alone.
    pub teams: Party,
    /// The names of the plan's class, for pupils to tap.
    pub roster: Vec<String>,
    pub last_used: Millis,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guest {
    /// The device's own secret, which is all that says who it is.
    pub token: String,
    /// Of the last request that was taken from it.
    pub serial: u64,
    pub standing: Standing,
    pub name: String,
    pub team: Option<SeatId>,
    pub word: Option<Submission>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    AtTheDoor,
    Playing,
    /// Its name may be rude, and waits for the host.
    Held,
    Removed,
    /// It asks for this player's seat, as a replacement device.
    Claiming(PlayerId),
    Screen,
    /// It shows a number, which the host types to make it the remote.
    Pairing,
    Remote,
}

/// A word or phrase for the others to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub text: String,
    /// It may be rude, and is not played until the host allows it.
    pub is_held: bool,
}

impl Gathering {
    pub fn new(code: String, secret: String, now: Millis) -> Self {
        Self {
            first_id: code.parse::<usize>().unwrap_or(0) * MOST_GUESTS,
            code,
            secret,
            address: String::new(),
            guests: Vec::new(),
            is_locked: false,
            is_in_lobby: true,
            plan: Plan::default(),
            teams: Party::default(),
            roster: Vec::new(),
            last_used: now,
        }
    }

    pub fn guests(&self) -> impl Iterator<Item = (PlayerId, &Guest)> {
        (self.first_id..).zip(&self.guests)
    }

    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Guest)> {
        self.guests()
            .filter(|(_, guest)| guest.standing == Standing::Playing)
    }

    pub fn guest(&self, id: PlayerId) -> Option<&Guest> {
        self.guests.get(id.checked_sub(self.first_id)?)
    }

    pub fn with_token(&self, token: &str) -> Option<(PlayerId, &Guest)> {
        self.guests().find(|(_, guest)| guest.token == token)
    }

    pub fn untaken_names(&self) -> Vec<String> {
        let untaken = self
            .roster
            .iter()
            .filter(|name| self.namesake(name).is_none());
        untaken.cloned().collect()
    }

    /// How many names, words and claims wait for the host.
    pub fn waiting(&self) -> usize {
        let waits = |guest: &&Guest| match guest.standing {
            Standing::Playing => guest.word.as_ref().is_some_and(|word| word.is_held),
            standing => matches!(standing, Standing::Held | Standing::Claiming(_)),
        };
        self.guests.iter().filter(waits).count()
    }

    pub fn is_collecting(&self) -> bool {
        self.is_in_lobby && self.plan.format == Format::Stump
    }

    /// The words that can be played, each with its author.
    pub fn words(&self) -> impl Iterator<Item = (PlayerId, &str)> {
        self.players().filter_map(|(id, guest)| {
            Some((id, &*guest.word.as_ref().filter(|word| !word.is_held)?.text))
        })
    }

    /// Whether it was left open so long ago that its guests have gone home.
    pub fn is_idle(&self, now: Millis) -> bool {
        now.saturating_sub(self.last_used) > IDLE_MILLISECONDS
    }

    /// No device can choose its number, since it does not know the secret.
    pub fn pairing_number(&self, guest: &Guest) -> String {
        let hash = BuildHasherDefault::<DefaultHasher>::default();
        format!(
            "{:06}",
            hash.hash_one((&self.secret, &guest.token)) % 1_000_000
        )
    }

    /// The words that were sent in have been dealt, or are no longer wanted.
    pub(super) fn leave_lobby(&mut self, now: Millis) {
        if self.is_collecting() {
            for guest in &mut self.guests {
                guest.word = None;
            }
        }
        (self.is_in_lobby, self.last_used) = (false, now);
    }

    pub(super) fn guest_mut(&mut self, id: PlayerId) -> Option<&mut Guest> {
        self.guests.get_mut(id.checked_sub(self.first_id)?)
    }

    /// Whoever has a name that would be mistaken for this one.
    pub(super) fn namesake(&self, name: &str) -> Option<PlayerId> {
        let wanted = skeleton(name);
        let has_name = |guest: &Guest| {
            matches!(
                guest.standing,
                Standing::Playing | Standing::Held | Standing::Removed
            )
        };
        let found = self
            .guests()
            .find(|(_, guest)| has_name(guest) && skeleton(&guest.name) == wanted);
        found.map(|(id, _)| id)
    }

    /// A team that has no device is left so, once the players have been shared out.
    pub(super) fn smallest_team(&self) -> Option<SeatId> {
        let size = |team: SeatId| {
            self.players()
                .filter(|(_, guest)| guest.team == Some(team))
                .count()
        };
        let is_passed_over = |team: SeatId| {
            !self.is_in_lobby
                && size(team) == 0
                && self.players().count() > self.teams.playing().len()
        };
        self.teams
            .playing()
            .into_iter()
            .min_by_key(|&team| (is_passed_over(team), size(team)))
    }
}
