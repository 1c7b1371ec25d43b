//! Bringing things back, backing up and restoring: the actions that span every store.

use leptos::prelude::*;
use parlour::jobs::ReadText;
use parlour::save::SaveError;
use parlour::save::backup::Backup;
use parlour::save::offers::Offer;
use parlour::work::replaced::Replaced;
use parlour::work::{Thing, Work};
use web_sys::File;

use super::chess::ChessStore;
use super::chess_import::ChessImport;
use super::hangman::HangmanStore;
use super::list_editor::ListEditor;
use super::lists::ListStore;
use super::matches::MatchStore;
use super::navigation::Navigation;
use super::party::PartyStore;
use super::reader::{Limit, Reader};
use super::replaced::ReplacedStore;
use super::settings::SettingsStore;
use super::storage::Storage;
use super::toasts::Toasts;
use super::translator::TranslatorStore;
use crate::locales::Phrase;
use crate::platform::clock::now;
use crate::platform::storage::VAULT;
use crate::wording::shell as text;

const BACKUP_LIMIT: Limit = Limit(100 * 1024 * 1024, text::NOT_A_BACKUP);

#[derive(Clone, Copy)]
pub struct Recovery {
    settings: SettingsStore,
    translator: TranslatorStore,
    chess: ChessStore,
    import: ChessImport,
    hangman: HangmanStore,
    party: PartyStore,
    matches: MatchStore,
    lists: ListStore,
    editor: ListEditor,
    replaced: ReplacedStore,
    storage: Storage,
    reader: Reader,
    navigation: Navigation,
    toasts: Toasts,
}

impl Recovery {
    pub(super) fn new() -> Self {
        Self {
            settings: expect_context(),
            translator: expect_context(),
            chess: expect_context(),
            import: expect_context(),
            hangman: expect_context(),
            party: expect_context(),
            matches: expect_context(),
            lists: expect_context(),
            editor: expect_context(),
            replaced: expect_context(),
            storage: expect_context(),
            reader: expect_context(),
            navigation: expect_context(),
            toasts: expect_context(),
        }
    }

    pub fn bring_back(self, ids: &[String]) {
        self.put(ids.iter().filter_map(|id| self.replaced.take(id)).collect());
    }

    pub fn accept(self, offer: Offer) {
        self.put(offer.things);
        self.withdraw(&offer.key);
    }

    pub fn decline(self, offer: Offer) {
        self.replaced.keep_quietly(offer.things);
        self.withdraw(&offer.key);
    }

    pub fn back_up(self) {
        let mut replaced = self.replaced.read().clone();
        // Unsaved changes to a list travel as something that can be brought back.
        for (id, list) in self.editor.drafts().clone() {
            let thing = Thing::List(id.clone(), list);
            replaced.insert(format!("{}-{id}", now()), Replaced { time: now(), thing });
        }
        let backup = Backup {
            work: self.work(),
            replaced,
            set_aside: VAULT.export_spares(),
        };
        self.toasts
            .download("parlour-backup.json", "application/json", &backup.write());
    }

    /// `report` is told what went wrong, or `None`.
    pub fn restore(self, file: File, report: impl Fn(Option<Phrase>) + 'static) {
        self.reader
            .read_file(file, BACKUP_LIMIT, ReadText, move |read| {
                report(read.and_then(|content| self.restore_text(&content)).err());
            });
    }

    fn restore_text(self, content: &str) -> Result<(), Phrase> {
        let backup = Backup::read(content).map_err(|cause| match cause {
            SaveError::Damaged => text::NOT_A_BACKUP,
            SaveError::Newer => text::BACKUP_NEWER,
        })?;
        let mut work = self.work();
        let before = work.restore(backup.work, &[]);
        self.set_work(work);
        self.replaced.adopt(backup.replaced);
        self.replaced.keep([before], text::RESTORED);
        VAULT.import_spares(&backup.set_aside);
        self.storage.look_again();
        Ok(())
    }

    fn put(self, things: Vec<Thing>) {
        let (mut work, pane) = (self.work(), things.iter().find_map(Thing::pane));
        let displaced: Vec<Thing> = things.into_iter().flat_map(|it| work.put(it)).collect();
        self.set_work(work);
        self.toasts.say(text::BROUGHT_BACK);
        self.replaced.keep(displaced, text::BROUGHT_BACK);
        if let Some(pane) = pane {
            self.navigation.go_to(pane);
        }
    }

    /// While anything is unsaved, the offer may be the only copy that would outlast the tab.
    fn withdraw(self, key: &str) {
        if !self.storage.is_failing() {
            VAULT.0.remove(key);
        }
        self.storage.look_again();
    }

    fn work(self) -> Work {
        self.storage.look_again();
        Work {
            settings: self.settings.read().clone(),
            translator: self.translator.read().clone(),
            chess: self.chess.read().clone(),
            collection: self.import.collection().clone(),
            hangman: self.hangman.read().clone(),
            lists: self.lists.read().clone(),
            party: self.party.read().clone(),
            current_match: self.matches.read().clone(),
        }
    }

    fn set_work(self, work: Work) {
        self.lists.set_all(work.lists);
        self.settings.saved.set(work.settings);
        self.translator.saved.set(work.translator);
        self.import.collection.set(work.collection);
        self.party.saved.set(work.party);
        self.matches.saved.set(work.current_match);
        self.hangman.saved.set(work.hangman);
        self.chess.change(|chess| *chess = work.chess);
    }
}
