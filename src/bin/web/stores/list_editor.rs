//! The word list that is being pasted, opened or edited.

use std::ops::Deref;

use leptos::prelude::*;
use parlour::hangman::Alphabet;
use parlour::hangman::list::{self, Answers, ListError, Reading, WordList};
use parlour::jobs::ReadList;
use web_sys::File;

use super::hangman::HangmanStore;
use super::lasting::lasting;
use super::lists::ListStore;
use super::reader::{Limit, Reader};
use super::toasts::Toasts;
use crate::locales::Phrase;
use crate::platform::clock::fresh_id;
use crate::wording::{hangman as text, shell};

#[derive(Clone, Default)]
pub struct ListDraft {
    /// The list being edited; `None` for a new one.
    id: Option<String>,
    pub name: String,
    /// `None` goes by the letters.
    pub language: Option<Alphabet>,
    pub text: String,
    answers: Answers,
    pub reading: Reading,
    pub problem: String,
}

#[derive(Clone, Copy)]
pub struct ListEditor {
    pub is_open: RwSignal<bool>,
    draft: RwSignal<ListDraft>,
    lists: ListStore,
    hangman: HangmanStore,
    reader: Reader,
    toasts: Toasts,
}

impl ListEditor {
    pub(super) fn new() -> Self {
        Self {
            is_open: lasting(false),
            draft: lasting(ListDraft::default()),
            lists: expect_context(),
            hangman: expect_context(),
            reader: expect_context(),
            toasts: expect_context(),
        }
    }

    pub fn read(self) -> impl Deref<Target = ListDraft> {
        self.draft.read()
    }

    /// A new list carries on from one that was closed unsaved, so a stray Escape loses nothing.
    pub fn start_new(self) {
        if self.read().id.is_some() && !self.is_open.get() {
            self.draft.set(ListDraft::default());
        }
        self.is_open.set(true);
    }

    pub fn start_editing(self, id: String, list: &WordList) {
        self.draft.set(ListDraft {
            id: Some(id),
            name: list.name.clone(),
            language: Some(list.language),
            ..ListDraft::default()
        });
        self.set_text(list.to_csv());
        self.is_open.set(true);
    }

    pub fn set_name(self, name: String) {
        self.draft.write().name = name;
    }

    pub fn set_language(self, language: Option<Alphabet>) {
        self.draft.write().language = language;
    }

    pub fn set_text(self, text: String) {
        self.draft.write().text.clone_from(&text);
        let job = ReadList(self.read().answers);
        self.reader
            .read_text(&text, job, move |read| self.take(read));
    }

    pub fn answer(self, change: impl FnOnce(&mut Answers)) {
        change(&mut self.draft.write().answers);
        let text = self.read().text.clone();
        self.set_text(text);
    }

    pub fn take_file(self, file: File) {
        let (name, job) = (file.name(), ReadList(Answers::default()));
        let limit = Limit(list::MAX_BYTES, text::LIST_TOO_LARGE);
        self.reader.read_file(file, limit, job, move |read| {
            if read.is_ok() && self.read().name.is_empty() {
                self.set_name(name.rsplit_once('.').map_or(&*name, |it| it.0).to_owned());
            }
            self.draft.write().answers = job.0;
            self.take(read);
        });
    }

    pub fn save_and_play(self) {
        let draft = std::mem::take(&mut *self.draft.write());
        let id = draft.id.unwrap_or_else(fresh_id);
        let name = Some(draft.name.trim().to_owned()).filter(|it| !it.is_empty());
        let list = WordList {
            name: name.unwrap_or_else(|| text::list_number(self.lists.read().len() + 1)),
            language: draft.language.unwrap_or_else(|| draft.reading.language()),
            entries: draft.reading.entries,
        };
        let is_saved = self.lists.save(&id, list);
        self.hangman.play_list(id, String::new());
        self.is_open.set(false);
        self.reader.dismiss_guess();
        if !is_saved {
            self.toasts.say(text::LIST_NOT_SAVED);
        }
    }

    fn take(self, read: Result<(String, Result<Reading, ListError>), Phrase>) {
        let mut draft = self.draft.write();
        let (content, reading) = match read {
            Ok(read) => read,
            Err(message) => return draft.problem = message.into(),
        };
        draft.problem = match &reading {
            Ok(it) => shell::first_few(it.bad_rows.iter().map(text::bad_row), it.bad_rows.len()),
            Err(_) if content.trim().is_empty() => String::new(),
            Err(cause) => text::list_error(*cause),
        };
        (draft.text, draft.reading) = (content, reading.unwrap_or_default());
    }
}
