//! The move field and the buttons under the move list, and their keys.

use leptos::prelude::*;
use parlour::chess::interaction::{Gesture, Hand};
use parlour::chess::play::{BoardKind, Chess};

use crate::locales::Phrase;
use crate::platform::events::is_on;
use crate::stores::chess::ChessStore;
use crate::widgets::icon::{self, Icon};
use crate::widgets::{Button, Field, on_game_key};
use crate::wording::{chess as text, shell};

/// Where a step leads from a ply. The study keeps it within the game.
type Step = fn(usize) -> usize;

const STEPS: [(Phrase, Icon, &[&str], Step); 4] = [
    (text::FIRST_MOVE, icon::FIRST, &["Home"], |_| 0),
    (
        text::PREVIOUS_MOVE,
        icon::PREVIOUS,
        &["ArrowLeft", "PageUp"],
        |ply| ply.saturating_sub(1),
    ),
    (
        text::NEXT_MOVE,
        icon::NEXT,
        &["ArrowRight", "PageDown"],
        |ply| ply + 1,
    ),
    (text::LAST_MOVE, icon::LAST, &["End"], |_| usize::MAX),
];

#[component]
pub fn Controls() -> impl IntoView {
    let store: ChessStore = expect_context();
    let is_game = move || store.read().kind == BoardKind::Game;
    let take_step = move |step: Step| {
        store.change(|chess| chess.game.study.go_to(step(chess.game.study.cursor())));
    };
    on_game_key(move |key, event| {
        let can_step = is_game() && !is_on(event, &["SELECT"]);
        match STEPS.iter().find(|it| can_step && it.2.contains(&key)) {
            Some(&(.., step)) => take_step(step),
            None if key == "Backspace" => store.change(Chess::undo),
            None => return false,
        }
        true
    });
    let typed = RwSignal::new(String::new());
    let submit = move || {
        let text = std::mem::take(&mut *typed.write());
        if !text.trim().is_empty() {
            store.respond(Gesture::Type(text));
        }
    };
    let step_button = move |(label, icon, _, step): (Phrase, Icon, &[&str], Step)| {
        let enabled = move || {
            let study = &store.read().game.study;
            step(study.cursor()).min(study.moves().len()) != study.cursor()
        };
        view! { <Button label icon class="icon-only" enabled on_press=move || take_step(step) /> }
    };
    view! {
        <div class="row steps-row" dir="ltr">
            <Button
                label=shell::UNDO
                icon=icon::UNDO
                class="icon-only"
                enabled=move || store.read().can_undo()
                on_press=move || store.change(Chess::undo)
            />
            <Show when=is_game>{STEPS.map(step_button)}</Show>
            <Button
                label=shell::REDO
                icon=icon::REDO
                class="icon-only"
                enabled=move || store.read().can_redo()
                on_press=move || store.change(Chess::redo)
            />
        </div>
        <div class="row">
            <Field
                label=text::TYPE_A_MOVE
                class="unlabelled grow"
                placeholder=text::MOVE_EXAMPLE
                value=typed
                on_input=move |text: String| typed.set(text)
                on_enter=submit
            />
            <Button label=text::DRAW icon=icon::PENCIL pressed=move || store.interaction().has(Hand::Pencil(None)) on_press=move || store.respond(Gesture::Toggle(Hand::Pencil(None))) />
            <Button
                label=text::FLIP
                icon=icon::FLIP
                class="icon-only"
                on_press=move || store.adjust(|chess| chess.is_flipped ^= true)
            />
        </div>
    }
}
