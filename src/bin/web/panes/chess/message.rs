//! The move message, what is shown beside it, and the log of earlier ones.

use leptos::prelude::*;
use parlour::chess::exercise::Feedback;
use parlour::chess::interaction::{Gesture, Interaction, Objection};
use parlour::chess::scene::{Remark, Scene};

use crate::stores::chess::ChessStore;
use crate::widgets::Button;
use crate::wording::chess as text;

#[component]
pub fn Message(
    scene: Memo<Scene>,
    #[prop(into)] interaction: Signal<Interaction>,
    /// In place of whose move it is, until there is a move to announce.
    #[prop(optional, into)]
    opening: Signal<Option<String>>,
    /// In place of the remarks.
    #[prop(optional, into)]
    note: Signal<Option<String>>,
    #[prop(into)] on_gesture: Callback<(Gesture,)>,
) -> impl IntoView {
    let message = Memo::new(move |_| {
        let scene = scene.read();
        let latest = interaction
            .read()
            .messages(&scene)
            .next()
            .map(text::announcement);
        latest
            .or_else(|| opening.get())
            .unwrap_or_else(|| text::to_move(scene.diagram.side_to_move).into())
    });
    let remark = |remark: &Remark| {
        let class = match remark {
            Remark::Check | Remark::Ended(_) | Remark::Result(_) => "remark result",
            Remark::Practice(
                Feedback::Solved(_) | Feedback::Named { .. } | Feedback::Collected { .. },
            ) => "remark result praise",
            Remark::Practice(
                Feedback::Refuted { .. }
                | Feedback::NotTheAnswer(_)
                | Feedback::NotThatSquare
                | Feedback::Stuck,
            ) => "remark refusal",
            _ => "remark",
        };
        (class, text::remark(remark))
    };
    let offers = move || match &interaction.read().refusal {
        Some(Objection::Unclear(offers)) => offers.clone(),
        _ => Vec::new(),
    };
    let remarks = move || match interaction.read().refusal {
        Some(Objection::Move(error)) => vec![("remark refusal", text::refusal(error).to_owned())],
        Some(Objection::Unclear(_)) => vec![("remark refusal", text::DID_YOU_MEAN.into())],
        Some(Objection::OffBoard(_)) => Vec::new(),
        None if note.read().is_some() => vec![("remark", note.get().unwrap_or_default())],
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
                        on_press=move || on_gesture.run((Gesture::Drop(offer.from, Some(offer.to)),))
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
