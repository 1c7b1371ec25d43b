use leptos::ev;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::dialog::Dialogs;
use crate::platform::address::is_audience_screen;
use crate::platform::events::{is_on, while_shown};

/// Hands over each key that is meant for the game: not a browser shortcut, not typing, and not
/// behind a dialog. `take` says whether it used the key.
pub fn on_game_key(take: impl Fn(&str, &KeyboardEvent) -> bool + 'static) {
    let dialogs: Dialogs = expect_context();
    if is_audience_screen() {
        return;
    }
    while_shown(ev::keydown, move |event| {
        // AltGr, which some layouts need for letters, shows as Ctrl and Alt together.
        let is_shortcut = (event.ctrl_key() || event.alt_key() || event.meta_key())
            && !event.get_modifier_state("AltGraph");
        let is_elsewhere = event.default_prevented()
            || is_on(&event, &["INPUT", "TEXTAREA"])
            || dialogs.is_any_open();
        if !is_shortcut && !is_elsewhere && take(&event.key(), &event) {
            event.prevent_default();
        }
    });
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clicker {
    Next,
    Back,
}

/// Hands over the keys that a presenter's clicker sends. A held key counts once, so that it cannot
/// run through the answers.
pub fn on_clicker(take: impl Fn(Clicker) + 'static) {
    on_game_key(move |key, event| {
        let press = match key {
            _ if is_on(event, &["SELECT"]) => return false,
            "ArrowRight" | "PageDown" => Clicker::Next,
            "ArrowLeft" | "PageUp" => Clicker::Back,
            // Nor may it press a button again and again.
            "Enter" | " " => return event.repeat(),
            _ => return false,
        };
        if !event.repeat() {
            take(press);
        }
        true
    });
}
