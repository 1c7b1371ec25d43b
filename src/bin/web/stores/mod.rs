//! The host's state: a store for each concern, with signals to read and actions to call. Each is
//! made once, at the root, so that it outlives its pane.

pub mod chess;
pub mod chess_import;
pub mod hosting;
pub mod list_editor;
pub mod lists;
pub mod navigation;
pub mod printer;
pub mod reader;
pub mod records;
pub mod recovery;
pub mod replaced;
pub mod room;
pub mod saves;
pub mod screen;
pub mod settings;
pub mod storage;
pub mod toasts;
pub mod translator;

mod lasting;
mod saved;

use leptos::prelude::expect_context;

pub use lasting::lasting;

use chess::ChessStore;
use chess_import::ChessImport;
use hosting::Hosting;
use list_editor::ListEditor;
use lists::ListStore;
use navigation::Navigation;
use printer::Printer;
use reader::Reader;
use records::RecordStore;
use recovery::Recovery;
use replaced::ReplacedStore;
use room::RoomStore;
use saves::Saves;
use screen::ScreenLink;
use settings::SettingsStore;
use storage::Storage;
use toasts::Toasts;
use translator::TranslatorStore;

#[derive(Clone, Copy)]
pub struct Stores {
    pub chess: ChessStore,
    pub editor: ListEditor,
    pub hosting: Hosting,
    pub import: ChessImport,
    pub lists: ListStore,
    pub navigation: Navigation,
    pub printer: Printer,
    pub reader: Reader,
    pub records: RecordStore,
    pub recovery: Recovery,
    pub replaced: ReplacedStore,
    pub room: RoomStore,
    pub saves: Saves,
    pub screen: ScreenLink,
    pub settings: SettingsStore,
    pub storage: Storage,
    pub toasts: Toasts,
    pub translator: TranslatorStore,
}

impl Stores {
    /// `storage` must have loaded.
    pub fn new(storage: Storage) -> Self {
        let (saves, toasts, reader) = (storage.saves, storage.toasts, Reader::new());
        let replaced = ReplacedStore::new(saves, toasts);
        let settings = SettingsStore::new(saves);
        let lists = ListStore::new(saves, replaced);
        let room = RoomStore::new(saves, settings, replaced);
        let translator = TranslatorStore::new(saves, room, replaced, reader, toasts);
        let chess = ChessStore::new(saves, room, replaced);
        let hosting = Hosting::new(storage, room);
        let records = RecordStore::new(storage, room, lists, hosting);
        let navigation = Navigation::new(saves, room, translator, chess, lists, records, toasts);
        Self {
            editor: ListEditor::new(saves, lists, reader, replaced, toasts),
            import: ChessImport::new(saves, chess, reader, replaced),
            printer: Printer::new(),
            recovery: Recovery::new(storage, replaced, reader, navigation, records),
            screen: ScreenLink::new(toasts),
            chess,
            hosting,
            lists,
            navigation,
            reader,
            records,
            replaced,
            room,
            saves,
            settings,
            storage,
            toasts,
            translator,
        }
    }
}

/// Only the host's screen has them.
pub fn stores() -> Stores {
    expect_context()
}
