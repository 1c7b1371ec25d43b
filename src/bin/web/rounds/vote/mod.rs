//! The stage of the room's game against the computer.

use leptos::prelude::*;
use parlour::rounds::Play;
use parlour::rounds::vote::VoteShown;

use super::{Buttons, HowTo, RoundProps};
use crate::locales::{Phrase, how_to};
use crate::widgets::board::{BoardStage, Task};
use crate::wording::devices as text;

pub fn name(_: &VoteShown) -> Phrase {
    text::AGAINST_THE_COMPUTER
}

pub fn how_to(_: &VoteShown) -> Option<HowTo> {
    HowTo::new(how_to::VOTE, "♘ 1 · ♗ 1|♘ 3 · ♗ 2|♘ ✓")
}

pub fn stage(shown: Memo<VoteShown>, props: RoundProps) -> impl IntoView {
    let board = props.board(move |interaction| shown.read().board(interaction));
    let on_gesture = props.on_gesture(move |interaction, gesture| {
        shown.read().aim(interaction, gesture).map(Play::Vote)
    });
    let task = move || match &*shown.read() {
        shown if shown.query.is_some() => text::COMPUTER_THINKS.into(),
        shown if shown.is_open => text::VOTE_BY_MOVING.into(),
        shown => shown.tally.as_deref().map(text::tally).unwrap_or_default(),
    };
    let has_votes = move || {
        shown
            .read()
            .tally
            .as_ref()
            .is_some_and(|tally| !tally.is_empty())
    };
    view! {
        <BoardStage board on_gesture>
            <Task caption=props.caption task class:counted=has_votes />
            <Buttons props />
        </BoardStage>
    }
}
