//! The move message, what is shown beside it, and the log of earlier ones.

use leptos::prelude::*;
use parlour::chess::interaction::Refusal;
use parlour::chess::scene::{Remark, Scene};

use crate::stores::chess::ChessStore;
use crate::wording::chess as text;

#[component]
pub fn Message(scene: Memo<Scene>) -> impl IntoView {
    let store: ChessStore = expect_context();
    let message = Memo::new(move |_| {
        let scene = scene.read();
        let latest = store
            .interaction()
            .messages(&scene)
            .next()
            .map(text::announcement);
        latest.unwrap_or_else(|| text::to_move(scene.diagram.side_to_move).into())
    });
    let remark = |remark: &Remark| match remark {
        Remark::Check | Remark::Ended(_) | Remark::Result(_) => {
            ("remark result", text::remark(*remark))
        }
        _ => ("remark", text::remark(*remark)),
    };
    let remarks = move || match store.interaction().refusal {
        Some(Refusal::Move(error)) => vec![("remark refusal", text::refusal(error).to_owned())],
        Some(Refusal::OffBoard(_)) => Vec::new(),
        None => scene.read().remarks.iter().map(remark).collect(),
    };
    view! {
        <div class="announcement" role="status">
            <p class="message" class:lengthy=move || { message.read().chars().count() > 35 }>
                {message}
            </p>
            <p class="remarks">
                <For each=remarks key=Clone::clone let((class, remark))>
                    <span class=class>{remark}</span>
                </For>
            </p>
        </div>
    }
}

#[component]
pub fn Log(scene: Memo<Scene>) -> impl IntoView {
    let store: ChessStore = expect_context();
    let lines = Memo::new(move |_| {
        Vec::from_iter(
            store
                .interaction()
                .messages(&scene.read())
                .skip(1)
                .map(text::announcement),
        )
    });
    view! {
        <ol class="log" tabindex="0" aria-label=text::LOG>
            <For each=move || 0..lines.read().len() key=|index| *index let(index)>
                <li>{move || lines.read().get(index).cloned()}</li>
            </For>
        </ol>
    }
}
