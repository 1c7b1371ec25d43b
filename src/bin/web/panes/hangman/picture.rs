//! The picture. It is one drawing, which the stylesheet melts or builds by how far the round has
//! gone, so it keeps pace with any miss limit.

use leptos::prelude::*;
use parlour::hangman::Game;
use parlour::hangman::play::Picture as Kind;

use crate::stores::hangman::HangmanStore;

#[component]
pub fn Picture(game: Memo<Game>) -> impl IntoView {
    let store: HangmanStore = expect_context();
    let drawing = Memo::new(move |_| match store.read().picture {
        Kind::Snowman => include_str!("snowman.svg"),
        Kind::Gallows => include_str!("gallows.svg"),
    });
    let progress = move || {
        game.with(|it| format!("--gone: calc({} / {})", it.misses_shown(), it.miss_limit()))
    };
    view! { <div class="picture" aria-hidden="true" style=progress inner_html=move || drawing.get() /> }
}
