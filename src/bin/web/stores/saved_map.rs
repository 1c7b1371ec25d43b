//! Values by id. Each is a save of its own, so that tabs cannot erase each other's.

use std::collections::BTreeMap;
use std::ops::Deref;

use leptos::prelude::*;
use parlour::save::slot::{News, Slot};
use parlour::save::{self, Stored};

use super::lasting::lasting;
use super::storage::Storage;
use crate::platform::storage::VAULT;

pub struct SavedMap<T> {
    /// What each save's name starts with.
    start: &'static str,
    values: RwSignal<BTreeMap<String, T>>,
    slots: StoredValue<BTreeMap<String, Slot>>,
    storage: Storage,
}

impl<T> Clone for SavedMap<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for SavedMap<T> {}

impl<T: Stored + Send + Sync + 'static> SavedMap<T> {
    /// `on_displaced` is given an unsaved value that another tab's has taken the place of.
    pub fn load(
        start: &'static str,
        on_displaced: impl Fn(String, T) + Send + Sync + 'static,
    ) -> Self {
        let map = Self {
            start,
            values: lasting(BTreeMap::new()),
            slots: StoredValue::default(),
            storage: expect_context(),
        };
        let catch_up = move || {
            let mut ids = VAULT.ids(start);
            ids.extend(map.slots.read_value().keys().cloned());
            for id in ids {
                let was_saved = untrack(|| map.is_saved(&id));
                match map.catch_up(&id) {
                    Some(ours) if !was_saved => on_displaced(id, ours),
                    _ if !was_saved => map.save(&id),
                    _ => {}
                }
            }
        };
        catch_up();
        map.storage.follow(start, catch_up);
        map
    }

    pub fn read(self) -> impl Deref<Target = BTreeMap<String, T>> {
        self.values.read()
    }

    pub fn is_saved(self, id: &str) -> bool {
        !self.storage.is_unsaved(&self.name(id))
    }

    /// Returns the newest version that any tab had under `id`.
    pub fn put(self, id: &str, value: T) -> Option<T> {
        self.catch_up(id);
        let old = self.values.write().insert(id.to_owned(), value);
        self.save(id);
        old
    }

    pub fn remove(self, id: &str) -> Option<T> {
        self.catch_up(id);
        VAULT.remove(&self.name(id));
        self.slots.write_value().remove(id);
        self.storage.mark(&self.name(id), true);
        self.values.write().remove(id)
    }

    /// Returns this tab's value, if another tab's took its place.
    fn catch_up(self, id: &str) -> Option<T> {
        let ours = match self.with_slot(id, |slot| self.storage.news(slot))? {
            News::Changed(newer) => self.values.write().insert(id.to_owned(), newer),
            News::Removed => self.values.write().remove(id),
            News::Unreadable(_) => {
                self.save(id);
                return None;
            }
        };
        self.storage.mark(&self.name(id), true);
        ours
    }

    fn save(self, id: &str) {
        if let Some(content) = self.values.read_untracked().get(id).map(save::write) {
            self.with_slot(id, |slot| self.storage.write(slot, content));
        }
    }

    fn with_slot<R>(self, id: &str, action: impl FnOnce(&mut Slot) -> R) -> R {
        let mut slots = self.slots.write_value();
        action(
            slots
                .entry(id.to_owned())
                .or_insert_with(|| Slot::new(&self.name(id))),
        )
    }

    fn name(self, id: &str) -> String {
        format!("{}{id}", self.start)
    }
}
