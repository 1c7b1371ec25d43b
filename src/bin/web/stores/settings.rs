//! How the page looks and speaks.

use std::ops::Deref;

use leptos::ev;
use leptos::prelude::*;
use parlour::save::names;
use parlour::work::Settings;

use super::lasting::lasting;
use super::saved::Saved;
use crate::locales;
use crate::platform::page;
use crate::platform::sounds::{self, Sound};

#[derive(Clone, Copy)]
pub struct SettingsStore {
    pub(super) saved: Saved<Settings>,
    is_presenting: RwSignal<bool>,
}

impl SettingsStore {
    pub(super) fn new() -> Self {
        let saved = Saved::load(names::SETTINGS, Settings::default);
        let browser = (page::browser_languages().iter()).find_map(|it| locales::with_code(it));
        locales::follow(Signal::derive(move || {
            let chosen = saved
                .read()
                .language
                .as_deref()
                .and_then(locales::with_code);
            chosen.or(browser).unwrap_or(locales::ALL[0])
        }));
        let is_presenting = lasting(false);
        window_event_listener(ev::fullscreenchange, move |_| {
            if !page::is_full_screen() {
                is_presenting.set(false);
            }
        });
        Self {
            saved,
            is_presenting,
        }
    }

    pub fn read(self) -> impl Deref<Target = Settings> {
        self.saved.read()
    }

    pub fn set_language(self, code: String) {
        self.saved.update(|it| it.language = Some(code));
    }

    pub fn set_text_size(self, steps: usize) {
        self.saved.update(|it| it.text_size = steps);
    }

    pub fn set_high_contrast(self, is_on: bool) {
        self.saved.update(|it| it.high_contrast = is_on);
    }

    pub fn set_sounds(self, is_on: bool) {
        self.saved.update(|it| it.has_sounds = is_on);
        self.play(Sound::Hit);
    }

    /// Only if sounds have been asked for.
    pub fn play(self, sound: Sound) {
        if untrack(|| self.read().has_sounds) {
            sounds::play(sound);
        }
    }

    /// While presenting, the stylesheets hide whatever has the class `backstage`.
    pub fn is_presenting(self) -> bool {
        self.is_presenting.get()
    }

    pub fn set_presenting(self, is_on: bool) {
        self.is_presenting.set(is_on);
        page::set_full_screen(is_on);
    }
}
