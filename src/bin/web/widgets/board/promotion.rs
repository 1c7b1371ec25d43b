use cozy_chess::Piece;
use leptos::prelude::*;
use parlour::chess::diagram::Man;
use parlour::chess::interaction::{Gesture, Hand};
use parlour::chess::shown::BoardShown;

use super::pieces::PieceButton;
use crate::widgets::Dialog;
use crate::wording::chess as text;

#[component]
pub fn PromotionPicker(board: Memo<BoardShown>, on_gesture: Callback<Gesture>) -> impl IntoView {
    let choice = move |piece: Piece| {
        let color = board.read_untracked().scene.diagram.side_to_move;
        view! {
            <PieceButton
                man=Man { color, piece }
                autofocus=piece == Piece::Queen
                on_press=move || on_gesture.run(Gesture::Promote(piece))
            />
        }
    };
    view! {
        <Dialog
            title=text::PROMOTE
            open=move || matches!(board.read().interaction.hand, Hand::Promoting(..))
            on_close=move || on_gesture.run(Gesture::Cancel)
        >
            <div class="promotions">{[Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight].map(choice)}</div>
        </Dialog>
    }
}
