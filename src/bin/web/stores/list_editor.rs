//! The word list that is being pasted, opened or corrected.

use std::ops::Deref;

use leptos::prelude::*;
use parlour::jobs::{ListFile, ReadList};
use parlour::lists::grid::Grid;
use parlour::lists::reading::Account;
use parlour::lists::{Lists, MAX_BYTES, WordList};
use parlour::work::Part;
use web_sys::File;

use super::lasting::lasting;
use super::lists::ListStore;
use super::reader::{Limit, Reader};
use super::replaced::ReplacedStore;
use super::saved::SavedMap;
use super::saves::Saves;
use super::toasts::Toasts;
use crate::locales::Phrase;
use crate::platform::clock::fresh_id;
use crate::wording::alphabets::page_alphabet;
use crate::wording::lists as text;

#[derive(Clone, Default)]
pub struct Editing {
    id: String,
    pub grid: Grid,
    pub account: Account,
    /// The text that the grid is read from, until the grid itself is changed.
    pub pasted: Option<String>,
    /// A workbook's sheets, and the index of the one that is shown.
    pub sheets: (Vec<String>, usize),
    pub problem: String,
    pub has_changes: bool,
    is_named_by_hand: bool,
}

#[derive(Clone, Copy)]
pub struct ListEditor {
    pub is_open: RwSignal<bool>,
    editing: RwSignal<Editing>,
    /// Unsaved changes, by the id of their list.
    drafts: SavedMap<WordList>,
    file: StoredValue<Option<File>, LocalStorage>,
    lists: ListStore,
    reader: Reader,
    replaced: ReplacedStore,
    toasts: Toasts,
}

impl ListEditor {
    pub(super) fn new(
        saves: Saves,
        lists: ListStore,
        reader: Reader,
        replaced: ReplacedStore,
        toasts: Toasts,
    ) -> Self {
        Self {
            is_open: lasting(false),
            editing: lasting(Editing::default()),
            drafts: saves.drafts,
            file: StoredValue::new_local(None),
            lists,
            reader,
            replaced,
            toasts,
        }
    }

    pub fn read(self) -> impl Deref<Target = Editing> {
        self.editing.read()
    }

    pub fn drafts(self) -> impl Deref<Target = Lists> {
        self.drafts.read()
    }

    /// Carries on with a new list that was closed unsaved, so that a stray Escape loses nothing.
    pub fn start_new(self) {
        let is_new = |id: &String| !self.lists.read().contains_key(id);
        let current = self
            .editing
            .with(|it| it.has_changes.then(|| it.id.clone()));
        let unsaved =
            current
                .filter(is_new)
                .or(self.drafts().keys().find(|id| is_new(id)).cloned());
        self.start(unsaved.unwrap_or_else(fresh_id));
    }

    pub fn start(self, id: String) {
        if !self.editing.with(|it| it.id == id && it.has_changes) {
            let draft = self.drafts().get(&id).cloned();
            let grid = draft.as_ref().or(self.lists.read().get(&id)).map(Grid::of);
            self.editing.set(Editing {
                id,
                account: grid.as_ref().map(Grid::account).unwrap_or_default(),
                pasted: grid.is_none().then(String::new),
                has_changes: draft.is_some(),
                is_named_by_hand: grid.is_some(),
                grid: grid.unwrap_or_default(),
                ..Editing::default()
            });
        }
        self.is_open.set(true);
    }

    pub fn paste(self, pasted: String) {
        self.editing.write().pasted = Some(pasted.clone());
        self.reader
            .read_text(&pasted, ReadList::default(), move |read| {
                self.take(read, "")
            });
    }

    pub fn paste_more(self, pasted: &str) {
        self.reader
            .read_text(pasted, ReadList::default(), move |read| {
                match flatten(read) {
                    Err(problem) => self.editing.write().problem = problem,
                    Ok((more, _)) => self.edit(|grid| grid.append(&more)),
                }
            });
    }

    pub fn take_file(self, file: File) {
        if !self.is_open.get() {
            self.start(fresh_id());
        }
        self.file.set_value(Some(file));
        self.read_sheet(None);
    }

    pub fn read_sheet(self, sheet: Option<usize>) {
        let Some(file) = self.file.get_value() else {
            return;
        };
        let (name, limit) = (file.name(), Limit(MAX_BYTES, text::LIST_TOO_LARGE));
        self.reader
            .read_file(file, limit, ReadList { sheet }, move |read| {
                if read.as_ref().is_ok_and(|it| it.read.is_ok()) {
                    if self
                        .editing
                        .with(|it| it.has_changes && it.sheets.0.is_empty())
                    {
                        self.replaced.keep_quietly([self.as_part()]);
                    }
                    self.editing.write().pasted = None;
                }
                self.take(read, name.rsplit_once('.').map_or(&name, |it| it.0));
            });
    }

    pub fn edit(self, change: impl FnOnce(&mut Grid)) {
        self.editing.update(|it| {
            change(&mut it.grid);
            (it.account, it.pasted) = (it.grid.account(), None);
            it.problem.clear();
        });
        self.note_changes();
    }

    /// Changes the name or the language, which leave the rows as they are.
    pub fn label(self, change: impl FnOnce(&mut Grid)) {
        self.editing.update(|it| {
            change(&mut it.grid);
            it.is_named_by_hand = !it.grid.name.is_empty();
        });
        self.note_changes();
    }

    pub fn discard(self) {
        let (part, id) = (self.as_part(), self.read().id.clone());
        self.forget_changes();
        self.replaced.keep([part], text::DISCARDED);
        self.start(id);
    }

    /// `then` is given the list's id, unless it cannot be saved as it is.
    pub fn save(self, then: impl FnOnce(String)) {
        let checked = self.read().account.check();
        if let Err(cause) = checked {
            self.editing.write().problem = text::list_error(cause);
            return;
        }
        let (id, list) = (self.read().id.clone(), self.list());
        self.is_open.set(false);
        self.forget_changes();
        self.toasts.say(text::LIST_SAVED);
        self.lists.save(&id, list);
        then(id);
    }

    fn list(self) -> WordList {
        let mut list = self.read().grid.to_list_on(page_alphabet());
        if list.name.is_empty() {
            list.name = text::list_number(self.lists.read().len() + 1);
        }
        list
    }

    fn as_part(self) -> Part {
        Part::List(self.read().id.clone(), self.list())
    }

    fn take(self, read: Result<ListFile, Phrase>, file_name: &str) {
        if let Some(file) = read
            .as_ref()
            .ok()
            .filter(|it| it.read.is_ok() || !it.sheets.0.is_empty())
        {
            self.editing.write().sheets = file.sheets.clone();
        }
        let is_blank = self
            .read()
            .pasted
            .as_ref()
            .is_some_and(|it| it.trim().is_empty())
            && file_name.is_empty();
        let (mut grid, account) = match flatten(read) {
            Ok(read) => read,
            Err(_) if is_blank => Default::default(),
            Err(problem) => return self.editing.write().problem = problem,
        };
        grid.widen();
        self.editing.update(|it| {
            let names = [
                if it.is_named_by_hand {
                    &it.grid.name
                } else {
                    ""
                },
                &grid.name,
                file_name,
            ];
            let name = names
                .into_iter()
                .find(|name| !name.is_empty())
                .unwrap_or_default()
                .to_owned();
            grid.name = name;
            grid.language = grid
                .language
                .or(it.grid.language.filter(|_| file_name.is_empty()));
            (it.grid, it.account, it.problem) = (grid, account, String::new());
        });
        self.note_changes();
    }

    fn note_changes(self) {
        let (id, has_rows) = self
            .editing
            .with(|it| (it.id.clone(), !it.grid.rows.is_empty()));
        self.editing.write().has_changes = has_rows;
        if has_rows {
            self.drafts
                .put(&id, self.read().grid.to_list_on(page_alphabet()));
        } else {
            self.drafts.remove(&id);
        }
    }

    fn forget_changes(self) {
        let id = std::mem::take(&mut *self.editing.write()).id;
        self.drafts.remove(&id);
        self.reader.dismiss_guess();
    }
}

fn flatten(read: Result<ListFile, Phrase>) -> Result<(Grid, Account), String> {
    read?.read.map_err(text::list_error)
}
