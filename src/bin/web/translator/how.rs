//! Under the translation: how the chosen word was made, and what else it could be.

use leptos::prelude::*;
use parlour::translate::Game;
use parlour::translate::annotated::{Annotated, Word};
use parlour::translate::pig_latin::Steps;

use super::Desk;
use super::output::syllables;
use crate::text::translator as text;
use crate::ui::Button;

/// The working of anything longer would not fit, nor help.
const LONGEST_WORD: usize = 120;

#[component]
pub fn How(desk: Desk) -> AnyView {
    let explain = move |it: &Annotated| {
        let word = desk.chosen.get().and_then(|index| it.words.get(index));
        match word.filter(|word| word.source.len() <= LONGEST_WORD) {
            Some(word) => (working(it, word), readings(desk, it, word)).into_any(),
            None if it.words.is_empty() => ().into_any(),
            None => {
                let has_doubt = it.words.iter().any(|word| word.doubtful);
                view! { <p class="tip">{if has_doubt { text::DOUBT_TIP } else { text::HOW_TIP }}</p> }.into_any()
            }
        }
    };
    let is_ill_formed = Memo::new(move |_| desk.with(Annotated::is_ill_formed) == Some(true));
    view! {
        <div class="how" aria-live="polite">
            {move || is_ill_formed.get().then(|| view! { <p class="note">{text::ILL_FORMED}</p> })}
            {move || desk.with(explain)}
        </div>
    }
    .into_any()
}

fn working(translation: &Annotated, word: &Word) -> Option<AnyView> {
    let (plain, coded) = translation.pair(word);
    let part =
        |class: &'static str, text: &str| view! { <span class=class>{text.to_owned()}</span> };
    let (steps, rule) = match translation.game {
        Game::Gibberish => (
            (part("", plain), " → ", syllables(coded)).into_any(),
            text::GIBBERISH_RULE,
        ),
        Game::PigLatin => {
            let it = Steps::between(plain, coded)?;
            let moved = || vec![part("", it.coded_rest), part("moved", it.coded_start)];
            let mut stages = vec![vec![part("moved", it.plain_start), part("", it.plain_rest)]];
            if !it.plain_start.is_empty() {
                stages.push(moved());
            }
            stages.push(
                moved()
                    .into_iter()
                    .chain([part("added", it.suffix)])
                    .collect(),
            );
            let arrowed = stages
                .into_iter()
                .enumerate()
                .map(|(index, stage)| ((index > 0).then_some(" → "), stage));
            (arrowed.collect_view().into_any(), text::rule(it.rule))
        }
    };
    let view = view! {
        <p class="steps" dir="ltr" lang="en">
            {steps}
        </p>
        <p>{rule}</p>
    };
    Some(view.into_any())
}

fn readings(desk: Desk, translation: &Annotated, word: &Word) -> Option<AnyView> {
    let readings = Some(translation.readings(word)).filter(|readings| readings.len() > 1)?;
    let current = translation.pair(word).0;
    let button = |reading: String| {
        let (pressed, choice) = (
            reading == current,
            translation.choice(word, reading.clone()),
        );
        let choose = move || {
            let choices = &mut desk.state.translator.write().choices;
            choices.retain(|it| (&it.coded, it.occurrence) != (&choice.coded, choice.occurrence));
            choices.push(choice.clone());
        };
        view! { <Button label=reading pressed on_press=choose /> }
    };
    let view = view! {
        <div class="row readings" role="group" aria-label=text::READINGS>
            <span>{text::READINGS}</span>
            {readings.into_iter().map(button).collect_view()}
        </div>
    };
    Some(view.into_any())
}
