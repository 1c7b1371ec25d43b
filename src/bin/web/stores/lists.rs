//! The host's word lists.

use std::ops::Deref;

use leptos::prelude::*;
use parlour::hangman::list::WordList;
use parlour::hangman::play::Lists;
use parlour::save::names;
use parlour::work::Thing;

use super::replaced::ReplacedStore;
use super::saved_map::SavedMap;
use super::storage::Storage;
use crate::platform::storage::ask_to_persist;
use crate::wording::{hangman as text, shell};

#[derive(Clone, Copy)]
pub struct ListStore {
    saved: SavedMap<WordList>,
    replaced: ReplacedStore,
    storage: Storage,
}

impl ListStore {
    pub(super) fn new() -> Self {
        let replaced: ReplacedStore = expect_context();
        let keep = move |id: String, list: WordList| {
            replaced.keep([Thing::List(id, list)], shell::OTHER_TAB_IS_NEWER);
        };
        Self {
            saved: SavedMap::load(names::LIST, keep),
            replaced,
            storage: expect_context(),
        }
    }

    pub fn read(self) -> impl Deref<Target = Lists> {
        self.saved.read()
    }

    /// Whether the browser has kept it. It can be played either way.
    pub fn save(self, id: &str, list: WordList) -> bool {
        ask_to_persist();
        let old = self.saved.put(id, list.clone()).filter(|old| *old != list);
        let old = old.map(|old| Thing::List(id.to_owned(), old));
        self.replaced.keep(old, text::list_changed(&list.name));
        self.saved.is_saved(id)
    }

    pub fn delete(self, id: &str) {
        if let Some(list) = self.saved.remove(id) {
            self.storage.look_again();
            let message = text::deleted(&list.name);
            self.replaced
                .keep([Thing::List(id.to_owned(), list)], message);
        }
    }

    pub(super) fn set_all(self, lists: Lists) {
        let old = self.read().clone();
        for id in old.keys().filter(|id| !lists.contains_key(*id)) {
            self.saved.remove(id);
        }
        for (id, list) in lists {
            if old.get(&id) != Some(&list) {
                ask_to_persist();
                self.saved.put(&id, list);
            }
        }
    }
}
