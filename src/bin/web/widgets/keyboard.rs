//! The letter buttons, in a word's alphabet.

use leptos::either::Either;
use leptos::prelude::*;
use parlour::hangman::{Alphabet, KeyState};

use crate::wording::alphabets::direction;
use crate::wording::hangman as text;

#[component]
pub fn Keyboard(
    #[prop(into)] alphabet: Signal<Alphabet>,
    #[prop(into)] keys: Signal<Vec<(char, KeyState)>>,
    #[prop(into)] enabled: Signal<bool>,
    /// The keys only show what was tried, and are no buttons.
    is_for_show: bool,
    #[prop(into)] on_key: Callback<(char,)>,
) -> impl IntoView {
    let letters = move || Vec::from_iter(keys.read().iter().map(|it| (alphabet.get(), it.0)));
    let button = move |(alphabet, key): (Alphabet, char)| {
        let state = Memo::new(move |_| {
            let found = keys.read().iter().find(|it| it.0 == key).copied();
            found.map_or(KeyState::Unused, |it| it.1)
        });
        let capital = move || alphabet.capitals(&key.to_string());
        let class = move || match state.get() {
            KeyState::Unused => "key",
            KeyState::Hit => "key hit",
            KeyState::Miss => "key miss",
        };
        let letter = view! { <span lang=alphabet.code()>{capital()}</span> };
        if is_for_show {
            return Either::Left(view! { <div class=class>{letter}</div> });
        }
        Either::Right(view! {
            <button
                type="button"
                class=class
                aria-label=move || text::key_label(&capital(), state.get())
                aria-disabled=move || (state.get() != KeyState::Unused || !enabled.get()).then_some("true")
                on:click=move |_| on_key.run((key,))
            >
                {letter}
            </button>
        })
    };
    view! {
        <div
            class="keyboard"
            role="group"
            aria-label=text::LETTERS
            dir=move || direction(alphabet.get().is_right_to_left())
            style=move || format!("--keys-across: {}", keys.read().len().div_ceil(2))
        >
            <For each=letters key=|it| (it.0.code(), it.1) children=button />
        </div>
    }
}
