//! A practice set: a word, the child's answer and what went wrong with it, and at last the result.

use leptos::html;
use leptos::prelude::*;
use parlour::translate::Mode;
use parlour::translate::challenge::phrases;
use parlour::translate::lesson::drill::Drill;
use parlour::translate::lesson::{Lesson, Tally, Topic};

use super::phrases::PhraseChoice;
use crate::panes::party::HostOnly;
use crate::stores::lists::ListStore;
use crate::stores::translator::TranslatorStore;
use crate::widgets::{Button, Field, Fitted, RecapLists};
use crate::wording::{lesson as text, party, shell};

#[component]
pub fn PractiseStage() -> impl IntoView {
    let (store, lists) = (
        expect_context::<TranslatorStore>(),
        expect_context::<ListStore>(),
    );
    let drill = Memo::new(move |_| store.read().lesson.drill.clone());
    let source = Memo::new(move |_| (store.read().list.clone(), store.read().draft.game));
    let phrases =
        Memo::new(move |_| source.with(|(id, game)| phrases(lists.read().get(id), *game, 0)));
    let is_asking = move || drill.with(|it| it.index < it.words.len());
    view! {
        <Show
            when=is_asking
            fallback=move || {
                view! {
                    <SetResult drill>
                        <PhraseChoice phrases />
                    </SetResult>
                }
            }
        >
            <Question drill>
                <PhraseChoice phrases />
            </Question>
        </Show>
    }
}

#[component]
fn Question(drill: Memo<Drill>, children: Children) -> impl IntoView {
    let store: TranslatorStore = expect_context();
    let style = move || store.read().style;
    let card = Memo::new(move |_| drill.read().card(style()).unwrap_or_default());
    let is_settled = move || drill.read().is_settled();
    let (typed, field) = (RwSignal::new(String::new()), NodeRef::<html::Input>::new());
    // A child who has just chosen to practise can type at once.
    Effect::new(move || _ = field.get().map(|it| it.focus()));
    let act = move |action: &dyn Fn(&mut Lesson)| {
        let _ = field.get().map(|it| it.focus());
        store.change_lesson(action);
    };
    let submit = move || {
        let (answer, style) = (typed.get(), style());
        if is_settled() {
            typed.set(String::new());
            act(&|it| it.drill.advance());
        } else {
            act(&|it| it.answer(Some(&answer), style));
        }
    };
    let give_up = move || {
        let style = style();
        act(&|it| it.answer(None, style));
    };
    let saying = move || {
        let drill = drill.read();
        match (drill.verdict(style()), drill.words.get(drill.index)) {
            (Some(verdict), _) => text::verdict(&verdict, &card.read().1),
            (None, Some(word)) if drill.is_settled() => {
                text::rule(Topic::of(drill.game, word), style())
            }
            _ => String::new(),
        }
    };
    let task = move || {
        String::from(if drill.read().mode == Mode::Encode {
            text::TYPE_ITS_CODE
        } else {
            text::TYPE_THE_WORD
        })
    };
    let is_right = move || is_settled() && drill.read().tried.is_some();
    view! {
        <div class="stage lesson drill" class:won=is_right>
            <p class="caption">
                {move || format!("{} · {}", drill.with(|it| shell::place_of(it.index + 1, it.words.len())), task())}
            </p>
            <div class="pair" lang="en" aria-live="polite">
                <Fitted class="coded" text=move || card.get().0 />
                <Fitted class="answer" text=move || if is_settled() { card.get().1 } else { String::new() } />
            </div>
            <p class="saying" class:note=move || !is_settled() role="status">
                {saying}
            </p>
        </div>
        <HostOnly>
            <div class="row actions">
                <Field
                    label=task
                    class="unlabelled grow reply"
                    placeholder=text::YOUR_ANSWER
                    node_ref=field
                    value=typed
                    on_input=move |text: String| typed.set(text)
                    on_enter=submit
                />
                <Button
                    label=move || String::from(if is_settled() { text::NEXT_WORD } else { text::CHECK })
                    class="primary"
                    on_press=submit
                />
                <Button label=text::SHOW_ME enabled=move || !is_settled() on_press=give_up />
                {children()}
            </div>
        </HostOnly>
    }
}

#[component]
fn SetResult(drill: Memo<Drill>, children: Children) -> impl IntoView {
    let store: TranslatorStore = expect_context();
    let recap = Memo::new(move |_| drill.read().recap());
    let headline = move || match drill.read().words.len() {
        0 => text::NO_WORDS.into(),
        count => text::first_try(recap.read().solved.len(), count),
    };
    let progress = move |topic: Topic| {
        let Tally { right, asked } = store.read().lesson.progress[topic.index()];
        (asked > 0).then(|| {
            view! {
                <label>
                    {text::topic(topic)} <progress max=asked value=right />
                    <small>{shell::place_of(right, asked)}</small>
                </label>
            }
        })
    };
    view! {
        <div class="stage ending">
            <h2 role="status">{headline}</h2>
            <RecapLists recap />
            <div class="mastery" role="group" aria-label=text::SO_FAR>
                {move || Topic::of_game(drill.read().game).map(progress).collect_view()}
            </div>
        </div>
        <HostOnly>
            <div class="row actions">
                <Show when=move || !recap.read().missed.is_empty()>
                    <Button
                        label=party::PLAY_THE_MISSED
                        class="primary"
                        on_press=move || store.change_lesson(Lesson::retry_missed)
                    />
                </Show>
                <Button label=text::NEW_SET on_press=move || store.start_drill() />
                {children()}
            </div>
        </HostOnly>
    }
}
