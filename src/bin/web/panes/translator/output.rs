//! The translation on the stage, whose words can be chosen by a tap or the arrow keys.

use leptos::either::Either;
use leptos::html;
use leptos::prelude::*;
use parlour::translate::Refusal;
use parlour::translate::pages::{self, Piece};
use web_sys::KeyboardEvent;

use super::lettering::{size_class, syllables};
use super::translation::Translation;
use crate::panes::party::HostOnly;
use crate::platform::events::is_on;
use crate::platform::page::reveal;
use crate::stores::translator::TranslatorStore;
use crate::widgets::{Fitted, Pager};
use crate::wording::translator as text;

#[component]
pub fn Output(translation: Translation) -> impl IntoView {
    let store: TranslatorStore = expect_context();
    let page_count = Memo::new(move |_| translation.with(pages::count).unwrap_or(1));
    let page = Memo::new(move |_| translation.page.get().min(page_count.get() - 1));
    let shown = Memo::new(move |_| {
        translation
            .with(|it| pages::page(it, page.get()))
            .unwrap_or_default()
    });
    let words = move || {
        let chosen = translation.chosen.get();
        (shown.get().pieces.into_iter()).map(move |piece| (chosen == Some(piece.index), piece))
    };
    let prompt = move || match *translation.result.read() {
        Ok(_) => None,
        Err(Refusal::TooLong) => Some(text::TOO_LONG.get()),
        Err(_) => Some(text::prompt(&store.read().draft).get()),
    };
    let turn_to = move |page: usize| {
        translation.turn_to(page);
        translation
            .output
            .get()
            .iter()
            .for_each(|it| it.set_scroll_top(0));
    };
    view! {
        <Show when=move || *translation.result.read() == Err(Refusal::Empty)>
            <Example />
        </Show>
        <p class="prompt" role="status">
            {prompt}
        </p>
        <output
            node_ref=translation.output
            class=move || translation.with(|it| size_class(&it.output))
            hidden=move || prompt().is_some()
            dir="auto"
            lang="en"
            tabindex="0"
            aria-label=text::TRANSLATION
            on:click=move |event| {
                if is_on(&event, &["OUTPUT"]) {
                    translation.choose(None);
                }
            }
            on:keydown=move |event| choose_by_key(translation, &event)
        >
            <For each=words key=Clone::clone let((is_chosen, piece))>
                <Word piece is_chosen translation />
            </For>
            {move || shown.read().tail.clone()}
        </output>
        <HostOnly>
            <Pager page page_count on_turn=turn_to />
        </HostOnly>
    }
}

/// What the stage shows until something is typed.
#[component]
fn Example() -> impl IntoView {
    let store: TranslatorStore = expect_context();
    let example = Memo::new(move |_| store.read().draft.example(store.read().style));
    view! {
        <div class="example" lang="en" dir="ltr">
            <p>{move || example.get().0}</p>
            <Fitted text=move || example.get().1 />
        </div>
    }
}

#[component]
fn Word(piece: Piece, is_chosen: bool, translation: Translation) -> impl IntoView {
    let span: NodeRef<html::Span> = NodeRef::new();
    if is_chosen {
        Effect::new(move || {
            if let (Some(output), Some(span)) = (translation.output.get(), span.get()) {
                reveal(&output, &span);
            }
        });
    }
    let letters = match piece.has_syllables {
        true => Either::Left(syllables(&piece.word)),
        false => Either::Right(piece.word),
    };
    view! {
        {piece.gap}
        <span
            node_ref=span
            class:chosen=is_chosen
            class:doubtful=piece.is_doubtful
            on:click=move |_| translation.choose(Some(piece.index))
        >
            {letters}
        </span>
    }
}

fn choose_by_key(translation: Translation, event: &KeyboardEvent) {
    let current = translation.chosen.get();
    let found = translation.with(|it| {
        let index = match event.key().as_str() {
            "ArrowRight" => current.map_or(0, |index| index + 1),
            "ArrowLeft" => current.unwrap_or(it.words.len()).checked_sub(1)?,
            "Enter" => it.next_doubtful(current)?,
            _ => return None,
        };
        Some((index, pages::place(it, it.words.get(index)?.output.start).0))
    });
    if let Some((index, page)) = found.flatten() {
        event.prevent_default();
        translation.choose(Some(index));
        translation.turn_to(page);
    }
}
