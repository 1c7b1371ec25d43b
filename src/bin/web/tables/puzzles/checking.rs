//! Has the computer settle the puzzle on the stage: find its answer, or weigh its variations.

use leptos::prelude::*;
use parlour::chess::computer::{Continuation, Query};
use parlour::room::{Action, View};
use parlour::rounds::Play;
use parlour::rounds::puzzle::PuzzlePlay;

use crate::stores::stores;
use crate::widgets::{Awaiting, Wait};

#[component]
pub fn PuzzleChecking(view: Memo<View>) -> impl IntoView {
    let room = stores().room;
    let wait = Memo::new(move |_| {
        let inquiry = room
            .read()
            .sessions
            .get(&view.read().at?.table)?
            .inquiry()?;
        Some(Wait::for_answer(Query::Puzzle(inquiry)))
    });
    let settle = move |found: Continuation| {
        let play = Play::Puzzle(PuzzlePlay::adopting(&found.line()));
        let command = view.read_untracked().act(Action::Play(play));
        if let Some(command) = command {
            room.send(command);
        }
    };
    view! { <Awaiting wait on_ready=settle /> }
}
