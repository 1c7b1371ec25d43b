//! Keeps the pane in step with the address.

use leptos::ev;
use leptos::prelude::*;
use parlour::chess::puzzle::{Puzzle, PuzzleSet};
use parlour::report::homework::{Assignment, HandIn};
use parlour::room::{Plan, Table};
use parlour::rounds::Subject;
use parlour::save::SaveError;
use parlour::save::link::{self, LinkError};
use parlour::translate::message_link;
use parlour::work::{Pane, turn_to};

use super::chess::ChessStore;
use super::lasting::{forget_disposed_readers, lasting};
use super::lists::ListStore;
use super::records::{HAND_IN_PARAMETER, RecordStore};
use super::room::RoomStore;
use super::saves::Saves;
use super::toasts::Toasts;
use super::translator::TranslatorStore;
use crate::locales::Phrase;
use crate::platform::address::{self, Address, Owner};
use crate::wording::{homework, lists, practice, shell, translator as text};

/// Longer links are cut short by mail and chat programs.
const MOST_LINK_BYTES: usize = 30_000;
/// Only earlier releases write it.
const LIST_PARAMETER: &str = "list";
const PUZZLE_PARAMETER: &str = "puzzle";
const HOMEWORK_PARAMETER: &str = "h";

#[derive(Clone, Copy)]
pub struct Navigation {
    /// This tab's own.
    pane: RwSignal<Pane>,
    pub is_setting_up_match: RwSignal<bool>,
    /// What the match that is being set up starts from, unless that is the last one.
    pub match_plan: StoredValue<Option<Plan>>,
    saves: Saves,
    room: RoomStore,
    translator: TranslatorStore,
    chess: ChessStore,
    lists: ListStore,
    records: RecordStore,
    toasts: Toasts,
}

impl Navigation {
    pub(super) fn new(
        saves: Saves,
        room: RoomStore,
        translator: TranslatorStore,
        chess: ChessStore,
        lists: ListStore,
        records: RecordStore,
        toasts: Toasts,
    ) -> Self {
        let pane = lasting(Pane::default());
        let navigation = Self {
            pane,
            is_setting_up_match: lasting(false),
            match_plan: StoredValue::new(None),
            saves,
            room,
            translator,
            chess,
            lists,
            records,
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

    pub fn resume(self, table: Table) {
        let Saves {
            translator, chess, ..
        } = self.saves;
        translator.adjust(|translator| chess.adjust(|chess| turn_to(table, translator, chess)));
        self.go_to(Pane::of(table));
    }

    pub fn set_up_match(self, plan: Option<Plan>) {
        self.match_plan.set_value(plan);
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

    fn route_of(self, subject: Subject) -> String {
        match subject {
            Subject::Phrase(game) => address::route(Pane::Translator, game),
            _ => self.route(Pane::of(Table::of(subject))),
        }
    }

    pub fn copy_link(self, route: &str, parameters: &[(&str, &str)], too_long: Phrase) {
        match address::link(route, parameters) {
            link if link.len() > MOST_LINK_BYTES => self.toasts.say(too_long),
            link if address::is_on_this_computer() => {
                self.toasts.copy_and_say(link, shell::LINK_IS_LOCAL)
            }
            link => self.toasts.copy(link),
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

    pub fn homework_link(self, assignment: &Assignment) -> String {
        address::link("#/", &[(HOMEWORK_PARAMETER, &link::pack(assignment))])
    }

    pub fn hand_in_link(self, hand_in: &HandIn) -> String {
        address::link(
            &self.route(Pane::Classes),
            &[(HAND_IN_PARAMETER, &link::pack(hand_in))],
        )
    }

    /// `text` is that of a file with a link to homework in it.
    pub fn open_homework_in(self, text: &str) {
        let found = link::find(text, HOMEWORK_PARAMETER).into_iter().next();
        let (_, assignment) = found.unwrap_or((0, Err(SaveError::Damaged.into())));
        if let Some(pane) = self.open_homework(assignment) {
            self.go_to(pane);
        }
    }

    fn open_homework(self, assignment: Result<Assignment, LinkError>) -> Option<Pane> {
        let assignment = assignment
            .map_err(|cause| self.refuse(cause, homework::DAMAGED_LINK))
            .ok()?;
        self.room.open_homework(&assignment);
        Some(Pane::Homework(assignment.id))
    }

    fn follow_address(self) {
        let wanted = Address::current();
        let homework = wanted.parameter(HOMEWORK_PARAMETER);
        let homework = homework.and_then(|packed| {
            self.open_homework(link::unpack_assignment(&packed.unwrap_or_default()))
        });
        let pane = homework
            .or(wanted.pane)
            .unwrap_or(self.saves.place.read().pane);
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
        if wanted.parameter(HAND_IN_PARAMETER).is_some() {
            self.records.take_in(&location().hash().unwrap_or_default());
        }
        // Otherwise a reload would put a link's message over whatever was typed since.
        address::correct_to(&self.route(pane));
        forget_disposed_readers();
    }

    fn open_list(self, packed: &str, pane: Pane) {
        match link::unpack_list(packed).map(|list| self.lists.welcome(list)) {
            Ok(id)
                if self
                    .table()
                    .is_some_and(|table| self.room.plan(table).source == id) => {}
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
