//! Where the host is. The audience's screen follows this, and the saves, and changes neither.

use leptos::ev;
use leptos::prelude::*;
use parlour::save::names;
use parlour::work::Place;

use super::saved::Saved;
use super::toasts::Toasts;
use crate::platform::address;
use crate::wording::party as text;

#[derive(Clone, Copy)]
pub struct PlaceStore {
    saved: Saved<Place>,
    /// This window is the audience's screen.
    pub is_screen: bool,
    toasts: Toasts,
}

impl PlaceStore {
    pub(super) fn new() -> Self {
        let store = Self {
            saved: Saved::load(names::PLACE, Place::default),
            is_screen: address::is_audience_screen(),
            toasts: expect_context(),
        };
        if store.is_screen {
            let tell_host =
                move |is_open: bool| store.saved.update(|it| it.is_screen_open = is_open);
            tell_host(true);
            window_event_listener(ev::pagehide, move |_| tell_host(false));
        }
        store
    }

    pub fn get(self) -> Place {
        *self.saved.read()
    }

    pub fn change(self, change: impl Fn(&mut Place)) {
        let mut place = self.get();
        change(&mut place);
        if place != self.get() && !self.is_screen {
            self.saved.update(change);
        }
    }

    pub fn open_screen(self) {
        if !address::open_audience_screen() {
            self.toasts.say(text::POP_UP_BLOCKED);
        }
    }
}
