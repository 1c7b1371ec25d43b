//! The buttons and keys that every session has.

use leptos::prelude::*;
use parlour::session::{Command, RoundView, View};

use super::controls::Controls;
use crate::platform::events::is_on;
use crate::widgets::{Button, Clicker, icon, on_clicker, on_game_key};
use crate::wording::shell;

pub fn listen_to_keys(view: Memo<View>, controls: Controls) {
    on_clicker(move |press| match press {
        Clicker::Next if view.with(View::would_forfeit) => {}
        Clicker::Next => controls.go_on.run(()),
        Clicker::Back => controls.send(view.with(View::undo)),
    });
    on_game_key(move |key, event| {
        let needs_no_typing = |round: &RoundView| {
            round.is_answered_aloud || round.is_waiting || round.shown.cover().is_some()
        };
        let is_undo = match key {
            "Backspace" => true,
            " " | "Enter" if is_on(event, &["BUTTON", "A", "SELECT", "SUMMARY"]) => return false,
            " " | "Enter" if view.read().round().is_some_and(needs_no_typing) => false,
            _ => return false,
        };
        match (event.repeat(), is_undo) {
            (true, _) => {}
            (false, true) => controls.send(view.with(View::undo)),
            (false, false) => controls.go_on.run(()),
        }
        true
    });
}

/// Whether going on is the thing to do, since nothing is left to be guessed on the stage.
pub fn is_main_button_due(view: &View) -> bool {
    let is_due = |round: &RoundView| {
        round.is_over
            || round.is_waiting
            || round.is_answered_aloud
            || round.shown.cover().is_some()
    };
    view.round().is_some_and(is_due)
}

#[component]
pub fn UndoButton(view: Memo<View>, send: Callback<Command>) -> impl IntoView {
    let undo = move || {
        if let Some(command) = view.with(View::undo) {
            send.run(command);
        }
    };
    view! {
        <Show when=move || !view.read().is_final>
            <Button
                label=shell::UNDO
                icon=icon::UNDO
                class="quiet icon-on-phone"
                enabled=move || view.read().undo().is_some()
                on_press=undo
            />
        </Show>
    }
}
