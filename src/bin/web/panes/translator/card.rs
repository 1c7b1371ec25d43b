//! A coded phrase and its answer, in a match or out of one.

use leptos::prelude::*;
use parlour::translate::challenge::Card;

use crate::platform::events::is_on;
use crate::widgets::{Fitted, on_game_key};

/// Space calls `on_advance` wherever the focus was left, and so does Enter outside a control.
#[component]
pub fn ChallengeCard(
    #[prop(into)] card: Signal<Card>,
    #[prop(into)] caption: Signal<String>,
    #[prop(into)] on_advance: Callback<()>,
) -> impl IntoView {
    on_game_key(move |key, event| {
        let is_ours = key == " " || (key == "Enter" && !is_on(event, &["BUTTON", "A", "SELECT"]));
        if is_ours && !event.repeat() {
            on_advance.run(());
        }
        is_ours
    });
    view! {
        <div class="stage challenge" aria-live="polite">
            <p class="caption">{caption}</p>
            <Fitted class="coded" text=move || card.get().coded attr:lang="en" />
            <Fitted class="answer" text=move || card.get().answer.unwrap_or_default() attr:lang="en" />
        </div>
    }
}
