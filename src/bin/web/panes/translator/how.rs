//! Under the translation: how the chosen word was made, and what else it could be.

use leptos::either::Either;
use leptos::prelude::*;
use parlour::translate::Game;
use parlour::translate::annotated::{Annotated, WordSpan};
use parlour::translate::choices::Choice;
use parlour::translate::pig_latin::Steps;

use super::lettering::syllables;
use super::translation::Translation;
use crate::panes::party::HostOnly;
use crate::stores::translator::TranslatorStore;
use crate::widgets::Button;
use crate::wording::translator as text;

/// The working of anything longer would not fit, nor help.
const LONGEST_WORD: usize = 120;

#[component]
pub fn How(translation: Translation) -> impl IntoView {
    let word = Memo::new(move |_| {
        let word = translation.with(|it| it.words.get(translation.chosen.get()?).cloned());
        word.flatten().filter(|it| it.source.len() <= LONGEST_WORD)
    });
    let tip = move || {
        translation.with(|it| match it.next_doubtful(None) {
            Some(_) => Some(text::DOUBT_TIP.get()),
            None => (!it.is_unchanged()).then(|| text::HOW_TIP.get()),
        })
    };
    let note = move || translation.with(text::note)?.map(String::from);
    view! {
        <div class="how" aria-live="polite">
            <Show when=move || note().is_some()>
                <p class="note">{note}</p>
            </Show>
            <Show when=move || word.read().is_some() fallback=move || view! { <p class="tip">{tip}</p> }>
                {move || translation.with(|it| working(it, &word.get()?))}
                <HostOnly>
                    <Readings translation word />
                </HostOnly>
            </Show>
        </div>
    }
}

fn working(translation: &Annotated, word: &WordSpan) -> Option<impl IntoView + use<>> {
    let (plain, coded) = translation.pair(word);
    let part =
        |class: &'static str, text: &str| view! { <span class=class>{text.to_owned()}</span> };
    let (steps, rule) = match translation.game {
        Game::Gibberish => (
            Either::Left((part("", plain), " → ", syllables(coded))),
            text::GIBBERISH_RULE.into(),
        ),
        Game::PigLatin => {
            let it = Steps::between(plain, coded)?;
            let moved = || {
                (
                    " → ",
                    part("", it.coded_rest),
                    part("moved", it.coded_start),
                )
            };
            let start = (part("moved", it.plain_start), part("", it.plain_rest));
            let middle = (!it.plain_start.is_empty()).then(moved);
            (
                Either::Right((start, middle, moved(), part("added", it.suffix))),
                text::rule(it.rule, translation.dialect.style().ending),
            )
        }
    };
    Some(view! {
        <p class="steps" dir="ltr" lang="en">
            {steps}
        </p>
        <p>{rule}</p>
    })
}

#[component]
fn Readings(translation: Translation, word: Memo<Option<WordSpan>>) -> impl IntoView {
    let store: TranslatorStore = expect_context();
    let readings = Memo::new(move |_| {
        let readings = word
            .get()
            .and_then(|word| translation.with(|it| it.readings(&word)));
        readings.unwrap_or_default()
    });
    let button = move |reading: String| {
        let reading = StoredValue::new(reading);
        let current = move || translation.with(|it| Some(it.pair(&word.get()?).0.to_owned()));
        let choose = move || {
            if let Some(word) = word.get() {
                store.choose(Choice {
                    place: word.source,
                    reading: reading.get_value(),
                });
            }
        };
        let pressed = move || current().flatten() == Some(reading.get_value());
        view! { <Button label=reading.get_value() pressed on_press=choose /> }
    };
    view! {
        <Show when=move || { readings.read().len() > 1 }>
            <div class="row readings" role="group" aria-label=text::READINGS>
                <span>{text::READINGS}</span>
                <For each=move || readings.get() key=Clone::clone children=button />
            </div>
        </Show>
    }
}
