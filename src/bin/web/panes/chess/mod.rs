//! The chess pane.

mod collection;
mod comment;
mod controls;
mod free;
mod import;
mod message;
mod move_list;
mod options;
mod players;
mod promotion;
mod spares;

use leptos::html;
use leptos::prelude::*;
use parlour::chess::interaction::Gesture;
use parlour::chess::play::BoardKind;
use parlour::chess::scene::Scene;

use crate::panes::party::{HostOnly, Scoreboard};
use crate::stores::chess::ChessStore;
use crate::stores::place::PlaceStore;
use crate::widgets::Segmented;
use crate::widgets::board::Board;
use crate::wording::chess as text;

#[component]
pub fn ChessPane() -> impl IntoView {
    let store: ChessStore = expect_context();
    let scene = Memo::new(move |_| Scene::of(&store.read()));
    let kind = Memo::new(move |_| store.read().kind);
    let is_screen = expect_context::<PlaceStore>().is_screen;
    let board: NodeRef<html::Div> = NodeRef::new();
    view! {
        <Scoreboard />
        <div class="chess">
            <message::Message scene />
            <Board
                scene
                hand=Memo::new(move |_| store.interaction().hand)
                targets=move || store.interaction().targets(&store.read())
                node_ref=board
                is_for_show=is_screen
                is_flipped=Memo::new(move |_| store.read().is_flipped)
                labels_every_square=move || store.read().labels_every_square
                on_gesture=move |gesture: Gesture| store.respond(gesture)
            />
            <comment::Comment scene />
            <div class="beside">
                <players::Players scene />
                <HostOnly>
                    <Show
                        when=move || kind.get() == BoardKind::Game
                        fallback=move || view! { <free::FreeTools scene board /> }
                    >
                        <move_list::MoveList scene />
                    </Show>
                    <controls::Controls />
                    <div class="row backstage">
                        <Segmented
                            label=text::KIND_OF_BOARD
                            options=&[(BoardKind::Game, text::GAME), (BoardKind::Free, text::FREE_BOARD)]
                            chosen=kind
                            on_choose=move |kind: BoardKind| store.change(|chess| chess.kind = kind)
                        />
                        <import::Import />
                        <options::Options scene />
                    </div>
                    <promotion::PromotionPicker scene />
                </HostOnly>
            </div>
        </div>
    }
}
