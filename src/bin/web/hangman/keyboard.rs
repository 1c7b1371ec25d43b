//! The letter buttons, in the word's alphabet, and the physical keyboard.

use leptos::prelude::*;
use parlour::hangman::{KeyState, NotPlayed};

use super::Room;
use crate::browser::on_game_key;
use crate::text::{direction, hangman as text};

#[component]
pub fn Keyboard(room: Room) -> AnyView {
    on_game_key(move |key, _| {
        let is_letter = room.game.read().read_letter(key) != Err(NotPlayed::NotALetter);
        if is_letter {
            room.play(|game| game.guess_letter(key));
        } else if key == "Backspace" {
            room.undo();
        }
        is_letter
    });
    let layout = Memo::new(move |_| {
        room.game
            .with(|it| (it.word().alphabet(), it.word().keyboard()))
    });
    let button = move |key: char| {
        let state = Memo::new(move |_| room.game.read().key_state(key));
        let capital = layout.read().0.capitals(&key.to_string());
        let label = {
            let capital = capital.clone();
            move || text::key_label(&capital, state.get())
        };
        let class = move || match state.get() {
            KeyState::Unused => "key",
            KeyState::Hit => "key hit",
            KeyState::Miss => "key miss",
        };
        view! {
            <button
                type="button"
                class=class
                aria-label=label
                aria-disabled=move || {
                    (state.get() != KeyState::Unused || !room.is_ongoing.get()).then_some("true")
                }
                on:click=move |_| room.play(|game| game.guess_letter(&key.to_string()))
            >
                <span lang=layout.read().0.code()>{capital}</span>
            </button>
        }
    };
    view! {
        <div
            class="keyboard"
            role="group"
            aria-label=text::LETTERS
            dir=move || direction(layout.read().0)
            style=move || format!("--keys-across: {}", layout.read().1.len().div_ceil(2))
        >
            {move || layout.get().1.into_iter().map(button).collect_view()}
        </div>
    }
    .into_any()
}
