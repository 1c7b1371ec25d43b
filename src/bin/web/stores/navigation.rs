//! Keeps the pane in step with the address.

use leptos::ev;
use leptos::prelude::*;
use parlour::save::names;
use parlour::translate::Mode;
use parlour::translate::translator::Draft;
use parlour::work::Pane;

use super::lasting::{forget_disposed_readers, lasting};
use super::saved::Saved;
use super::toasts::Toasts;
use super::translator::TranslatorStore;
use crate::platform::address::{self, Address};
use crate::wording::translator as text;

pub const MESSAGE_PARAMETER: &str = "message";

#[derive(Clone, Copy)]
pub struct Navigation {
    /// This tab's own.
    pane: RwSignal<Pane>,
    /// Where the home address leads.
    last_pane: Saved<Pane>,
    translator: TranslatorStore,
    toasts: Toasts,
}

impl Navigation {
    pub(super) fn new() -> Self {
        let navigation = Self {
            pane: lasting(Pane::default()),
            last_pane: Saved::load(names::PANE, Pane::default),
            translator: expect_context(),
            toasts: expect_context(),
        };
        navigation.follow_address();
        window_event_listener(ev::hashchange, move |_| navigation.follow_address());
        // Another tab, or an undo, may change the language game.
        let route = Memo::new(move |_| navigation.route(navigation.pane()));
        Effect::new(move || address::correct_to(&route.read()));
        navigation
    }

    pub fn pane(self) -> Pane {
        self.pane.get()
    }

    pub fn route(self, pane: Pane) -> String {
        address::route(pane, self.translator.read().draft.game)
    }

    pub fn go_to(self, pane: Pane) {
        address::go_to(&self.route(pane));
    }

    fn follow_address(self) {
        let wanted = Address::current();
        let pane = wanted.pane.unwrap_or(*self.last_pane.read());
        self.pane.set(pane);
        self.last_pane.set(pane);
        let message = wanted.parameter(MESSAGE_PARAMETER);
        match (message.filter(|_| pane == Pane::Translator), wanted.game) {
            (Some(Ok(coded)), game) => {
                let draft = Draft::new(game.unwrap_or_default(), Mode::Decode, coded);
                self.translator.open(draft);
            }
            (Some(Err(_)), _) => self.toasts.say(text::DAMAGED_LINK),
            (None, Some(game)) => self.translator.set_game(game),
            (None, None) => {}
        }
        // Otherwise a reload would put a link's message over whatever was typed since.
        address::correct_to(&self.route(pane));
        forget_disposed_readers();
    }
}
