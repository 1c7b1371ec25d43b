//! The host's word lists.

use std::ops::Deref;

use parlour::lists::{Lists, WordList};
use parlour::work::Part;

use super::replaced::ReplacedStore;
use super::saved::SavedMap;
use super::saves::Saves;
use crate::platform::clock::fresh_id;
use crate::platform::database::ask_to_persist;
use crate::wording::lists as text;

#[derive(Clone, Copy)]
pub struct ListStore {
    saved: SavedMap<WordList>,
    replaced: ReplacedStore,
}

impl ListStore {
    pub(super) fn new(saves: Saves, replaced: ReplacedStore) -> Self {
        let saved = saves.lists;
        Self { saved, replaced }
    }

    pub fn read(self) -> impl Deref<Target = Lists> {
        self.saved.read()
    }

    /// An empty one if it is gone.
    pub fn list(self, id: &str) -> WordList {
        self.read().get(id).cloned().unwrap_or_default()
    }

    pub fn save(self, id: &str, list: WordList) {
        ask_to_persist();
        let old = self.saved.put(id, list.clone()).filter(|old| *old != list);
        let old = old.map(|old| Part::List(id.to_owned(), old));
        self.replaced.keep(old, text::list_changed(&list.name));
    }

    /// Takes in a list from a link. Returns its id.
    pub(super) fn welcome(self, list: WordList) -> String {
        let is_same =
            |other: &WordList| (&other.name, &other.entries) == (&list.name, &list.entries);
        if let Some((id, _)) = self.read().iter().find(|(_, other)| is_same(other)) {
            return id.clone();
        }
        let (id, is_guest) = (fresh_id(), true);
        self.saved.put(&id, WordList { is_guest, ..list });
        id
    }

    pub fn keep_guest(self, id: &str) {
        let (list, is_guest) = (self.read().get(id).cloned(), false);
        if let Some(list) = list {
            ask_to_persist();
            self.saved.put(id, WordList { is_guest, ..list });
        }
    }

    pub fn delete(self, id: &str) {
        if let Some(list) = self.saved.remove(id) {
            let message = text::deleted(&list.name);
            self.replaced
                .keep([Part::List(id.to_owned(), list)], message);
        }
    }
}
