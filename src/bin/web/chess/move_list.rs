//! The game's moves, to step through, with the comment on the one that is shown.

use cozy_chess::Color;
use leptos::prelude::*;
use parlour::chess::pgn::{glyph, readable};
use parlour::chess::san;
use parlour::chess::study::Study;

use super::club::Club;
use super::message::Log;
use crate::browser::{closest_attribute, reveal_soon};
use crate::text::{chess as text, shell};
use crate::ui::{Button, When, icon};

/// Leptos rewrites every attribute of a list that it redraws, so the moves are drawn in short runs.
const RUN: usize = 16;
const FEWEST_PLIES: usize = 256;

/// Each move as it is listed, such as "1. e4!".
fn written_moves(study: &Study) -> Vec<String> {
    let line = study.moves().into_iter().zip(study.positions()).enumerate();
    line.map(|(index, (made, before))| {
        let nags = study
            .recorded_plies()
            .get(index)
            .map_or(&[][..], |ply| &ply.nags);
        let glyphs: String = nags.iter().filter_map(|&nag| glyph(nag)).collect();
        let number = match before.side_to_move() {
            Color::White => format!("{}. ", before.move_number()),
            Color::Black if index == 0 => format!("{}… ", before.move_number()),
            Color::Black => String::new(),
        };
        format!("{number}{}{glyphs}", san::write(&before, made))
    })
    .collect()
}

fn comment(study: &Study) -> String {
    match study.cursor().checked_sub(1) {
        None => readable(&study.record().line.intro),
        Some(ply) => study
            .recorded_plies()
            .get(ply)
            .map(|it| readable(&it.comments))
            .unwrap_or_default(),
    }
}

/// The moves that follow the first `skipped`, redrawn only when one of them changes.
fn run(skipped: usize, written: Memo<Vec<String>>, cursor: Memo<usize>) -> AnyView {
    let shown = Memo::new(move |_| {
        let (written, cursor) = (written.read(), cursor.get());
        let moves = written.iter().skip(skipped).take(RUN).zip(skipped + 1..);
        moves
            .map(|(text, ply)| (text.clone(), ply, ply == cursor))
            .collect::<Vec<_>>()
    });
    let item = |(text, ply, is_current): (String, usize, bool)| {
        view! {
            <button tabindex="-1" data-ply=ply aria-current=is_current.then_some("step")>
                {text}
            </button>
        }
    };
    (move || shown.get().into_iter().map(item).collect_view()).into_any()
}

#[component]
pub fn MoveList(club: Club) -> AnyView {
    let cursor = Memo::new(move |_| club.chess.read().study.cursor());
    let written = Memo::new(move |_| written_moves(&club.chess.read().study));
    let comment = Memo::new(move |_| comment(&club.chess.read().study));
    Effect::new(move || {
        cursor.track();
        reveal_soon(".moves", ".moves [aria-current=step]");
    });
    // A new run redraws all the others, so there are always some to spare.
    let runs = Memo::new(move |_| written.read().len().max(FEWEST_PLIES).next_power_of_two() / RUN);
    let items = move || {
        (0..runs.get())
            .map(|index| run(index * RUN, written, cursor))
            .collect_view()
    };
    let go_to_clicked = move |event: web_sys::MouseEvent| {
        let ply = closest_attribute(&event, "data-ply").and_then(|it| it.parse().ok());
        ply.into_iter()
            .for_each(|ply| club.change(|chess| chess.study.go_to(ply)));
    };
    let can_claim = move || {
        club.chess
            .with(|it| it.study.claimable_draw().filter(|_| it.study.can_declare()))
    };
    let claim = move || {
        can_claim()
            .into_iter()
            .for_each(|draw| club.change(|it| it.study.declare(draw)))
    };
    view! {
        <div class="sheet">
            <When is=move || !comment.read().is_empty()>
                <p class="comment" dir="auto" tabindex="0" aria-live="polite">
                    {comment}
                </p>
            </When>
            <div
                class="moves"
                class:black-first=move || {
                    club.chess.read().study.record().start.side_to_move() == Color::Black
                }
                dir="ltr"
                role="group"
                tabindex="0"
                aria-label=text::MOVES
                on:click=go_to_clicked
            >
                {items}
            </div>
            <When is=move || club.chess.read().study.is_on_detour()>
                <Button
                    label=text::BACK_TO_THE_GAME
                    icon=icon::UNDO
                    class="primary"
                    on_press=move || club.change(|it| it.study.back_to_the_game())
                />
            </When>
            <When is=move || can_claim().is_some()>
                <Button label=text::CLAIM_DRAW class="primary" on_press=claim />
            </When>
            <When is=move || {
                club.chess.with(|it| it.study.ending().is_some() && !it.study.is_on_detour())
            }>
                <Button label=shell::NEW_GAME class="primary" on_press=move || club.new_game() />
            </When>
            <Log club />
        </div>
    }
    .into_any()
}
