//! One short message at a time, and the little actions that have nothing else to show.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::lasting::lasting;
use crate::locales::Phrase;
use crate::platform::{clipboard, files};
use crate::wording::shell as text;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Toast {
    pub text: String,
    /// The recently replaced things that Undo brings back.
    pub undo: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Toasts {
    shown: RwSignal<Option<Toast>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Toasts {
    pub(super) fn new() -> Self {
        Self {
            shown: lasting(None),
            timer: StoredValue::new(None),
        }
    }

    pub fn shown(self) -> Option<Toast> {
        self.shown.get()
    }

    pub fn say(self, text: impl Into<String>) {
        let (text, undo) = (text.into(), Vec::new());
        let reading_time = Duration::from_millis(2000 + 70 * text.chars().count() as u64);
        self.show(Toast { text, undo }, reading_time);
    }

    pub fn offer_undo(self, text: String, undo: Vec<String>) {
        self.show(Toast { text, undo }, Duration::from_secs(20));
    }

    pub fn dismiss(self) {
        self.shown.set(None);
    }

    pub fn copy(self, content: String) {
        self.copy_and_say(content, text::COPIED);
    }

    pub fn copy_and_say(self, content: String, copied: Phrase) {
        spawn_local(async move {
            self.say(match clipboard::copy(&content).await {
                true => copied,
                false => text::NOT_COPIED,
            });
        });
    }

    pub fn download(self, name: &str, media_type: &str, content: &str) {
        if files::download(name, media_type, content).is_err() {
            self.say(text::NOT_DOWNLOADED);
        }
    }

    fn show(self, toast: Toast, time: Duration) {
        self.shown.set(Some(toast));
        self.timer.get_value().iter().for_each(TimeoutHandle::clear);
        (self.timer).set_value(set_timeout_with_handle(move || self.dismiss(), time).ok());
    }
}
