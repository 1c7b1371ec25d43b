//! A signal that is saved whenever it changes, and that follows other tabs.

use std::ops::Deref;

use leptos::prelude::*;
use parlour::save::slot::{News, Slot};
use parlour::save::{self, Stored};
use parlour::work::Holder;

use super::lasting::lasting;
use super::replaced::ReplacedStore;
use super::storage::Storage;
use crate::wording::shell as text;

pub struct Saved<T> {
    name: &'static str,
    value: RwSignal<T>,
    slot: StoredValue<Slot>,
    storage: Storage,
    replaced: ReplacedStore,
}

impl<T> Clone for Saved<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Saved<T> {}

impl<T: Stored + Holder + PartialEq + Send + Sync + 'static> Saved<T> {
    pub fn load(name: &'static str, fresh: impl FnOnce() -> T) -> Self {
        let (storage, mut slot) = (expect_context::<Storage>(), Slot::new(name));
        let value = match storage.news(&mut slot) {
            Some(News::Changed(value)) => value,
            _ => fresh(),
        };
        let saved = Self {
            name,
            value: lasting(value),
            slot: StoredValue::new(slot),
            storage,
            replaced: expect_context(),
        };
        storage.follow(name, move || {
            saved.catch_up();
            if storage.is_unsaved(name) {
                saved.save();
            }
        });
        saved
    }

    pub fn read(self) -> impl Deref<Target = T> {
        self.value.read()
    }

    /// Changes the newest version that any tab has, and saves it.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        self.catch_up();
        let result = change(&mut self.value.write());
        self.save();
        result
    }

    pub fn set(self, value: T) {
        if *self.value.read_untracked() != value {
            self.update(|it| *it = value);
        }
    }

    /// For a value that chance chose, and that a reload must not choose again.
    pub fn save_if_fresh(self) {
        self.catch_up();
        if self.slot.read_value().is_empty() {
            self.save();
        }
    }

    /// Takes what another tab has saved, and says whether there was anything.
    pub fn catch_up(self) -> bool {
        let news = self.storage.news(&mut self.slot.write_value());
        match news {
            Some(News::Changed(newer)) => {
                let ours = std::mem::replace(&mut *self.value.write(), newer);
                if untrack(|| self.storage.is_unsaved(self.name)) {
                    self.storage.mark(self.name, true);
                    (self.replaced).keep(ours.into_things(), text::OTHER_TAB_IS_NEWER);
                }
                return true;
            }
            Some(News::Unreadable(_)) => self.save(),
            Some(News::Removed) | None => {}
        }
        false
    }

    fn save(self) {
        let content = save::write(&*self.value.read_untracked());
        self.storage.write(&mut self.slot.write_value(), content);
    }
}
