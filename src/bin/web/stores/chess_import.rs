//! Pasted, opened or dropped FEN and PGN, and the last file's games.

use std::ops::Deref;

use leptos::prelude::*;
use parlour::chess::collection::Collection;
use parlour::chess::diagram::Diagram;
use parlour::chess::import::{Contents, ImportError, MAX_BYTES};
use parlour::jobs::ReadGames;
use parlour::save::names;
use parlour::work::Holder;
use web_sys::File;

use super::chess::ChessStore;
use super::lasting::lasting;
use super::reader::{Limit, Reader};
use super::replaced::ReplacedStore;
use super::saved::Saved;
use crate::locales::Phrase;
use crate::wording::{chess as text, shell};

/// What was wrong with the last input.
#[derive(Clone, Default)]
pub struct Trouble {
    pub message: String,
    /// A position that a game refused.
    pub unplayable: Option<Diagram>,
}

#[derive(Clone, Copy)]
pub struct ChessImport {
    pub is_open: RwSignal<bool>,
    pub(super) collection: Saved<Collection>,
    trouble: RwSignal<Trouble>,
    chess: ChessStore,
    reader: Reader,
    replaced: ReplacedStore,
}

impl ChessImport {
    pub(super) fn new() -> Self {
        Self {
            is_open: lasting(false),
            collection: Saved::load(names::COLLECTION, Collection::default),
            trouble: lasting(Trouble::default()),
            chess: expect_context(),
            reader: expect_context(),
            replaced: expect_context(),
        }
    }

    pub fn collection(self) -> impl Deref<Target = Collection> {
        self.collection.read()
    }

    pub fn trouble(self) -> Trouble {
        self.trouble.get()
    }

    pub fn take_text(self, text: &str) {
        self.reader
            .read_text(text, ReadGames, move |read| self.take(read));
    }

    pub fn take_file(self, file: File) {
        let limit = Limit(MAX_BYTES, text::TOO_LARGE);
        self.reader
            .read_file(file, limit, ReadGames, move |read| self.take(read));
    }

    pub fn pick(self, index: usize) {
        let record = self
            .collection()
            .games
            .get(index)
            .and_then(|it| it.record());
        if let Some(record) = record {
            self.is_open.set(false);
            self.chess.load(record);
        }
    }

    pub fn show_freely(self, diagram: Diagram) {
        self.finish();
        self.chess.change(|chess| chess.show_freely(diagram));
    }

    fn take(self, read: Result<Result<Contents, ImportError>, Phrase>) {
        match read {
            Err(message) => self.report(message.into(), None),
            Ok(Err(cause)) => self.report(text::import_error(&cause), None),
            Ok(Ok(Contents::Position(diagram))) => match self.chess.open_position(&diagram) {
                Ok(()) => self.finish(),
                Err(cause) => self.report(text::setup(cause).into(), Some(diagram)),
            },
            Ok(Ok(Contents::Games {
                good,
                error_count: 0,
                ..
            })) if good.len() == 1 => {
                self.finish();
                good[0]
                    .record()
                    .into_iter()
                    .for_each(|it| self.chess.load(it));
            }
            Ok(Ok(Contents::Games {
                good,
                first_errors,
                error_count,
            })) => {
                let errors = first_errors.iter().map(text::pgn_error);
                self.report(shell::first_few(errors, error_count), None);
                if !good.is_empty() {
                    self.replace_collection(Collection::of(good));
                }
            }
        }
    }

    fn replace_collection(self, games: Collection) {
        let old = self.collection.update(|it| std::mem::replace(it, games));
        if old != *self.collection() {
            self.replaced.keep_quietly(old.into_things());
        }
    }

    fn report(self, message: String, unplayable: Option<Diagram>) {
        self.trouble.set(Trouble {
            message,
            unplayable,
        });
        self.is_open.set(true);
    }

    fn finish(self) {
        self.trouble.set(Trouble::default());
        self.is_open.set(false);
    }
}
