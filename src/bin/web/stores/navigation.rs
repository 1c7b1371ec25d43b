//! Keeps the pane in step with the address.

use leptos::ev;
use leptos::prelude::*;
use parlour::save::{SaveError, link};
use parlour::translate::message_link;
use parlour::work::Pane;

use super::chess::ChessStore;
use super::hangman::HangmanStore;
use super::lasting::{forget_disposed_readers, lasting};
use super::lists::ListStore;
use super::place::PlaceStore;
use super::toasts::Toasts;
use super::translator::TranslatorStore;
use crate::locales::Phrase;
use crate::platform::address::{self, Address};
use crate::wording::{lists, practice, shell, translator as text};

pub const LIST_PARAMETER: &str = "list";
pub const PUZZLE_PARAMETER: &str = "puzzle";

#[derive(Clone, Copy)]
pub struct Navigation {
    /// This tab's own.
    pane: RwSignal<Pane>,
    place: PlaceStore,
    translator: TranslatorStore,
    chess: ChessStore,
    hangman: HangmanStore,
    lists: ListStore,
    toasts: Toasts,
}

impl Navigation {
    pub(super) fn new() -> Self {
        let navigation = Self {
            pane: lasting(Pane::default()),
            place: expect_context(),
            translator: expect_context(),
            chess: expect_context(),
            hangman: expect_context(),
            lists: expect_context(),
            toasts: expect_context(),
        };
        window_event_listener(ev::hashchange, move |_| match navigation.place.is_screen {
            // A window is the host's or the audience's for as long as it is loaded.
            is_screen if is_screen != address::is_audience_screen() => drop(location().reload()),
            true => {}
            false => navigation.follow_address(),
        });
        if navigation.place.is_screen {
            return navigation;
        }
        navigation.follow_address();
        // Another tab, or an undo, may change the language game.
        let route = Memo::new(move |_| navigation.route(navigation.pane()));
        Effect::new(move || address::correct_to(&route.read()));
        navigation
    }

    pub fn pane(self) -> Pane {
        if self.place.is_screen {
            self.place.get().pane
        } else {
            self.pane.get()
        }
    }

    pub fn route(self, pane: Pane) -> String {
        address::route(pane, self.translator.read().draft.game)
    }

    pub fn go_to(self, pane: Pane) {
        address::go_to(&self.route(pane));
    }

    pub fn copy_link(self, pane: Pane, parameters: &[(&str, &str)], too_long: Phrase) {
        match address::link(&self.route(pane), parameters) {
            Some(link) if address::is_on_this_computer() => {
                self.toasts.copy_and_say(link, shell::LINK_IS_LOCAL)
            }
            Some(link) => self.toasts.copy(link),
            None => self.toasts.say(too_long),
        }
    }

    fn follow_address(self) {
        let wanted = Address::current();
        let pane = wanted.pane.unwrap_or(self.place.get().pane);
        self.pane.set(pane);
        self.place.change(|it| it.pane = pane);
        let parameter = |name: &str| {
            wanted
                .parameter(name)
                .transpose()
                .map_err(|_| message_link::Damaged)
        };
        match (
            pane,
            message_link::read(wanted.game.unwrap_or_default(), parameter),
            wanted.game,
        ) {
            (Pane::Translator, Ok(Some(message)), _) => self.translator.open(message),
            (Pane::Translator, Err(_), _) => self.toasts.say(text::DAMAGED_LINK),
            (.., Some(game)) => self.translator.set_game(game),
            (.., None) => {}
        }
        if let Some(packed) = wanted.parameter(LIST_PARAMETER) {
            self.open_list(&packed.unwrap_or_default(), pane);
        }
        match wanted
            .parameter(PUZZLE_PARAMETER)
            .map(|it| link::unpack(&it.unwrap_or_default()))
        {
            Some(Ok(puzzle)) => self.chess.change(|chess| chess.solve(puzzle)),
            Some(Err(SaveError::Damaged)) => self.toasts.say(practice::DAMAGED_PUZZLE_LINK),
            Some(Err(SaveError::Newer)) => self.toasts.say(lists::NEWER_LIST_LINK),
            None => {}
        }
        // Otherwise a reload would put a link's message over whatever was typed since.
        address::correct_to(&self.route(pane));
        forget_disposed_readers();
    }

    fn open_list(self, packed: &str, pane: Pane) {
        match link::unpack(packed).map(|list| self.lists.welcome(list)) {
            Ok(id) if pane == Pane::Translator => self.translator.play_list(id),
            Ok(id) => self.hangman.play_list(id, String::new()),
            Err(SaveError::Damaged) => self.toasts.say(lists::DAMAGED_LIST_LINK),
            Err(SaveError::Newer) => self.toasts.say(lists::NEWER_LIST_LINK),
        }
    }
}
