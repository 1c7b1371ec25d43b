//! The move message, what is shown beside it, and the log of earlier ones.

use leptos::prelude::*;
use parlour::chess::interaction::{Gesture, Refusal};
use parlour::chess::scene::{Remark, Scene};
use parlour::chess::study::Origin;

use crate::stores::chess::ChessStore;
use crate::stores::chess_import::ChessImport;
use crate::widgets::Button;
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
    let import: ChessImport = expect_context();
    let is_just_loaded = move || {
        let study = &store.read().game.study;
        !import.notations().is_empty() && study.origin() != Origin::PlayedHere && !study.can_undo()
    };
    let offers = move || match &store.interaction().refusal {
        Some(Refusal::Unclear(offers)) => offers.clone(),
        _ => Vec::new(),
    };
    let remarks = move || match store.interaction().refusal {
        Some(Refusal::Move(error)) => vec![("remark refusal", text::refusal(error).to_owned())],
        Some(Refusal::Unclear(_)) => vec![("remark refusal", text::DID_YOU_MEAN.into())],
        Some(Refusal::OffBoard(_)) => Vec::new(),
        None if is_just_loaded() => vec![("remark", text::notations(&import.notations()))],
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
                <For each=offers key=Clone::clone let(offer)>
                    <Button
                        label=offer.written
                        on_press=move || store.respond(Gesture::Drop(offer.from, Some(offer.to)))
                        attr:dir="ltr"
                    />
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
