//! The buttons and keys that every session has.

use leptos::prelude::*;
use parlour::room::{Action, Command, Stage, Table, View};

use super::Controls;
use super::crowd::NearMisses;
use crate::platform::clock::now;
use crate::platform::events::is_on;
use crate::platform::page::keep_focus_on;
use crate::widgets::{Button, Clicker, icon, on_clicker, on_game_key};
use crate::wording::{party as text, shell, translator};

pub fn onward(view: &View) -> Option<Command> {
    view.command(view.onward(now())?)
}

pub fn listen_to_keys(view: Memo<View>, controls: Controls) {
    on_clicker(move |press| {
        controls.send(match press {
            Clicker::Next => view.with(onward),
            Clicker::Back => view.with(View::undo),
        });
    });
    on_game_key(move |key, event| {
        let command = match key {
            "Backspace" => view.with(View::undo),
            " " | "Enter" if is_on(event, &["BUTTON", "A", "SELECT", "SUMMARY"]) => return false,
            " " | "Enter"
                if view
                    .read()
                    .round()
                    .is_some_and(|round| round.is_answered_aloud || round.is_waiting) =>
            {
                view.with(onward)
            }
            _ => return false,
        };
        controls.send(command.filter(|_| !event.repeat()));
        true
    });
}

#[component]
pub fn OnwardButton(view: Memo<View>, controls: Controls) -> impl IntoView {
    // A turn that has timed out has a button of its own, by the clock.
    let step = Memo::new(move |_| view.read().step());
    let label = move || text::onward(step.get(), &view.read());
    let is_main = move || {
        view.read()
            .round()
            .is_some_and(|round| round.is_over || round.is_waiting || round.is_answered_aloud)
    };
    let go_on = move || {
        match (step.get(), controls.play_again) {
            (None, Some(play_again)) => play_again.run(()),
            _ => controls.send(view.with(|view| view.command(view.step()?))),
        }
        keep_focus_on(".advance");
    };
    view! {
        <Button
            label=move || String::from(label())
            class="advance"
            class:primary=is_main
            on_press=go_on
        />
    }
}

#[component]
pub fn InARound(view: Memo<View>, controls: Controls) -> impl IntoView {
    let is_solved = move || view.read().round().is_some_and(|round| round.is_solved);
    let is_room_judged = move || {
        let view = view.read();
        view.seats.is_empty()
            && view
                .round()
                .is_some_and(|round| round.is_over && round.is_answered_aloud)
    };
    view! {
        <Show when=is_room_judged>
            <Button
                label=translator::WE_MISSED_IT
                pressed=move || !is_solved()
                on_press=move || controls.send(view.with(|view| view.act(Action::Mark(None, !is_solved()))))
            />
        </Show>
        <NearMisses view controls />
        <UndoButton view controls />
        {controls.buttons.read_value().run()}
    }
}

#[component]
pub fn AtTheEnd(view: Memo<View>, controls: Controls) -> impl IntoView {
    let has_missed =
        move || matches!(&view.read().stage, Stage::End(recap) if !recap.missed.is_empty());
    let is_lesson = move || matches!(view.read().at.map(|at| at.table), Some(Table::Lesson(_)));
    view! {
        <div class="row actions">
            <Show when=move || !view.read().is_for_keeps()>
                <Show when=has_missed>
                    <Button label=text::PLAY_THE_MISSED class="primary" on_press=move || controls.send(view.get().at.map(Command::PlayMissed)) />
                </Show>
                {controls.play_again.map(|on_press| view! { <Button label=text::PLAY_AGAIN class:primary=move || !has_missed() && !is_lesson() on_press /> })}
            </Show>
            <UndoButton view controls />
            {controls.buttons.read_value().run()}
        </div>
    }
}

#[component]
fn UndoButton(view: Memo<View>, controls: Controls) -> impl IntoView {
    view! {
        <Show when=move || !view.read().is_for_keeps()>
            <Button
                label=shell::UNDO
                icon=icon::UNDO
                class="quiet icon-on-phone"
                enabled=move || view.read().undo().is_some()
                on_press=move || controls.send(view.with(View::undo))
            />
        </Show>
    }
}
