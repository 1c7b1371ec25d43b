//! The end of any session but a match.

use leptos::prelude::*;
use parlour::room::{Recap, Stage, Table, View};

use crate::locales::learn;
use crate::widgets::{Confetti, RecapLists};
use crate::wording::{lesson, party as text};

#[component]
pub fn Ending(view: Memo<View>) -> impl IntoView {
    let recap = recap(view);
    let headline = move || {
        let (solved, missed) = recap.with(|recap| (recap.solved.len(), recap.missed.len()));
        match view.read().at {
            Some(at) if at.count == 0 => lesson::NO_WORDS.into(),
            Some(at) if matches!(at.table, Table::Lesson(_)) => {
                let name = recap.get().solved.pop().filter(|_| missed == 0);
                name.map_or(learn::LESSON_OVER.into(), |name| learn::well_done(&name))
            }
            Some(at) if matches!(at.table, Table::Practice(..)) => {
                lesson::first_try(solved, solved + missed)
            }
            _ => text::solved_of(solved, solved + missed),
        }
    };
    view! {
        <div class="stage ending">
            <h2 role="status">{headline}</h2>
            <RecapLists recap />
            <Show when=move || recap.with(|recap| recap.solved.len() > recap.missed.len())>
                <Confetti pieces=40 />
            </Show>
        </div>
    }
}

pub fn recap(view: Memo<View>) -> Memo<Recap> {
    Memo::new(move |_| match &view.read().stage {
        Stage::End(recap) => recap.clone(),
        _ => Recap::default(),
    })
}
