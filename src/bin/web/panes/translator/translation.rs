//! The translation on the stage, and the part of it that is being looked at.

use leptos::html;
use leptos::prelude::*;
use parlour::translate::Refusal;
use parlour::translate::annotated::Annotated;
use parlour::translate::pig_latin::Decoder;

use crate::stores::translator::TranslatorStore;

#[derive(Clone, Copy)]
pub struct Translation {
    pub result: Memo<Result<Annotated, Refusal>>,
    /// The index of the word whose working is shown.
    pub chosen: RwSignal<Option<usize>>,
    pub page: RwSignal<usize>,
    pub output: NodeRef<html::Output>,
}

impl Translation {
    pub fn new(store: TranslatorStore) -> Self {
        let decoder = StoredValue::new(Decoder::default());
        Self {
            result: Memo::new(move |_| store.read().draft.translation(&mut decoder.write_value())),
            chosen: RwSignal::new(None),
            page: RwSignal::new(0),
            output: NodeRef::new(),
        }
    }

    pub fn with<T>(self, read: impl FnOnce(&Annotated) -> T) -> Option<T> {
        self.result.read().as_ref().ok().map(read)
    }
}
