//! The keys that start and stop presenting. A clicker's start button sends F5 and Esc in turn.

use leptos::ev;
use leptos::prelude::*;

use crate::platform::clock::now;
use crate::platform::page::{close_dialog, drop_focus, is_full_screen, set_full_screen};
use crate::stores::settings::SettingsStore;
use crate::stores::stores;
use crate::widgets::Dialogs;

/// How long after an Esc a browser may take to leave the full screen.
const ESCAPE_MILLISECONDS: u64 = 1_500;

pub fn toggle(settings: SettingsStore) {
    settings.set_presenting(!settings.is_presenting());
    if settings.is_presenting() {
        drop_focus();
    }
}

pub fn listen_to_keys() {
    let (settings, dialogs) = (stores().settings, expect_context::<Dialogs>());
    let (dialog_escaped_at, owes_full_screen) = (StoredValue::new(0), StoredValue::new(false));
    // Only a click or a key may ask for the full screen.
    let resume = move || {
        if std::mem::take(&mut *owes_full_screen.write_value()) && settings.is_presenting() {
            set_full_screen(true);
        }
    };
    window_event_listener(ev::click, move |_| resume());
    window_event_listener(ev::keydown, move |event| match event.key().as_str() {
        "F2" => toggle(settings),
        "F5" if settings.is_presenting() => event.prevent_default(),
        "Escape" if dialogs.is_any_open() => dialog_escaped_at.set_value(now()),
        "Escape" => settings.set_presenting(false),
        _ => resume(),
    });
    // In the full screen, some browsers keep Esc to themselves.
    window_event_listener(ev::fullscreenchange, move |_| {
        if is_full_screen() || !settings.is_presenting() {
            return;
        }
        match now() < dialog_escaped_at.get_value() + ESCAPE_MILLISECONDS || close_dialog() {
            true => owes_full_screen.set_value(true),
            false => settings.set_presenting(false),
        }
    });
}
