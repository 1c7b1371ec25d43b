//! A coded phrase fills the stage, and one key reveals it and then moves on.

use leptos::html;
use leptos::prelude::*;
use parlour::translate::challenge::Challenge;

use super::lettering::size_class;
use crate::platform::events::is_on;
use crate::stores::translator::TranslatorStore;
use crate::widgets::{Button, Check, Dialog, TextArea, icon, on_game_key};
use crate::wording::{shell, translator as text};

#[component]
pub fn ChallengeStage() -> impl IntoView {
    let store: TranslatorStore = expect_context();
    let round = Memo::new(move |_| {
        let it = store.read();
        let round = (it.challenge).map(|challenge| challenge.round(&it.phrases, it.draft.game));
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
    let (editing, is_shown) = (RwSignal::new(false), RwSignal::new(false));
    view! {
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
            <Button
                label=text::OWN_PHRASES
                icon=icon::LIST
                class="at-end quiet backstage"
                on_press=move || editing.set(true)
            />
        </div>
        <Dialog title=text::OWN_PHRASES open=editing on_close=move || editing.set(false)>
            <TextArea
                label=text::PHRASES_LABEL
                value=move || store.read().phrases.clone()
                autofocus=true
                on_input=move |phrases: String| store.set_phrases(phrases)
                masked=move || !is_shown.get()
            />
            <Check
                label=shell::SHOW_WORDS
                checked=is_shown
                on_change=move |is_on: bool| is_shown.set(is_on)
            />
            <Button label=shell::DONE class="primary" on_press=move || editing.set(false) />
        </Dialog>
    }
}
