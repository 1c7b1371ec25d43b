//! Taking pupils out of everything in the room that names them.

use super::names::is_same_name;
use super::{Guest, Party, Room, Session};

impl Room {
    /// `pupils` are of the class with this id. Their namesakes in other classes stay.
    pub fn forget(&mut self, class: &str, pupils: &[String]) {
        self.party.forget(pupils);
        for session in self.sessions.values_mut() {
            session.forget(class, pupils);
        }
        let gathering = self.gathering.as_mut();
        if let Some(gathering) = gathering.filter(|open| [class, ""].contains(&&*open.plan.class)) {
            gathering.teams.forget(pupils);
            gathering.roster.retain(|name| !is_among(name, pupils));
            for guest in &mut gathering.guests {
                if is_among(&guest.name, pupils) {
                    *guest = Guest {
                        token: std::mem::take(&mut guest.token),
                        serial: guest.serial,
                        ..Guest::default()
                    };
                }
            }
        }
    }
}

impl Session {
    pub fn forget(&mut self, class: &str, pupils: &[String]) {
        if self.plan.class != class {
            return;
        }
        if let Some(party) = &mut self.party {
            party.forget(pupils);
        }
        let players = self.players.iter_mut();
        for (player, _) in
            players.flat_map(|all| all.extract_if(.., |_, name| is_among(name, pupils)))
        {
            for round in &mut self.rounds {
                *round = round.without(player);
            }
        }
    }
}

impl Party {
    pub fn forget(&mut self, pupils: &[String]) {
        for seat in &mut self.seats {
            seat.members.retain(|name| !is_among(name, pupils));
        }
    }
}

fn is_among(name: &str, pupils: &[String]) -> bool {
    pupils.iter().any(|pupil| is_same_name(pupil, name))
}
