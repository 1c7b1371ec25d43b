//! A coded phrase fills the stage, and one key reveals it and then moves on.

use leptos::prelude::*;
use parlour::save::Translator;
use parlour::translate::challenge::phrases;
use parlour::translate::{Game, Mode, translate};

use super::output::size_class;
use crate::browser::{closest, on_game_key};
use crate::text::{shell, translator as text};
use crate::ui::{Button, Check, Dialog, TextArea, icon};

#[derive(Clone, Default, PartialEq, Eq)]
struct Round {
    coded: String,
    answer: Option<String>,
    number: usize,
    count: usize,
}

fn round(translator: &Translator, game: Game) -> Option<Round> {
    let challenge = translator.challenge?;
    let phrases = phrases(&translator.phrases, challenge.seed);
    let index = challenge.presses / 2 % phrases.len();
    Some(Round {
        coded: translate(game, Mode::Encode, phrases[index]).ok()?,
        answer: (challenge.presses % 2 == 1).then(|| phrases[index].to_owned()),
        number: index + 1,
        count: phrases.len(),
    })
}

#[component]
pub fn ChallengeStage(translator: RwSignal<Translator>, game: Memo<Game>) -> AnyView {
    let round = Memo::new(move |_| round(&translator.read(), game.get()).unwrap_or_default());
    let press = move |change: fn(usize) -> usize| {
        if let Some(challenge) = &mut translator.write().challenge {
            challenge.presses = change(challenge.presses);
        }
    };
    let advance = move || press(|presses| presses.wrapping_add(1));
    on_game_key(move |key, event| {
        match key {
            " " | "Enter" if closest(event, "button, a, select").is_none() => advance(),
            "ArrowRight" | "PageDown" => advance(),
            "ArrowLeft" | "PageUp" => press(|presses| presses.saturating_sub(1)),
            _ => return false,
        }
        true
    });
    let label = move || {
        if round.read().answer.is_some() {
            text::NEXT_PHRASE
        } else {
            text::REVEAL
        }
        .get()
        .to_owned()
    };
    let (editing, is_shown) = (RwSignal::new(false), RwSignal::new(false));
    let set_phrases = move |phrases: String| {
        translator.write().phrases = phrases;
        press(|_| 0);
    };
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
            <Button label class="primary advance" on_press=advance />
            <span class="tip">{move || round.with(|it| shell::place_of(it.number, it.count))}</span>
            <Button
                label=text::OWN_PHRASES
                icon=icon::LIST
                class="at-end quiet backstage"
                on_press=move || editing.set(true)
            />
        </div>
        <Dialog title=text::OWN_PHRASES open=editing>
            <TextArea
                label=text::PHRASES_LABEL
                value=move || translator.read().phrases.clone()
                on_input=set_phrases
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
    .into_any()
}
