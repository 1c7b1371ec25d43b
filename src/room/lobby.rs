//! What a big screen shows of those who are gathering.

use serde::{Deserialize, Serialize};

use super::gathering::Gathering;
use super::plan::Format;
use super::standings::color_of;

const MOST_NAMED: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub code: String,
    /// Empty while the relay has none that a phone could reach.
    pub address: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LobbyView {
    /// The latest to arrive, each with a colour.
    pub names: Vec<(String, usize)>,
    pub count: usize,
    /// How many have been sent in, while words are being collected.
    pub words: Option<usize>,
    pub is_locked: bool,
}

impl Invitation {
    pub fn link(&self) -> String {
        format!("{}#/join/{}", self.address, self.code)
    }

    /// As little as a guest has to type.
    pub fn short_address(&self) -> &str {
        self.address
            .trim_start_matches("http://")
            .trim_start_matches("https://")
            .trim_end_matches('/')
    }
}

impl Gathering {
    pub(super) fn invitation(&self) -> Invitation {
        Invitation {
            code: self.code.clone(),
            address: self.address.clone(),
        }
    }

    pub(super) fn lobby(&self) -> LobbyView {
        let count = self.players().count();
        let names = self
            .players()
            .skip(count.saturating_sub(MOST_NAMED))
            .map(|(id, guest)| {
                let team = guest.team.and_then(|team| self.teams.seats.get(team));
                (
                    guest.name.clone(),
                    team.map_or(color_of(id), |team| team.color),
                )
            });
        LobbyView {
            names: names.collect(),
            count,
            words: (self.plan.format == Format::Stump).then(|| self.words().count()),
            is_locked: self.is_locked,
        }
    }
}
