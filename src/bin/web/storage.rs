//! Keeps saves in localStorage, and never writes over one that it could not read.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use leptos::ev;
use leptos::prelude::*;
use parlour::hangman::list::WordList;
use parlour::hangman::table::Shelf;
use parlour::save::{self, SaveError};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::browser::start_up;

const PREFIX: &str = "parlour.";
const LIST: &str = "list.";
const SET_ASIDE: &str = "set-aside.";

#[derive(Clone, Copy)]
pub struct Storage {
    /// The names of the saves whose last write failed.
    unsaved: RwSignal<Vec<String>>,
    /// Why a save was set aside, until the user has read it.
    pub unreadable: RwSignal<Option<SaveError>>,
}

/// Read from storage on first use, or else after the first frame. It lasts as long as the page.
pub type Kept<T> = &'static LazyLock<T, Box<dyn FnOnce() -> T + Send>>;

fn on_first_use<T: Send + Sync>(load: impl FnOnce() -> T + Send + 'static) -> Kept<T> {
    // Whichever pane asks first must not own the signals, nor follow what loading reads.
    let root = Owner::current().unwrap_or_default();
    let load = Box::new(move || root.with(|| untrack(load)));
    let kept: Kept<T> = Box::leak(Box::new(LazyLock::new(load as _)));
    // The user hears of a damaged save at once, whatever pane is open.
    start_up::defer(|| _ = LazyLock::force(kept));
    kept
}

/// Says whether some text is a good save of one kind.
type Check = fn(&str) -> Result<(), SaveError>;

fn check<T: DeserializeOwned>(text: &str) -> Result<(), SaveError> {
    save::read::<T>(text).map(drop)
}

impl Storage {
    pub fn new() -> Self {
        Self {
            unsaved: RwSignal::default(),
            unreadable: RwSignal::default(),
        }
    }

    pub fn is_failing(self) -> bool {
        !self.unsaved.read().is_empty()
    }

    /// A signal that starts from the save called `name`, and is saved whenever it changes.
    pub fn kept<T>(self, name: &'static str, fresh: fn() -> T) -> Kept<RwSignal<T>>
    where
        T: Serialize + DeserializeOwned + Send + Sync + 'static,
    {
        on_first_use(move || {
            let signal = RwSignal::new(self.load(name).unwrap_or_else(fresh));
            self.follow(
                name,
                Box::new(move || save::write(&*signal.read())),
                check::<T>,
            );
            signal
        })
    }

    /// Stores what `write` gives, whenever that changes.
    fn follow(self, name: &'static str, write: Box<dyn Fn() -> String>, check: Check) {
        let store = move |last_written: Option<String>| {
            let text = write();
            self.store(name, &text, last_written.as_deref(), check);
            text
        };
        let root = Owner::current().unwrap_or_default();
        start_up::defer(move || _ = root.with(|| Effect::new(store)));
    }

    pub fn set_aside_saves(self) -> BTreeMap<String, String> {
        // Collecting into a map would add a whole sorting algorithm to the wasm.
        let mut saves = BTreeMap::new();
        for name in names(SET_ASIDE) {
            saves.extend(get(&name).map(|text| (name, text)));
        }
        saves
    }

    pub fn keep_set_aside(self, saves: &BTreeMap<String, String>) {
        for (name, text) in saves.iter().filter(|(name, _)| name.starts_with(SET_ASIDE)) {
            put_in_free_place(name, text);
        }
    }

    fn load<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        let text = get(name)?;
        save::read(&text)
            .map_err(|cause| self.set_aside(name, &text, cause))
            .ok()
    }

    /// Another tab, perhaps of a newer release, may have written since `last_written`.
    fn store(self, name: &str, text: &str, last_written: Option<&str>, check: Check) {
        let found = get(name);
        let foreign = found
            .as_deref()
            .filter(|&it| it != text && Some(it) != last_written);
        let is_free = foreign.is_none_or(|foreign| {
            check(foreign).map_or_else(|cause| self.set_aside(name, foreign, cause), |()| true)
        });
        let is_saved = is_free && (found.as_deref() == Some(text) || put(name, text));
        self.unsaved.update(|unsaved| {
            unsaved.retain(|other| other != name);
            unsaved.extend((!is_saved).then(|| name.to_owned()));
        });
    }

    /// Whether the save could be moved. If not, it stays where it is.
    fn set_aside(self, name: &str, text: &str, cause: SaveError) -> bool {
        let is_moved = put_in_free_place(&format!("{SET_ASIDE}{name}"), text);
        if is_moved {
            remove(name);
        }
        self.unreadable.set(Some(cause));
        is_moved
    }
}

/// The host's word lists. Each is a save of its own, so tabs cannot erase each other's.
#[derive(Clone, Copy)]
pub struct Lists {
    storage: Storage,
    shelf: RwSignal<Shelf>,
}

impl Lists {
    pub fn kept(storage: Storage) -> Kept<Self> {
        on_first_use(move || Self::load(storage))
    }

    fn load(storage: Storage) -> Self {
        let shelf: RwSignal<Shelf> = RwSignal::default();
        let reload = move |name: &str| {
            let Some(id) = name.strip_prefix(LIST) else {
                return;
            };
            match storage.load(name) {
                Some(list) => shelf.write().insert(id.to_owned(), list),
                None => shelf.write().remove(id),
            };
        };
        names(LIST).iter().for_each(|name| reload(name));
        window_event_listener(ev::storage, move |event| {
            reload(
                event
                    .key()
                    .unwrap_or_default()
                    .strip_prefix(PREFIX)
                    .unwrap_or_default(),
            );
        });
        Self { storage, shelf }
    }

    pub fn shelf(self) -> ReadSignal<Shelf> {
        self.shelf.read_only()
    }

    pub fn put(self, id: String, list: WordList) {
        let name = format!("{LIST}{id}");
        self.storage
            .store(&name, &save::write(&list), None, check::<WordList>);
        self.shelf.write().insert(id, list);
    }

    pub fn remove(self, id: &str) -> Option<WordList> {
        let name = format!("{LIST}{id}");
        remove(&name);
        self.storage.unsaved.write().retain(|other| *other != name);
        self.shelf.write().remove(id)
    }
}

fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn get(name: &str) -> Option<String> {
    local_storage()?.get_item(&format!("{PREFIX}{name}")).ok()?
}

fn put(name: &str, text: &str) -> bool {
    local_storage().is_some_and(|it| it.set_item(&format!("{PREFIX}{name}"), text).is_ok())
}

fn remove(name: &str) {
    if let Some(storage) = local_storage() {
        let _ = storage.remove_item(&format!("{PREFIX}{name}"));
    }
}

fn put_in_free_place(name: &str, text: &str) -> bool {
    let mut name = name.to_owned();
    while get(&name).is_some_and(|other| other != text) {
        name.push('+');
    }
    put(&name, text)
}

fn names(start: &str) -> Vec<String> {
    let Some(storage) = local_storage() else {
        return Vec::new();
    };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let names = keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned()));
    names.filter(|name| name.starts_with(start)).collect()
}
