//! Where saves lie in a browser's storage.
//!
//! A tab of the version 1 release may still be open, and would set aside anything newer under its
//! own keys, so version 2 has other keys. An old save is read where it lies until it is changed.
//! It is removed only after all of it has been written again, so no failure part-way loses it.

use std::collections::{BTreeMap, BTreeSet};

use super::migrate::{MOVED, old_name, upgrade};
use super::names;

const OLD: &str = "parlour.";
const NEW: &str = "parlour.v2.";
const SET_ASIDE: &str = "set-aside.";

/// What the vault needs of `localStorage`.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    /// If there is no room, the key keeps its value.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Yes,
    /// Some of the recently replaced things had to go.
    ByMakingRoom,
    No,
}

/// A save that is not in use: one that was set aside, or one that an older tab wrote after this
/// release had taken over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spare {
    pub key: String,
    pub name: String,
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct Vault<'a>(pub &'a dyn KeyValueStore);

/// The save that `key` holds, if it is a key of this version.
pub fn name_at(key: &str) -> Option<&str> {
    key.strip_prefix(NEW)
}

fn new_key(name: &str) -> String {
    format!("{NEW}{name}")
}

fn old_key(name: &str) -> String {
    format!("{OLD}{}", old_name(name))
}

impl Vault<'_> {
    /// The save in this version's form, or as it was found if it cannot be brought to that.
    pub fn get(self, name: &str) -> Option<String> {
        self.0.get(&new_key(name)).or_else(|| self.old_part(name))
    }

    /// What follows `start` in the name of each save that has it.
    pub fn ids(self, start: &str) -> BTreeSet<String> {
        let keys = self.0.keys();
        let names = (keys.iter()).filter_map(|key| name_at(key).or(key.strip_prefix(OLD)));
        let moved = MOVED
            .iter()
            .map(|it| it.0)
            .filter(|name| name.starts_with(start) && self.get(name).is_some());
        let ids = names
            .chain(moved)
            .filter_map(|name| name.strip_prefix(start));
        ids.map(str::to_owned).collect()
    }

    pub fn put(self, name: &str, text: &str) -> Written {
        if self.write(name, text) {
            return Written::Yes;
        }
        let mut cleared = Vec::new();
        for id in self.ids(names::REPLACED) {
            let key = new_key(&format!("{}{id}", names::REPLACED));
            cleared.extend(self.0.get(&key).map(|value| (key.clone(), value)));
            self.0.remove(&key);
            if self.write(name, text) {
                return Written::ByMakingRoom;
            }
        }
        for (key, value) in cleared {
            self.0.set(&key, &value);
        }
        Written::No
    }

    pub fn remove(self, name: &str) -> bool {
        // An older tab's version would otherwise come into use in its place.
        let is_clear = match self.0.get(&old_key(name)) {
            Some(_) if self.lies_at_old_key(name) => self.retire_old_key(name),
            Some(older) if self.old_part(name).is_some() => {
                self.put_aside(old_name(name), &older) && self.retire_old_key(name)
            }
            _ => true,
        };
        self.0.remove(&new_key(name));
        is_clear
    }

    /// Moves a save that cannot be read out of the way. If there is no room, it stays.
    pub fn set_aside(self, name: &str) -> bool {
        let (found, name_there) = match self.0.get(&new_key(name)) {
            Some(text) => (Some(text), name),
            None => (self.0.get(&old_key(name)), old_name(name)),
        };
        found.is_none_or(|text| self.put_aside(name_there, &text) && self.remove(name))
    }

    pub fn spares(self) -> Vec<Spare> {
        let spare = |key: String| {
            let name = key.strip_prefix(OLD).filter(|_| name_at(&key).is_none())?;
            let name = match name.strip_prefix(SET_ASIDE) {
                Some(name) => name.trim_end_matches('+'),
                None => Some(name).filter(|name| self.is_overtaken(name))?,
            };
            let (name, text) = (name.to_owned(), self.0.get(&key)?);
            Some(Spare { key, name, text })
        };
        let mut keys = self.0.keys();
        keys.sort();
        keys.into_iter().filter_map(spare).collect()
    }

    /// The spares as a backup holds them.
    pub fn export_spares(self) -> BTreeMap<String, String> {
        let mut saves = BTreeMap::new();
        for Spare { name, text, .. } in self.spares() {
            let mut place = format!("{SET_ASIDE}{name}");
            while saves.contains_key(&place) {
                place.push('+');
            }
            saves.insert(place, text);
        }
        saves
    }

    pub fn import_spares(self, saves: &BTreeMap<String, String>) {
        for (place, text) in saves {
            if let Some(name) = place.strip_prefix(SET_ASIDE) {
                self.put_aside(name.trim_end_matches('+'), text);
            }
        }
    }

    fn old_part(self, name: &str) -> Option<String> {
        let text = self.0.get(&old_key(name))?;
        match upgrade(old_name(name), &text) {
            Ok(parts) => parts.into_iter().find(|it| it.0 == name).map(|it| it.1),
            Err(_) => (old_name(name) == name).then_some(text),
        }
    }

    fn write(self, name: &str, text: &str) -> bool {
        if !self.lies_at_old_key(name) {
            return self.0.set(&new_key(name), text);
        }
        if !self.move_other_parts(name) {
            return false;
        }
        if self.0.set(&new_key(name), text) {
            self.0.remove(&old_key(name));
            return true;
        }
        // There is no room for two copies, but overwriting a key is one step that cannot half fail.
        old_name(name) == name && self.0.set(&old_key(name), text)
    }

    fn lies_at_old_key(self, name: &str) -> bool {
        self.0.get(&new_key(name)).is_none() && self.old_part(name).is_some()
    }

    fn retire_old_key(self, name: &str) -> bool {
        let is_free = self.move_other_parts(name);
        if is_free {
            self.0.remove(&old_key(name));
        }
        is_free
    }

    /// Makes sure that nothing but `name` depends on its old key.
    fn move_other_parts(self, name: &str) -> bool {
        let text = self.0.get(&old_key(name)).unwrap_or_default();
        let parts = upgrade(old_name(name), &text).unwrap_or_default();
        let mut others = parts.iter().filter(|(other, _)| other != name);
        others.all(|(other, part)| match self.0.get(&new_key(other)) {
            None => self.0.set(&new_key(other), part),
            Some(newer) => newer == *part || self.put_aside(old_name(name), &text),
        })
    }

    /// Whether the old save called `name` differs from a newer one that is used in its place.
    fn is_overtaken(self, name: &str) -> bool {
        let text = self.0.get(&old_key(name)).unwrap_or_default();
        let parts = upgrade(name, &text).unwrap_or_else(|_| vec![(name.to_owned(), text)]);
        (parts.iter()).any(|(name, part)| self.0.get(&new_key(name)).is_some_and(|it| it != *part))
    }

    fn put_aside(self, name: &str, text: &str) -> bool {
        let mut key = format!("{OLD}{SET_ASIDE}{name}");
        while self.0.get(&key).is_some_and(|other| other != text) {
            key.push('+');
        }
        self.0.set(&key, text)
    }
}
