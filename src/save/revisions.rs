//! One tab's account of a store that other tabs share.
//!
//! A save lies under `name@revision`. A write adds a key and deletes the one that it was made from,
//! so it needs no look first, and can never erase what another tab wrote. Where two tabs built on
//! one revision, both keys are found: the newer is used, and the other goes to Recently replaced.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::envelope::SaveError;
use super::value::Save;
use super::{migrate, names};
use crate::room::Millis;
use crate::work::replaced::Replaced;
use crate::work::{IntoParts, Part};

/// Changes that are stored together, or not at all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub put: BTreeMap<String, String>,
    pub delete: BTreeSet<String>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.put.is_empty() && self.delete.is_empty()
    }

    pub fn followed_by(mut self, later: Self) -> Self {
        later.apply_to(&mut self.put);
        self.delete.extend(later.delete);
        self
    }

    /// As a store does, given as its texts by key.
    pub fn apply_to(&self, store: &mut BTreeMap<String, String>) {
        store.extend(self.put.clone());
        store.retain(|key, _| !self.delete.contains(key));
    }
}

/// What a look at the store has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "only a few exist at a time")]
pub enum Update {
    Changed(Save),
    Removed(String),
    /// Some work has gone to Recently replaced, in favour of newer work.
    Overtaken,
    /// Work that could not be read before is now in Recently replaced.
    Recovered,
    SetAside(SaveError),
}

#[derive(Clone, Debug)]
pub struct Revisions {
    /// Tells this tab's revisions from any other's.
    tab: u32,
    /// The key that this tab last read or wrote, by the save's name.
    in_use: BTreeMap<String, String>,
    unsaved: Batch,
    set_aside: BTreeMap<String, String>,
    /// What the names of the reports that have been asked for start with.
    asked_for: BTreeSet<String>,
}

impl Revisions {
    pub fn new(tab: u32, unsaved: Batch) -> Self {
        Self {
            tab,
            in_use: BTreeMap::new(),
            unsaved,
            set_aside: BTreeMap::new(),
            asked_for: BTreeSet::new(),
        }
    }

    pub fn write(&mut self, name: &str, text: String, now: Millis) {
        // A clock that was set back must not make new work look old.
        let last = self.in_use.get(name).map_or(0, |key| time_of(key));
        let key = key(name, now.max(last.saturating_add(1)), self.tab.into());
        self.remove(name);
        self.unsaved.put.insert(key.clone(), text);
        self.in_use.insert(name.to_owned(), key);
    }

    pub fn remove(&mut self, name: &str) {
        self.set_aside.remove(name);
        if let Some(key) = self.in_use.remove(name) {
            self.delete(key);
        }
    }

    /// From now on, a look reads the reports whose ids start so. Says whether that is news.
    pub fn ask_for_reports(&mut self, start: &str) -> bool {
        self.asked_for.insert(format!("{}{start}", names::REPORT))
    }

    pub fn unsaved(&self) -> &Batch {
        &self.unsaved
    }

    /// `batch` was [`Self::unsaved`] at some time, and has now been stored.
    pub fn confirm(&mut self, batch: &Batch) {
        self.unsaved
            .put
            .retain(|key, _| !batch.put.contains_key(key));
        self.unsaved
            .delete
            .retain(|key| !batch.delete.contains(key));
    }

    /// The saves that could not be read, as they were found, for a backup.
    pub fn set_aside(&self) -> &BTreeMap<String, String> {
        &self.set_aside
    }

    /// Keeps a text that cannot be read, unless it is kept already.
    pub fn put_aside(&mut self, name: &str, text: &str, now: Millis) {
        let mut place = format!("{}{}", names::SET_ASIDE, original_name(name));
        while self
            .set_aside
            .get(&place)
            .is_some_and(|other| other != text)
        {
            place.push('+');
        }
        self.write(&place, text.to_owned(), now);
        self.set_aside.insert(place, text.to_owned());
    }

    /// Keeps a backup's set-aside save, and offers it at once if it can be read.
    pub fn adopt(&mut self, name: &str, text: &str, now: Millis) -> Vec<Update> {
        match parts_in(original_name(name), text) {
            Ok(parts) => self.recover(&key(name, now, 0), parts, now),
            Err(_) => {
                self.put_aside(name, text, now);
                Vec::new()
            }
        }
    }

    /// Of all the store's `keys`, those whose texts [`Self::catch_up`] needs.
    pub fn wanted(&self, keys: &[String]) -> Vec<String> {
        let keys = self.once_saved(keys);
        let changed = by_name(&keys)
            .into_iter()
            .filter(|(name, keys)| !self.knows(name, keys));
        changed.flat_map(|(_, keys)| keys).cloned().collect()
    }

    /// Takes in what the store holds. Nothing may have been confirmed since `keys` were read.
    pub fn catch_up(
        &mut self,
        keys: &[String],
        mut texts: BTreeMap<String, String>,
        now: Millis,
    ) -> Vec<Update> {
        for key in self.wanted(keys) {
            texts.extend(
                self.unsaved
                    .put
                    .get(&key)
                    .map(|text| (key.clone(), text.clone())),
            );
        }
        let keys = self.once_saved(keys);
        let stored = by_name(&keys);
        let gone = self
            .in_use
            .extract_if(.., |name, _| !stored.contains_key(&**name));
        let mut updates = Vec::from_iter(gone.map(|(name, _)| Update::Removed(name)));
        self.set_aside
            .retain(|name, _| stored.contains_key(&**name));
        let mut unreadable = Vec::new();
        for (name, keys) in stored {
            if self.knows(name, &keys) {
                continue;
            }
            self.in_use.remove(name);
            let mut in_use: Option<Save> = None;
            for (key, text) in keys
                .into_iter()
                .rev()
                .filter_map(|key| Some((key, texts.get(key)?)))
            {
                if name.starts_with(names::SET_ASIDE) {
                    updates.extend(self.look_at_set_aside(key, text, now, &mut unreadable));
                    continue;
                }
                match (Save::read(name, text), &in_use) {
                    (Ok(save), None) => {
                        self.in_use.insert(name.to_owned(), key.clone());
                        in_use = Some(save);
                    }
                    (Ok(older), Some(newer)) => {
                        updates.extend(self.overtake(key, older, newer, now))
                    }
                    (Err(cause), _) => {
                        unreadable.push((key, text));
                        updates.push(Update::SetAside(cause));
                    }
                }
            }
            updates.extend(in_use.map(Update::Changed));
        }
        for (key, text) in unreadable {
            self.delete(key.clone());
            self.put_aside(name_in(key), text, now);
        }
        updates
    }

    fn look_at_set_aside<'a>(
        &mut self,
        key: &'a String,
        text: &'a String,
        now: Millis,
        unreadable: &mut Vec<(&'a String, &'a String)>,
    ) -> Vec<Update> {
        let name = name_in(key);
        if let Ok(parts) = parts_in(original_name(name), text) {
            self.delete(key.clone());
            return self.recover(key, parts, now);
        } else if self.in_use.contains_key(name) {
            unreadable.push((key, text));
        } else {
            self.in_use.insert(name.to_owned(), key.clone());
            self.set_aside.insert(name.to_owned(), text.clone());
        }
        Vec::new()
    }

    fn overtake(&mut self, key: &str, older: Save, newer: &Save, now: Millis) -> Vec<Update> {
        self.delete(key.to_owned());
        let (mut parts, kept) = (older.into_parts(), newer.clone().into_parts());
        parts.retain(|part| !kept.contains(part));
        let mut updates = self.keep(key, parts, now);
        updates.extend((!updates.is_empty()).then_some(Update::Overtaken));
        updates
    }

    fn recover(&mut self, key: &str, parts: Vec<Part>, now: Millis) -> Vec<Update> {
        let mut updates = self.keep(key, parts, now);
        updates.extend((!updates.is_empty()).then_some(Update::Recovered));
        updates
    }

    /// The entries' ids come from `key`, so that two tabs that both do this make them once.
    fn keep(&mut self, key: &str, parts: Vec<Part>, time: Millis) -> Vec<Update> {
        let entry = |(index, part): (usize, Part)| {
            let save = Save::Replaced(format!("{key}-{index}"), Replaced { time, part });
            let (name, text) = save.write();
            self.write(&name, text, time);
            Update::Changed(save)
        };
        parts.into_iter().enumerate().map(entry).collect()
    }

    fn delete(&mut self, key: String) {
        self.unsaved.put.remove(&key);
        self.unsaved.delete.insert(key);
    }

    /// The keys that a store with `keys` would have, were all of this tab's work in it.
    fn once_saved(&self, keys: &[String]) -> Vec<String> {
        let all = keys.iter().chain(self.unsaved.put.keys());
        all.filter(|key| !self.unsaved.delete.contains(*key))
            .cloned()
            .collect()
    }

    /// Or has no wish to know.
    fn knows(&self, name: &str, keys: &[&String]) -> bool {
        let is_asked_for = || self.asked_for.iter().any(|start| name.starts_with(start));
        match self.in_use.get(name) {
            Some(key) => keys == [key],
            None => name.starts_with(names::REPORT) && !is_asked_for(),
        }
    }
}

/// Of two keys of one name, the later sorts last.
pub(super) fn key(name: &str, time: Millis, maker: u64) -> String {
    format!("{name}@{time:015}-{maker}")
}

fn name_in(key: &str) -> &str {
    key.rsplit_once('@').map_or(key, |(name, _)| name)
}

fn time_of(key: &str) -> Millis {
    let revision = key.rsplit('@').next().unwrap_or_default();
    let time = revision.split('-').next().unwrap_or_default();
    time.parse().unwrap_or(0)
}

fn original_name(name: &str) -> &str {
    name.trim_start_matches(names::SET_ASIDE)
        .trim_end_matches('+')
}

/// Each save's keys, the oldest first.
fn by_name(keys: &[String]) -> BTreeMap<&str, Vec<&String>> {
    let mut names: BTreeMap<&str, Vec<&String>> = BTreeMap::new();
    for key in BTreeSet::from_iter(keys) {
        names.entry(name_in(key)).or_default().push(key);
    }
    names
}

/// The work in a save of any version.
fn parts_in(name: &str, text: &str) -> Result<Vec<Part>, SaveError> {
    let current = Save::read(name, text).map(Save::into_parts);
    current.or_else(|_| migrate::parts_in(name, text))
}
