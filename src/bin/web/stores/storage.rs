//! How saving is going, and word of what other tabs have saved.

use std::collections::BTreeSet;

use leptos::ev;
use leptos::prelude::*;
use parlour::save::offers::{Offer, offers};
use parlour::save::slot::{News, Slot};
use parlour::save::vault::{Written, name_at};
use parlour::save::{SaveError, Stored, names};

use super::lasting::lasting;
use super::toasts::Toasts;
use crate::platform::storage::VAULT;
use crate::wording::shell as text;

#[derive(Clone, Copy)]
pub struct Storage {
    toasts: Toasts,
    /// The names of the saves whose last write failed.
    unsaved: RwSignal<BTreeSet<String>>,
    /// Why a save was set aside, until the user has read it.
    unreadable: RwSignal<Option<SaveError>>,
    offers: RwSignal<Vec<Offer>>,
    /// Each is called when a save whose name starts so may have changed.
    followers: StoredValue<Vec<(&'static str, Callback<()>)>>,
}

impl Storage {
    pub(super) fn new() -> Self {
        let storage = Self {
            toasts: expect_context(),
            unsaved: lasting(BTreeSet::new()),
            unreadable: lasting(None),
            offers: lasting(offers(VAULT)),
            followers: StoredValue::default(),
        };
        window_event_listener(ev::storage, move |event| {
            match event.key().as_deref().and_then(name_at) {
                Some(name) => storage.tell_followers_of(name),
                None => storage.look_again(),
            }
        });
        // A page that was frozen, or kept for the Back button, has heard nothing.
        window_event_listener(ev::focus, move |_| storage.look_again());
        window_event_listener(ev::pageshow, move |_| storage.look_again());
        storage
    }

    /// Whether any work in use is unsaved.
    pub fn is_failing(self) -> bool {
        (self.unsaved.read().iter()).any(|name| !name.starts_with(names::REPLACED))
    }

    pub fn is_unsaved(self, name: &str) -> bool {
        self.unsaved.read().contains(name)
    }

    pub fn unreadable(self) -> Option<SaveError> {
        self.unreadable.get()
    }

    pub fn dismiss_unreadable(self) {
        self.unreadable.set(None);
    }

    pub fn offers(self) -> Vec<Offer> {
        self.offers.get()
    }

    /// Catches up with every save, and tries again with those that did not fit.
    pub(super) fn look_again(self) {
        for (_, follower) in self.followers.get_value() {
            follower.run(());
        }
        self.offers.set(offers(VAULT));
    }

    pub(super) fn follow(self, start: &'static str, follower: impl Fn() + Send + Sync + 'static) {
        self.followers.write_value().push((start, follower.into()));
    }

    pub(super) fn news<T: Stored>(self, slot: &mut Slot) -> Option<News<T>> {
        let news = slot.news(VAULT);
        if let Some(News::Unreadable(cause)) = news {
            self.unreadable.set(Some(cause));
        }
        news
    }

    pub(super) fn write(self, slot: &mut Slot, content: String) {
        let written = slot.write(VAULT, content);
        self.mark(slot.name(), written != Written::No);
        if written == Written::ByMakingRoom {
            self.toasts.say(text::ROOM_MADE);
            // Later, since the list may be the very store that is writing.
            queue_microtask(move || self.tell_followers_of(names::REPLACED));
        }
    }

    pub(super) fn mark(self, name: &str, is_saved: bool) {
        self.unsaved.maybe_update(|unsaved| match is_saved {
            true => unsaved.remove(name),
            false => unsaved.insert(name.to_owned()),
        });
    }

    fn tell_followers_of(self, name: &str) {
        for (start, follower) in self.followers.get_value() {
            if name.starts_with(start) {
                follower.run(());
            }
        }
    }
}
