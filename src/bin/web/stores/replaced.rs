//! Recently replaced: where everything goes that would otherwise be lost.

use std::ops::Deref;

use leptos::prelude::*;
use parlour::save::names;
use parlour::work::Thing;
use parlour::work::replaced::{MOST_KEPT, RecentlyReplaced, Replaced, surplus};

use super::saved_map::SavedMap;
use super::toasts::Toasts;
use crate::platform::clock::{fresh_id, now};
use crate::wording::shell as text;

#[derive(Clone, Copy)]
pub struct ReplacedStore {
    entries: SavedMap<Replaced>,
    toasts: Toasts,
}

impl ReplacedStore {
    pub(super) fn new() -> Self {
        Self {
            entries: SavedMap::load(names::REPLACED, |_, _| ()),
            toasts: expect_context(),
        }
    }

    pub fn read(self) -> impl Deref<Target = RecentlyReplaced> {
        self.entries.read()
    }

    pub fn is_saved(self, id: &str) -> bool {
        self.entries.is_saved(id)
    }

    /// If there are any `things`, says `message` with a way to bring them back.
    pub fn keep(self, things: impl IntoIterator<Item = Thing>, message: impl Into<String>) {
        let (ids, mut message) = (self.keep_quietly(things), message.into());
        if !untrack(|| ids.iter().all(|id| self.is_saved(id))) {
            message = format!("{message} {}", text::TOO_LARGE_TO_KEEP.get());
        }
        if !ids.is_empty() {
            self.toasts.offer_undo(message, ids);
        }
    }

    /// Returns the new entries' ids.
    pub fn keep_quietly(self, things: impl IntoIterator<Item = Thing>) -> Vec<String> {
        let (time, batch) = (now(), fresh_id());
        let keep = |(index, thing): (usize, Thing)| {
            let id = format!("{batch}-{index}");
            self.entries.put(&id, Replaced { time, thing });
            id
        };
        let ids = things.into_iter().enumerate().map(keep).collect();
        while let Some(id) = untrack(|| surplus(&self.read()).cloned()) {
            self.entries.remove(&id);
        }
        ids
    }

    pub(super) fn take(self, id: &str) -> Option<Thing> {
        self.entries.remove(id).map(|it| it.thing)
    }

    /// Adds the newest of a backup's entries, as far as there are free places.
    pub(super) fn adopt(self, entries: RecentlyReplaced) {
        let free = MOST_KEPT.saturating_sub(self.read().len() + 1);
        for (id, entry) in entries.into_iter().rev().take(free) {
            self.entries.put(&id, entry);
        }
    }
}
