//! The host's word lists.

use std::ops::Deref;

use leptos::prelude::*;
use parlour::lists::{Lists, WordList};
use parlour::save::names;
use parlour::work::Thing;

use super::replaced::ReplacedStore;
use super::saved_map::SavedMap;
use super::storage::Storage;
use crate::platform::clock::fresh_id;
use crate::platform::storage::ask_to_persist;
use crate::wording::{lists as text, shell};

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

    /// Takes in a list from a link, in place of any earlier one that was not kept. Returns its id.
    pub(super) fn welcome(self, list: WordList) -> String {
        let is_same = |it: &WordList| (&it.name, &it.entries) == (&list.name, &list.entries);
        if let Some((id, _)) = self.read().iter().find(|it| is_same(it.1)) {
            return id.clone();
        }
        let guests = Vec::from_iter(
            self.read()
                .iter()
                .filter(|it| it.1.is_guest)
                .map(|it| it.0.clone()),
        );
        let gone = guests
            .into_iter()
            .filter_map(|id| Some(Thing::List(id.clone(), self.saved.remove(&id)?)));
        self.replaced.keep_quietly(Vec::from_iter(gone));
        let id = fresh_id();
        self.saved.put(
            &id,
            WordList {
                is_guest: true,
                ..list
            },
        );
        id
    }

    pub fn keep_guest(self, id: &str) {
        let list = self.read().get(id).cloned();
        if let Some(list) = list {
            ask_to_persist();
            self.saved.put(
                id,
                WordList {
                    is_guest: false,
                    ..list
                },
            );
        }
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
