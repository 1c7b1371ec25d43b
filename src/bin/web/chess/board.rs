//! The board. It draws the scene and reports squares; it decides nothing.

use cozy_chess::{BitBoard, File, Rank, Square};
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use super::club::{Club, Hand};
use super::drawings::Drawings;
use super::pieces::picture;
use super::pointer::{Pointer, square_of};
use crate::browser::find;
use crate::text::chess as text;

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
    let targets = Memo::new(move |_| club.targets());
    let focus = RwSignal::new(Square::E2);
    let pointer = Pointer::new(club, is_flipped);

    let squares = move || {
        let shown = (0..64).filter_map(|index| square_at(index % 8, index / 8, is_flipped.get()));
        shown
            .map(|square| square_view(club, square, targets, focus, pointer))
            .collect_view()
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
        if let Some(square) = find(&format!("[data-square={}]", focus.get())) {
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
            <div class="ranks" aria-hidden="true">{move || edge("87654321")}</div>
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
                {squares}
                <Drawings drawings=Signal::derive(move || pointer.drawings()) is_flipped />
                {pointer.dragged_piece()}
            </div>
            <div class="files" aria-hidden="true">{move || edge("ABCDEFGH")}</div>
        </div>
    }
    .into_any()
}

fn square_view(
    club: Club,
    square: Square,
    targets: Memo<BitBoard>,
    focus: RwSignal<Square>,
    pointer: Pointer,
) -> impl IntoView {
    let man = Memo::new(move |_| club.man_on(square));
    let is_held =
        move || [Hand::Holding(square), Hand::Pencil(Some(square))].contains(&club.hand.get());
    let is_target = move || targets.get().has(square);
    let class = move || {
        let scene = club.scene.read();
        let marks = [
            ("square", true),
            (" dark", BitBoard::DARK_SQUARES.has(square)),
            (" left", scene.last_move.is_some_and(|it| it.0 == square)),
            (" arrived", scene.last_move.is_some_and(|it| it.1 == square)),
            (" in-check", scene.check == Some(square)),
            (" target", is_target()),
            (" lifted", pointer.dragged_from.get() == Some(square)),
        ];
        marks
            .iter()
            .filter(|it| it.1)
            .map(|it| it.0)
            .collect::<String>()
    };
    let name = square.to_string().to_uppercase();
    let label = {
        let name = name.clone();
        move || text::square_label(&name, man.get(), is_target())
    };
    view! {
        <button
            type="button"
            class=class
            data-square=square.to_string()
            data-name=name
            tabindex=move || if focus.get() == square { "0" } else { "-1" }
            aria-label=label
            aria-pressed=move || is_held().then_some("true")
        >
            {move || man.get().map(picture)}
        </button>
    }
}
