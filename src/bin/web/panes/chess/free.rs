//! The free board's spare pieces, and the way from it into a game.

use cozy_chess::{Color, Piece};
use leptos::prelude::*;
use parlour::chess::diagram::{Diagram, Man};
use parlour::chess::free_board::Action;
use parlour::chess::interaction::{Gesture, Hand};
use parlour::chess::position::{Position, SetupError};
use parlour::chess::scene::Scene;

use super::message::Log;
use crate::stores::chess::ChessStore;
use crate::widgets::board::PieceButton;
use crate::widgets::{Button, Problem, Select, icon};
use crate::wording::chess as text;

#[component]
pub fn FreeTools(scene: Memo<Scene>) -> impl IntoView {
    let store: ChessStore = expect_context();
    let act = move |action: Action| store.change(|chess| chess.free_board.act(action));
    let toggle = move |tool: Hand| store.respond(Gesture::Toggle(tool));
    let spare = move |man: Man| {
        let pressed = move || store.interaction().has(Hand::Spare(man));
        view! { <PieceButton man pressed on_press=move || toggle(Hand::Spare(man)) /> }
    };
    let spares = Color::ALL
        .into_iter()
        .flat_map(|color| Piece::ALL.map(|piece| Man { color, piece }));
    let diagram = move || scene.read().diagram.clone();
    // The reason is shown only for the position that it was asked of.
    let refused: RwSignal<Option<(Diagram, SetupError)>> = RwSignal::new(None);
    let play = move || {
        if let Err(cause) = store.play_from(&diagram()) {
            refused.set(Some((diagram(), cause)));
        }
    };
    let problem = move || {
        refused
            .get()
            .filter(|it| it.0 == diagram())
            .map(|it| text::setup(it.1).to_owned())
            .unwrap_or_default()
    };
    let turns = || {
        Color::ALL
            .map(|it| (it.to_string(), text::to_move(it).get().to_owned()))
            .to_vec()
    };
    let set_turn = move |side: String| {
        side.parse()
            .into_iter()
            .for_each(|side| act(Action::Turn(side)))
    };
    view! {
        <div class="sheet free-tools">
            <div class="spares" role="group" aria-label=text::SPARE_PIECES>
                {spares.map(spare).collect_view()}
            </div>
            <div class="row">
                <Button
                    label=text::REMOVE
                    icon=icon::TRASH
                    class="icon-only"
                    pressed=move || store.interaction().has(Hand::Eraser)
                    on_press=move || toggle(Hand::Eraser)
                />
                <Button
                    label=text::CLEAR
                    class="grow"
                    on_press=move || act(Action::SetUp(Diagram::empty()))
                />
                <Button
                    label=text::SET_UP
                    class="grow"
                    on_press=move || act(Action::SetUp(Position::default().diagram()))
                />
            </div>
            <div class="row">
                <Select
                    label=text::TURN
                    class="unlabelled grow"
                    options=turns
                    value=move || diagram().side_to_move.to_string()
                    on_choose=set_turn
                />
                <Button label=text::PLAY_FROM_HERE class="primary" on_press=play />
            </div>
            <Problem message=problem />
            <Log scene />
        </div>
    }
}
