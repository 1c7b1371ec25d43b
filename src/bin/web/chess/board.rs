//! The board. It draws the scene and reports squares; it decides nothing.

use cozy_chess::{BitBoard, File, Rank, Square};
use leptos::prelude::*;
use parlour::chess::diagram::Man;
use web_sys::{KeyboardEvent, MouseEvent};

use super::club::{Club, Hand};
use super::drawings::Drawings;
use super::pieces::picture;
use super::pointer::{Pointer, square_of};
use crate::browser::find;
use crate::text::chess as text;
use crate::ui::Later;

/// Columns and rows from the top left of the board as it is shown.
pub fn place(square: Square, is_flipped: bool) -> (i8, i8) {
    let seen = if is_flipped {
        square.flip_file()
    } else {
        square.flip_rank()
    };
    (seen.file() as i8, seen.rank() as i8)
}

pub fn square_at(column: usize, row: usize, is_flipped: bool) -> Option<Square> {
    let seen = Square::new(File::try_index(column)?, Rank::try_index(row)?);
    Some(if is_flipped {
        seen.flip_file()
    } else {
        seen.flip_rank()
    })
}

#[component]
pub fn Board(club: Club) -> AnyView {
    let is_flipped = Memo::new(move |_| club.chess.read().is_flipped);
    let focus = RwSignal::new(Square::E2);
    let pointer = Pointer::new(club, is_flipped);

    let looks = Memo::new(move |_| looks(club, focus.get(), pointer.dragged_from.get()));
    // A memo for each square would be slow to start, and one for the board slow to move.
    let row = move |row: usize| {
        let shown = Memo::new(move |_| {
            let squares = (0..8).filter_map(|column| square_at(column, row, is_flipped.get()));
            let looks = looks.read();
            squares
                .map(|it| (it, looks[it as usize]))
                .collect::<Vec<_>>()
        });
        move || shown.get().into_iter().map(square_view).collect_view()
    };
    let edge = move |labels: &'static str| {
        let mut labels: Vec<char> = labels.chars().collect();
        if is_flipped.get() {
            labels.reverse();
        }
        labels
            .into_iter()
            .map(|label| view! { <span>{label.to_string()}</span> })
            .collect_view()
    };
    // Pointers are handled as they lift; this is for Enter, Space and screen readers.
    let on_click = move |event: MouseEvent| {
        if let Some(square) = square_of(&event).filter(|_| event.detail() == 0) {
            focus.set(square);
            club.tap(square);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let forward = if is_flipped.get() { -1 } else { 1 };
        let (files, ranks) = match event.key().as_str() {
            "ArrowLeft" => (-forward, 0),
            "ArrowRight" => (forward, 0),
            "ArrowUp" => (0, forward),
            "ArrowDown" => (0, -forward),
            "Escape" => return club.hand.set(Hand::Empty),
            _ => return,
        };
        event.prevent_default();
        let from = square_of(&event).unwrap_or(focus.get());
        focus.set(from.try_offset(files, ranks).unwrap_or(from));
        if let Some(square) = find(&format!("[data-square={} i]", focus.get())) {
            let _ = square.focus();
        }
    };
    let slide = move || {
        let (from, to) = club.scene.read().last_move?;
        let (from, to) = (place(from, is_flipped.get()), place(to, is_flipped.get()));
        Some(format!("--from: {}00% {}00%", from.0 - to.0, from.1 - to.1))
    };
    view! {
        <div class="board-area" dir="ltr" style=slide>
            <div class="ranks" aria-hidden="true">
                <Later>{move || edge("87654321")}</Later>
            </div>
            <div
                class="board"
                class:labelled=move || club.chess.read().labels_every_square
                role="group"
                aria-label=text::BOARD
                on:click=on_click
                on:keydown=on_key
                on:pointerdown=move |event| pointer.press(&event)
                on:pointermove=move |event| pointer.travel(&event)
                on:pointerup=move |event| pointer.lift(&event)
                on:pointercancel=move |_| pointer.cancel()
                // Without the focus, the arrow keys go on stepping through the game.
                on:mousedown=|event| event.prevent_default()
                on:contextmenu=|event| event.prevent_default()
            >
                {(0..8).map(row).collect_view()}
                <Later>
                    <Drawings drawings=Signal::derive(move || pointer.drawings()) is_flipped />
                    {pointer.dragged_piece()}
                </Later>
            </div>
            <div class="files" aria-hidden="true">
                <Later>{move || edge("ABCDEFGH")}</Later>
            </div>
        </div>
    }
    .into_any()
}

/// Everything that one square shows, so that its row is redrawn only when that changes.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    man: Option<Man>,
    was_left: bool,
    was_reached: bool,
    is_in_check: bool,
    is_target: bool,
    is_held: bool,
    is_lifted: bool,
    is_tab_stop: bool,
}

fn looks(club: Club, focus: Square, dragged_from: Option<Square>) -> [Look; Square::NUM] {
    let (scene, targets, hand) = (club.scene.read(), club.targets(), club.hand.get());
    Square::ALL.map(|square| Look {
        man: scene.diagram.at(square),
        was_left: scene.last_move.is_some_and(|it| it.0 == square),
        was_reached: scene.last_move.is_some_and(|it| it.1 == square),
        is_in_check: scene.check == Some(square),
        is_target: targets.has(square),
        is_held: [Hand::Holding(square), Hand::Pencil(Some(square))].contains(&hand),
        is_lifted: dragged_from == Some(square),
        is_tab_stop: focus == square,
    })
}

fn square_view((square, look): (Square, Look)) -> impl IntoView {
    let name = square.to_string().to_ascii_uppercase();
    let marks = [
        ("square", true),
        (" dark", BitBoard::DARK_SQUARES.has(square)),
        (" left", look.was_left),
        (" arrived", look.was_reached),
        (" in-check", look.is_in_check),
        (" target", look.is_target),
        (" lifted", look.is_lifted),
    ];
    let class: String = marks.iter().filter(|it| it.1).map(|it| it.0).collect();
    view! {
        <button
            class=class
            tabindex=if look.is_tab_stop { "0" } else { "-1" }
            aria-label=text::square_label(&name, look.man, look.is_target)
            aria-pressed=look.is_held.then_some("true")
            data-square=name
        >
            {look.man.map(picture)}
        </button>
    }
}
