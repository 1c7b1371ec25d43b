//! The move message, what is shown beside it, and the log of earlier ones.

use cozy_chess::Color;
use leptos::prelude::*;
use parlour::chess::ending::Score;
use parlour::chess::study::Study;

use super::club::{Club, Slip};
use crate::text::chess as text;

/// How many earlier messages the log shows.
const LOG_LENGTH: usize = 20;

/// The messages so far, the latest first.
fn messages(club: Club, most: usize) -> Vec<String> {
    let (scene, chess) = (club.scene.read(), club.chess.read());
    let slip = match club.slip.get() {
        Some(Slip::OffBoard(square)) => Some((scene.diagram.side_to_move, square)),
        _ => None,
    };
    let calls = slip.iter().chain(scene.calls.iter().rev()).take(most);
    let message = |(mover, square): &(Color, String)| {
        text::announcement(&chess.players.announce(*mover, square))
    };
    calls.map(message).collect()
}

/// What the last move did and how the game stands, each with its class.
fn remarks(study: &Study) -> Vec<(&'static str, String)> {
    let mut remarks = Vec::new();
    let positions = study.positions();
    let now = &positions[study.cursor()];
    if let Some(ply) = study.cursor().checked_sub(1) {
        let (before, made) = (&positions[ply], study.moves()[ply]);
        let done = [
            before.captured_by(made).map(text::captured),
            before.is_en_passant(made).then_some(text::EN_PASSANT),
            before
                .castling_wing(made.from, made.to)
                .map(|_| text::CASTLED),
            made.promotion.map(|_| text::PROMOTED),
        ];
        remarks.extend(
            done.into_iter()
                .flatten()
                .map(|it| ("remark", it.get().to_owned())),
        );
    }
    if let Some(ending) = study.ending() {
        remarks.push((
            "remark result",
            format!("{} {}", text::ending(ending), text::score(ending.score())),
        ));
    } else if study.recorded_score() != Score::Undecided {
        remarks.push((
            "remark result",
            text::score(study.recorded_score()).to_owned(),
        ));
    } else {
        remarks.extend(
            now.king_in_check()
                .map(|_| ("remark result", text::CHECK.get().to_owned())),
        );
        remarks.extend(
            study
                .claimable_draw()
                .map(|it| ("remark", text::ending(it).to_owned())),
        );
    }
    remarks
}

#[component]
pub fn Message(club: Club) -> AnyView {
    let message = Memo::new(move |_| {
        let to_move = || {
            text::to_move(club.scene.read().diagram.side_to_move)
                .get()
                .to_owned()
        };
        messages(club, 1).pop().unwrap_or_else(to_move)
    });
    let is_lengthy = move || message.read().chars().count() > 35;
    let remarks = move || match club.slip.get() {
        Some(Slip::Refused(error)) => vec![("remark refusal", text::refusal(error).to_owned())],
        None if !club.is_free.get() => remarks(&club.chess.read().study),
        _ => Vec::new(),
    };
    let remark = |(class, text): (&'static str, String)| view! { <span class=class>{text}</span> };
    view! {
        <p class="message" class:lengthy=is_lengthy>
            {message}
        </p>
        <p class="remarks">{move || remarks().into_iter().map(remark).collect_view()}</p>
    }
    .into_any()
}

#[component]
pub fn Log(club: Club) -> AnyView {
    let lines = move || {
        let earlier = messages(club, LOG_LENGTH + 1).into_iter().skip(1);
        earlier.map(|line| view! { <li>{line}</li> }).collect_view()
    };
    view! {
        <ol class="log" tabindex="0" aria-label=text::LOG>
            {lines}
        </ol>
    }
    .into_any()
}
