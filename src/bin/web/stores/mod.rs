//! A store for each concern, with signals to read and actions to call. Each is made once, at the
//! root, so that it outlives its pane, and is given by context.

pub mod chess;
pub mod chess_import;
pub mod hangman;
pub mod list_editor;
pub mod lists;
pub mod matches;
pub mod navigation;
pub mod party;
pub mod place;
pub mod printer;
pub mod reader;
pub mod recovery;
pub mod replaced;
pub mod settings;
pub mod storage;
pub mod toasts;
pub mod translator;

mod lasting;
mod saved;
mod saved_map;

use leptos::prelude::provide_context;

pub use lasting::lasting;

/// Each store takes those that it needs from the context, so they come after them here.
pub fn provide_all() {
    provide_context(toasts::Toasts::new());
    provide_context(printer::Printer::new());
    provide_context(storage::Storage::new());
    provide_context(replaced::ReplacedStore::new());
    provide_context(settings::SettingsStore::new());
    provide_context(reader::Reader::new());
    provide_context(lists::ListStore::new());
    provide_context(place::PlaceStore::new());
    provide_context(party::PartyStore::new());
    provide_context(translator::TranslatorStore::new());
    provide_context(chess::ChessStore::new());
    provide_context(chess_import::ChessImport::new());
    provide_context(hangman::HangmanStore::new());
    provide_context(matches::MatchStore::new());
    provide_context(list_editor::ListEditor::new());
    provide_context(navigation::Navigation::new());
    provide_context(recovery::Recovery::new());
}
