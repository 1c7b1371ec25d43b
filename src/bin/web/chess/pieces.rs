//! The Cburnett pieces, which `build.rs` draws as SVG groups.

use cozy_chess::Piece;
use leptos::prelude::*;
use parlour::chess::diagram::Man;

use super::club::Club;
use crate::text::chess as text;
use crate::ui::Dialog;

#[component]
pub fn Shapes() -> AnyView {
    let shapes = include_str!(concat!(env!("OUT_DIR"), "/pieces.svg"));
    view! { <svg class="shapes" inner_html=shapes /> }.into_any()
}

pub fn picture(man: Man) -> AnyView {
    view! {
        <svg class="piece" viewBox="0 0 45 45">
            <use href=format!("#piece-{man}") />
        </svg>
    }
    .into_any()
}

pub fn button(man: Man, pressed: Option<Signal<bool>>, on_press: Callback<()>) -> AnyView {
    view! {
        <button
            type="button"
            class="piece-button"
            aria-label=text::man(man)
            aria-pressed=move || pressed.map(|it| it.get().to_string())
            on:click=move |_| on_press.run(())
        >
            {picture(man)}
        </button>
    }
    .into_any()
}

#[component]
pub fn PromotionPicker(club: Club) -> AnyView {
    let choice = move |piece: Piece| {
        let color = club.scene.read_untracked().diagram.side_to_move;
        button(
            Man { color, piece },
            None,
            Callback::new(move |()| club.promote(piece)),
        )
    };
    view! {
        <Dialog title=text::PROMOTE open=club.is_promoting>
            <div class="promotions first-focus">
                {[Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight].map(choice)}
            </div>
        </Dialog>
    }
    .into_any()
}
