//! The move field and the buttons under the move list, and their keys.

use leptos::prelude::*;
use parlour::save::Chess;

use super::club::{Club, Hand};
use crate::browser::{closest, on_game_key};
use crate::text::{Phrase, chess as text, shell};
use crate::ui::icon::{self, Icon};
use crate::ui::{Button, Field};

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

fn take_step(club: Club, step: Step) {
    club.change(|chess| chess.study.go_to(step(chess.study.cursor())));
}

fn undo(chess: &mut Chess) {
    if chess.is_free {
        chess.free_board.undo()
    } else {
        chess.study.undo()
    }
}

fn redo(chess: &mut Chess) {
    if chess.is_free {
        chess.free_board.redo()
    } else {
        chess.study.redo()
    }
}

fn listen_for_keys(club: Club) {
    on_game_key(move |key, event| {
        let can_step = !club.is_free.get() && closest(event, "select").is_none();
        match STEPS.iter().find(|it| can_step && it.2.contains(&key)) {
            Some(&(.., step)) => take_step(club, step),
            None if key == "Backspace" => club.change(undo),
            None => return false,
        }
        true
    });
}

#[component]
pub fn Controls(club: Club) -> AnyView {
    listen_for_keys(club);
    let typed = RwSignal::new(String::new());
    let submit = move || {
        let text = std::mem::take(&mut *typed.write());
        if !text.trim().is_empty() {
            club.type_move(&text);
        }
    };
    let step_button = move |(label, icon, _, step): (Phrase, Icon, &[&str], Step)| {
        let enabled = move || {
            let study = &club.chess.read().study;
            step(study.cursor()).min(study.moves().len()) != study.cursor()
        };
        view! { <Button label icon class="icon-only" enabled on_press=move || take_step(club, step) /> }
    };
    let can_undo = move || {
        club.chess.with(|it| {
            if it.is_free {
                it.free_board.can_undo()
            } else {
                it.study.can_undo()
            }
        })
    };
    let can_redo = move || {
        club.chess.with(|it| {
            if it.is_free {
                it.free_board.can_redo()
            } else {
                it.study.can_redo()
            }
        })
    };
    let is_drawing = move || matches!(club.hand.get(), Hand::Pencil(_));
    let toggle_drawing = move || {
        club.hand.set(if is_drawing() {
            Hand::Empty
        } else {
            Hand::Pencil(None)
        })
    };
    view! {
        <div class="row steps-row" dir="ltr">
            <Button
                label=shell::UNDO
                icon=icon::UNDO
                class="icon-only"
                enabled=can_undo
                on_press=move || club.change(undo)
            />
            {move || (!club.is_free.get()).then(|| STEPS.map(step_button))}
            <Button
                label=shell::REDO
                icon=icon::REDO
                class="icon-only"
                enabled=can_redo
                on_press=move || club.change(redo)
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
            <Button label=text::DRAW icon=icon::PENCIL pressed=is_drawing on_press=toggle_drawing />
            <Button
                label=text::FLIP
                icon=icon::FLIP
                class="icon-only"
                on_press=move || club.chess.write().is_flipped ^= true
            />
        </div>
    }
    .into_any()
}
