//! The translation on the stage, and the part of it that is being looked at.

use leptos::html;
use leptos::prelude::*;
use parlour::translate::Refusal;
use parlour::translate::annotated::Annotated;
use parlour::translate::pig_latin::Decoder;

use crate::stores::place::PlaceStore;
use crate::stores::translator::TranslatorStore;

#[derive(Clone, Copy)]
pub struct Translation {
    pub result: Memo<Result<Annotated, Refusal>>,
    /// The index of the word whose working is shown.
    pub chosen: Memo<Option<usize>>,
    pub page: Memo<usize>,
    pub output: NodeRef<html::Output>,
    place: PlaceStore,
}

impl Translation {
    pub fn new(store: TranslatorStore, place: PlaceStore) -> Self {
        let decoder = StoredValue::new(Decoder::default());
        Self {
            result: Memo::new(move |_| store.read().translation(&mut decoder.write_value())),
            chosen: Memo::new(move |_| place.get().word),
            page: Memo::new(move |_| place.get().page),
            output: NodeRef::new(),
            place,
        }
    }

    pub fn choose(self, word: Option<usize>) {
        self.place.change(|it| it.word = word);
    }

    pub fn turn_to(self, page: usize) {
        self.place.change(|it| it.page = page);
    }

    pub fn with<T>(self, read: impl FnOnce(&Annotated) -> T) -> Option<T> {
        self.result.read().as_ref().ok().map(read)
    }
}
