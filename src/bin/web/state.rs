//! The signals that hold facts. They live at the root, so a game outlasts its pane.

use leptos::prelude::*;
use parlour::hangman::table::Table;
use parlour::save::{Backup, Chess, Settings, Translator};
use parlour::translate::Game;

use crate::browser::random_seed;
use crate::route::Route;
use crate::storage::{Kept, Lists, Storage};
use crate::text::{self, browser_language, page_alphabet};

#[derive(Clone, Copy)]
pub struct State {
    pub route: RwSignal<Route>,
    /// Where the Translator tab leads.
    pub last_language_game: RwSignal<Game>,
    pub storage: Storage,
    pub settings: Kept<RwSignal<Settings>>,
    pub translator: Kept<RwSignal<Translator>>,
    pub chess: Kept<RwSignal<Chess>>,
    pub hangman: Kept<RwSignal<Table>>,
    pub lists: Kept<Lists>,
}

impl State {
    pub fn load() -> Self {
        let storage = Storage::new();
        let settings = storage.kept("settings", Settings::default);
        text::speak(Memo::new(move |_| {
            settings.read().language.unwrap_or_else(browser_language)
        }));
        Self {
            route: RwSignal::new(Route::Translate(Game::default())),
            last_language_game: RwSignal::default(),
            storage,
            settings,
            translator: storage.kept("translator", Translator::default),
            chess: storage.kept("chess", Chess::default),
            hangman: storage.kept("hangman", || Table::new(page_alphabet(), random_seed())),
            lists: Lists::kept(storage),
        }
    }

    pub fn backup(self) -> Backup {
        Backup {
            settings: self.settings.get_untracked(),
            translator: self.translator.get_untracked(),
            chess: self.chess.get_untracked(),
            hangman: self.hangman.get_untracked(),
            lists: self.lists.shelf().get_untracked(),
            set_aside: self.storage.set_aside_saves(),
        }
    }

    pub fn restore(self, mut backup: Backup) {
        backup.keep_lists(&self.lists.shelf().read_untracked());
        self.settings.set(backup.settings);
        self.translator.set(backup.translator);
        self.chess.set(backup.chess);
        self.hangman.set(backup.hangman);
        for (id, list) in backup.lists {
            self.lists.put(id, list);
        }
        self.storage.keep_set_aside(&backup.set_aside);
    }
}
