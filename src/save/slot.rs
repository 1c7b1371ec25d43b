//! One tab's view of one save, which other tabs may change too.

use super::envelope::{SaveError, Stored, read};
use super::vault::{Vault, Written};

#[derive(Debug, PartialEq, Eq)]
pub enum News<T> {
    Changed(T),
    Removed,
    /// It has been set aside, if there was room.
    Unreadable(SaveError),
}

#[derive(Clone, Debug)]
pub struct Slot {
    name: String,
    /// What this tab last read or wrote.
    seen: Option<String>,
    /// An unreadable save is in the way, and must not be written over.
    is_blocked: bool,
}

impl Slot {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            seen: None,
            is_blocked: false,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn is_empty(&self) -> bool {
        self.seen.is_none() || self.is_blocked
    }

    /// What has happened to the save since this tab last saw it. Ask before each write.
    pub fn news<T: Stored>(&mut self, vault: Vault) -> Option<News<T>> {
        let found = vault.get(&self.name);
        if found == self.seen {
            return None;
        }
        (self.seen, self.is_blocked) = (found, false);
        Some(match self.seen.as_deref().map(read) {
            None => News::Removed,
            Some(Ok(value)) => News::Changed(value),
            Some(Err(cause)) => {
                self.unblock(vault);
                News::Unreadable(cause)
            }
        })
    }

    pub fn write(&mut self, vault: Vault, text: String) -> Written {
        if self.is_blocked && !self.unblock(vault) {
            return Written::No;
        } else if self.seen.as_ref() == Some(&text) {
            return Written::Yes;
        }
        let written = vault.put(&self.name, &text);
        if written != Written::No {
            self.seen = Some(text);
        }
        written
    }

    fn unblock(&mut self, vault: Vault) -> bool {
        self.is_blocked = !vault.set_aside(&self.name);
        if !self.is_blocked {
            self.seen = None;
        }
        !self.is_blocked
    }
}
