//! Keeps the pane in step with the address.

use leptos::ev;
use leptos::prelude::*;
use parlour::chess::puzzle::{Puzzle, PuzzleSet};
use parlour::lists::WordList;
use parlour::room::{Plan, Table};
use parlour::rounds::Subject;
use parlour::save::SaveError;
use parlour::save::link::{self, LinkError};
use parlour::translate::message_link;
use parlour::work::Pane;

use super::chess::ChessStore;
use super::lasting::{forget_disposed_readers, lasting};
use super::lists::ListStore;
use super::room::RoomStore;
use super::saves::Saves;
use super::toasts::Toasts;
use super::translator::TranslatorStore;
use crate::locales::Phrase;
use crate::platform::address::{self, Address, Owner};
use crate::wording::{lists, practice, shell, translator as text};

const LIST_PARAMETER: &str = "list";
const PUZZLE_PARAMETER: &str = "puzzle";
const PUZZLES_PARAMETER: &str = "puzzles";

#[derive(Clone, Copy)]
pub struct Navigation {
    /// This tab's own.
    pane: RwSignal<Pane>,
    pub is_setting_up_match: RwSignal<bool>,
    /// The list and category that a match is being set up for, if it was asked for with one.
    pub match_words: StoredValue<Option<Plan>>,
    saves: Saves,
    room: RoomStore,
    translator: TranslatorStore,
    chess: ChessStore,
    lists: ListStore,
    toasts: Toasts,
}

impl Navigation {
    pub(super) fn new(
        saves: Saves,
        room: RoomStore,
        translator: TranslatorStore,
        chess: ChessStore,
        lists: ListStore,
        toasts: Toasts,
    ) -> Self {
        let pane = lasting(Pane::default());
        let navigation = Self {
            pane,
            is_setting_up_match: lasting(false),
            match_words: StoredValue::new(None),
            saves,
            room,
            translator,
            chess,
            lists,
            toasts,
        };
        window_event_listener(ev::hashchange, move |_| {
            if address::owner() == Owner::Host {
                navigation.follow_address();
            }
        });
        untrack(|| navigation.follow_address());
        // Another tab, or an undo, may change the language game.
        let route = Memo::new(move |_| navigation.route(navigation.pane()));
        Effect::new(move || address::correct_to(&route.read()));
        // Dealing takes chance, so no memo can do it.
        let table = Memo::new(move |_| navigation.table());
        Effect::new(move || _ = table.get().map(|table| room.lay(table)));
        navigation
    }

    pub fn pane(self) -> Pane {
        self.pane.get()
    }

    /// That of the session on the stage, if there is one.
    pub fn table(self) -> Option<Table> {
        self.pane()
            .table(&self.translator.read(), &self.chess.read())
    }

    pub fn route(self, pane: Pane) -> String {
        address::route(pane, self.translator.read().draft.game)
    }

    pub fn go_to(self, pane: Pane) {
        address::go_to(&self.route(pane));
    }

    pub fn set_up_match(self, words: Option<Plan>) {
        self.match_words.set_value(words);
        self.is_setting_up_match.set(true);
    }

    /// Deals `plan` in a game of words, and goes there.
    pub fn play(self, subject: Subject, plan: Plan) {
        match subject {
            Subject::Phrase(game) => {
                self.translator.set_game(game);
                self.translator.play_list(plan);
            }
            _ => self.room.deal(Table::of(subject), plan),
        }
        address::go_to(&self.route_of(subject));
    }

    pub fn copy_list_link(self, subject: Subject, list: &WordList) {
        let parameters = [(LIST_PARAMETER, &*link::pack(list))];
        self.copy_link(
            &self.route_of(subject),
            &parameters,
            lists::LIST_TOO_LONG_FOR_LINK,
        );
    }

    fn route_of(self, subject: Subject) -> String {
        match subject {
            Subject::Phrase(game) => address::route(Pane::Translator, game),
            _ => self.route(Pane::of(Table::of(subject))),
        }
    }

    pub fn copy_link(self, route: &str, parameters: &[(&str, &str)], too_long: Phrase) {
        match address::link(route, parameters) {
            Some(link) if address::is_on_this_computer() => {
                self.toasts.copy_and_say(link, shell::LINK_IS_LOCAL)
            }
            Some(link) => self.toasts.copy(link),
            None => self.toasts.say(too_long),
        }
    }

    pub fn copy_puzzle_link(self, puzzle: &Puzzle) {
        let parameters = [(PUZZLE_PARAMETER, &*link::pack(puzzle))];
        self.copy_link(
            &self.route(Pane::Chess),
            &parameters,
            practice::TOO_LONG_FOR_LINK,
        );
    }

    pub fn copy_puzzles_link(self, set: &PuzzleSet) {
        let parameters = [(PUZZLES_PARAMETER, &*link::pack(set))];
        self.copy_link(
            &self.route(Pane::Chess),
            &parameters,
            practice::TOO_LONG_FOR_LINK,
        );
    }

    fn follow_address(self) {
        let wanted = Address::current();
        let pane = wanted.pane.unwrap_or(self.saves.place.read().pane);
        self.pane.set(pane);
        self.saves.place.adjust(|place| place.pane = pane);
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
        if let Some(packed) = wanted.parameter(PUZZLE_PARAMETER) {
            match link::unpack_puzzle(&packed.unwrap_or_default()) {
                Ok(puzzle) => self.chess.solve(PuzzleSet::Own(vec![puzzle])),
                Err(cause) => self.refuse(cause, practice::DAMAGED_PUZZLE_LINK),
            }
        }
        if let Some(packed) = wanted.parameter(PUZZLES_PARAMETER) {
            match link::unpack_puzzles(&packed.unwrap_or_default()) {
                Ok(set) => self.chess.solve(set),
                Err(cause) => self.refuse(cause, practice::DAMAGED_PUZZLE_LINK),
            }
        }
        // Otherwise a reload would put a link's message over whatever was typed since.
        address::correct_to(&self.route(pane));
        forget_disposed_readers();
    }

    fn open_list(self, packed: &str, pane: Pane) {
        match link::unpack_list(packed).map(|list| self.lists.welcome(list)) {
            Ok(id) if pane == Pane::Translator => self.translator.play_list(Plan::of_source(id)),
            Ok(id) => self.room.deal(Table::HANGMAN, Plan::of_source(id)),
            Err(cause) => self.refuse(cause, lists::DAMAGED_LIST_LINK),
        }
    }

    fn refuse(self, cause: LinkError, damaged: Phrase) {
        self.toasts.say(match cause {
            LinkError::Save(SaveError::Damaged) => damaged.into(),
            LinkError::Save(SaveError::Newer) => lists::NEWER_LIST_LINK.into(),
            LinkError::Limit(limit) => lists::list_error(limit),
        });
    }
}
