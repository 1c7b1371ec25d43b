//! Children who share a device. Each has a history and sessions of their own; a match is the room's.

use super::names::{clean_name, is_same_name};
use super::{Effect, History, Room, Session, Table};

/// Of a child who is not playing now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Belongings {
    pub history: History,
    pub sessions: Vec<Session>,
}

impl Room {
    /// Empty if none has been given.
    pub fn own_name(&self) -> &str {
        self.name.as_deref().unwrap_or_default()
    }

    /// A name that another child here has means that child.
    pub(super) fn give_name(&mut self, typed: &str) -> Vec<Effect> {
        let name = clean_name(typed).unwrap_or_default();
        if self.known_as(&name).is_some() {
            return self.hand_to(&name);
        }
        self.name = Some(name);
        Vec::new()
    }

    pub(super) fn hand_to(&mut self, typed: &str) -> Vec<Effect> {
        let name = clean_name(typed).unwrap_or_default();
        let name = self.known_as(&name).unwrap_or(name);
        if is_same_name(&name, self.own_name()) {
            return Vec::new();
        }
        let arriving = self.children.remove(&name).unwrap_or_default();
        let own = self
            .sessions
            .extract_if(.., |table, _| *table != Table::Match);
        let leaving = Belongings {
            sessions: own
                .map(|(_, session)| session)
                .filter(Session::is_work)
                .collect(),
            history: std::mem::replace(&mut self.history, arriving.history),
        };
        let sessions = arriving.sessions.into_iter();
        self.sessions
            .extend(sessions.map(|session| (session.table, session)));
        let left = self.name.replace(name).unwrap_or_default();
        if leaving != Belongings::default() {
            self.children.insert(left, leaving);
        }
        vec![Effect::MovedOn]
    }

    fn known_as(&self, name: &str) -> Option<String> {
        self.children
            .keys()
            .find(|other| is_same_name(other, name))
            .cloned()
    }
}
