//! A coded phrase fills the stage, and one key reveals it and then moves on.

use leptos::html;
use leptos::prelude::*;
use parlour::translate::challenge::{Challenge, phrases};

use super::lettering::size_class;
use super::phrases::PhraseChoice;
use crate::panes::lists::GuestOffer;
use crate::platform::events::is_on;
use crate::stores::lists::ListStore;
use crate::stores::translator::TranslatorStore;
use crate::widgets::{Button, on_game_key};
use crate::wording::{shell, translator as text};

#[component]
pub fn ChallengeStage() -> impl IntoView {
    let store: TranslatorStore = expect_context();
    let lists: ListStore = expect_context();
    let source = Memo::new(move |_| {
        let it = store.read();
        (
            it.list.clone(),
            it.draft.game,
            it.challenge.map_or(0, |it| it.seed),
        )
    });
    let phrases = Memo::new(move |_| {
        source.with(|(id, game, seed)| phrases(lists.read().get(id), *game, *seed))
    });
    let round = Memo::new(move |_| {
        let it = store.read();
        let round = (it.challenge)
            .and_then(|challenge| challenge.round(&phrases.read().playable, it.draft.game));
        round.unwrap_or_default()
    });
    let advance = move || store.step_challenge(Challenge::advance);
    on_game_key(move |key, event| {
        match key {
            " " | "Enter" if !is_on(event, &["BUTTON", "A", "SELECT"]) => advance(),
            "ArrowRight" | "PageDown" => advance(),
            "ArrowLeft" | "PageUp" => store.step_challenge(Challenge::go_back),
            _ => return false,
        }
        true
    });
    let label = move || match round.read().answer {
        Some(_) => String::from(text::NEXT_PHRASE),
        None => String::from(text::REVEAL),
    };
    let button: NodeRef<html::Button> = NodeRef::new();
    Effect::new(move |_| button.get().map(|it| it.focus()));
    view! {
        <GuestOffer id=move || store.read().list.clone() />
        <div
            class=move || format!("stage challenge {}", size_class(&round.read().coded))
            aria-live="polite"
        >
            <p class="coded" dir="auto" lang="en">
                {move || round.read().coded.clone()}
            </p>
            <p class="answer" dir="auto" lang="en">
                {move || round.read().answer.clone()}
            </p>
        </div>
        <div class="row actions">
            <Button label class="primary advance" node_ref=button on_press=advance />
            <span class="tip">{move || round.with(|it| shell::place_of(it.number, it.count))}</span>
            <Show when=move || !phrases.read().skipped.is_empty()>
                <span class="note">{move || text::skipped(phrases.read().skipped.len())}</span>
            </Show>
            <PhraseChoice phrases />
        </div>
    }
}
