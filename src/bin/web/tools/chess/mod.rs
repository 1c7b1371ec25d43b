//! The chess pane: a game or the free board, unless the room's puzzles are in front of them.

pub mod sheets;

mod collection;
mod comment;
mod computer;
mod controls;
mod free;
mod import;
mod log;
mod move_list;
mod options;
mod players;
mod spares;

use leptos::html;
use leptos::prelude::*;
use parlour::chess::interaction::Gesture;
use parlour::chess::play::BoardKind;
use parlour::chess::shown::BoardShown;
use parlour::chess::study::Origin;

use crate::stores::{Stores, stores};
use crate::tables::{PuzzleTable, RoomScores};
use crate::widgets::board::BoardStage;
use crate::widgets::{Button, Choice, Fill, Slot, icon};
use crate::wording::{chess as text, practice};

#[component]
pub fn ChessPane() -> impl IntoView {
    let chess = stores().chess;
    view! {
        <BoardChoice />
        <Show when=move || chess.read().is_practising fallback=OwnBoard>
            <PuzzleTable />
        </Show>
        <import::ImportDialog />
    }
}

/// The board as the audience sees it.
#[component]
pub fn ShownBoard(board: Memo<BoardShown>) -> impl IntoView {
    view! {
        <BoardStage board on_gesture=None>
            <players::Plates board on_press=None />
        </BoardStage>
    }
}

#[component]
fn OwnBoard() -> impl IntoView {
    let Stores { chess, import, .. } = stores();
    let board = Memo::new(move |_| chess.board());
    let scene = Memo::new(move |_| board.read().scene.clone());
    let is_free = Memo::new(move |_| board.read().is_free);
    let on_gesture = Some(Callback::new(move |gesture: Gesture| {
        chess.respond(gesture)
    }));
    let letters_read = move || {
        let study = &chess.read().game.study;
        let is_just_loaded =
            !is_free.get() && study.origin() != Origin::PlayedHere && !study.can_undo();
        Some(text::notations(&import.notations())).filter(|note| is_just_loaded && !note.is_empty())
    };
    let (squares, computer_setup) = (NodeRef::<html::Div>::new(), RwSignal::new(false));
    view! {
        <RoomScores />
        <BoardStage board on_gesture note=letters_read node_ref=squares>
            <players::Players board computer_setup />
            <computer::ComputersMove />
            <computer::NextOpponent />
            <Show when=move || is_free.get() fallback=move || view! { <move_list::MoveList scene computer_setup /> }>
                <collection::CollectionBar is_free=true />
                <free::FreeTools scene board=squares />
            </Show>
            <controls::Controls />
            <options::Options scene computer_setup />
            <computer::ComputerDialog open=computer_setup />
        </BoardStage>
    }
}

#[component]
fn BoardChoice() -> impl IntoView {
    let Stores { chess, import, .. } = stores();
    let choose = move |kind: Option<BoardKind>| {
        chess.change(|chess| match kind {
            Some(kind) => chess.show(kind),
            None => chess.is_practising = true,
        });
    };
    let kinds = || {
        let all = [
            (Some(BoardKind::Game), text::GAME),
            (Some(BoardKind::Free), text::FREE_BOARD),
            (None, practice::PUZZLES),
        ];
        Vec::from(all.map(|(kind, name)| (kind, name.into())))
    };
    let chosen = move || Some(chess.read().kind).filter(|_| !chess.read().is_practising);
    view! {
        <Fill place=Slot::Mode>
            <Choice label=text::KIND_OF_BOARD class="unlabelled" options=kinds chosen on_choose=choose />
        </Fill>
        <Fill>
            <Button label=text::LOAD_A_GAME icon=icon::OPEN on_press=move || import.is_open.set(true) />
        </Fill>
    }
}
