//! The move field and the buttons under the move list, and their keys.

use leptos::prelude::*;
use parlour::chess::interaction::{Gesture, Hand};
use parlour::chess::play::{BoardKind, Chess};
use parlour::chess::study::Step;

use super::comment::CommentButton;
use super::computer::HintButton;
use crate::locales::Phrase;
use crate::stores::stores;
use crate::widgets::board::MoveField;
use crate::widgets::icon::{self, Icon};
use crate::widgets::{Button, on_game_key};
use crate::wording::{chess as text, shell};

const STEPS: [(Phrase, Icon, Step); 4] = [
    (text::FIRST_MOVE, icon::FIRST, Step::First),
    (text::PREVIOUS_MOVE, icon::PREVIOUS, Step::Back),
    (text::NEXT_MOVE, icon::NEXT, Step::Forward),
    (text::LAST_MOVE, icon::LAST, Step::Last),
];

fn step_for(key: &str) -> Option<Step> {
    Some(match key {
        "Home" => Step::First,
        "ArrowLeft" | "PageUp" => Step::Back,
        "ArrowRight" | "PageDown" => Step::Forward,
        "End" => Step::Last,
        "ArrowUp" => Step::PreviousLine,
        "ArrowDown" => Step::NextLine,
        _ => return None,
    })
}

#[component]
pub fn Controls() -> impl IntoView {
    let store = stores().chess;
    let is_game = move || store.read().kind == BoardKind::Game;
    let take_step = move |step: Step| store.change_study(|study| study.step(step));
    on_game_key(move |key, _| {
        match step_for(key).filter(|_| is_game()) {
            Some(step) => take_step(step),
            None if key == "Backspace" => store.undo(),
            None => return false,
        }
        true
    });
    let step_button = move |(label, icon, step): (Phrase, Icon, Step)| {
        let enabled = move || store.read().game.study.destination(step).is_some();
        view! { <Button label icon class="icon-only" enabled on_press=move || take_step(step) /> }
    };
    let (can_undo, can_redo) = (
        move || store.read().can_undo(),
        move || store.read().can_redo(),
    );
    let has_history = Memo::new(move |_| can_undo() || can_redo());
    view! {
        <Show when=move || has_history.get()>
            <div class="row steps-row" dir="ltr">
                <Button
                    label=shell::UNDO
                    icon=icon::UNDO
                    class="icon-only"
                    enabled=can_undo
                    on_press=move || store.undo()
                />
                <Show when=is_game>{STEPS.map(step_button)}</Show>
                <Button
                    label=shell::REDO
                    icon=icon::REDO
                    class="icon-only"
                    enabled=can_redo
                    on_press=move || store.change(Chess::redo)
                />
            </div>
        </Show>
        <div class="row typing">
            <MoveField on_gesture=Callback::new(move |gesture| store.respond(gesture)) />
            <Show when=move || is_game() && store.read().game.opponent.is_some()>
                <HintButton />
            </Show>
            <Button
                label=text::DRAW
                icon=icon::PENCIL
                class="icon-only"
                pressed=move || store.interaction().has(Hand::Pencil(None))
                on_press=move || store.respond(Gesture::Toggle(Hand::Pencil(None)))
            />
            <Show when=move || is_game() && store.read().game.is_work()>
                <CommentButton />
            </Show>
            <Button
                label=text::FLIP
                icon=icon::FLIP
                class="icon-only"
                on_press=move || store.adjust(|chess| chess.is_flipped ^= true)
            />
        </div>
    }
}
