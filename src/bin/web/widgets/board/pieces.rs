//! The Cburnett pieces, which `build.rs` draws as SVG groups.

use leptos::prelude::*;
use parlour::chess::diagram::Man;

use crate::wording::chess as text;

#[component]
pub fn Shapes() -> impl IntoView {
    let shapes = include_str!(concat!(env!("OUT_DIR"), "/pieces.svg"));
    view! { <svg class="shapes" inner_html=shapes /> }
}

#[component]
pub fn PiecePicture(man: Man) -> impl IntoView {
    view! {
        <svg class="piece" viewBox="0 0 45 45">
            <use href=format!("#piece-{man}") />
        </svg>
    }
}

#[component]
pub fn PieceButton(
    man: Man,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="piece-button"
            autofocus=autofocus
            aria-label=text::man(man)
            aria-pressed=move || pressed.map(|it| it.get().to_string())
            on:click=move |_| on_press.run(())
        >
            <PiecePicture man />
        </button>
    }
}
