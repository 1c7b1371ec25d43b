//! The translation on the stage, whose words can be chosen by a tap or the arrow keys.

use std::iter::successors;

use leptos::prelude::*;
use parlour::translate::gibberish;
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::Desk;
use super::pages::{self, Page, Piece};
use crate::browser::{closest, reveal_soon};
use crate::text::{shell, translator as text};
use crate::ui::{Button, When, icon};

/// The class that scales `text` to the stage.
pub fn size_class(text: &str) -> &'static str {
    match text
        .chars()
        .take(400)
        .map(|c| if c == '\n' { 15 } else { 1 })
        .sum::<usize>()
    {
        0..70 => "short",
        70..260 => "medium",
        _ => "long",
    }
}

/// Gibberish with its inserted syllables set apart.
pub fn syllables(coded: &str) -> AnyView {
    let stretch = |(text, is_added): (&str, bool)| match is_added {
        true => view! { <u>{text.to_owned()}</u> }.into_any(),
        false => text.to_owned().into_any(),
    };
    gibberish::syllables(coded)
        .into_iter()
        .map(stretch)
        .collect_view()
        .into_any()
}

/// Most words have no attributes, because Leptos would rewrite them all at each keystroke.
fn words(page: Page, chosen: Option<usize>) -> impl IntoView {
    let piece = |piece: Piece| {
        let class = match (chosen == Some(piece.index), piece.is_doubtful) {
            (true, true) => "chosen doubtful",
            (true, false) => "chosen",
            (false, true) => "doubtful",
            (false, false) => "",
        };
        let word = if page.has_syllables {
            syllables(&piece.word)
        } else {
            piece.word.into_any()
        };
        let word = match class {
            "" => view! { <span>{word}</span> }.into_any(),
            class => view! { <span class=class>{word}</span> }.into_any(),
        };
        (piece.gap, word)
    };
    (page.pieces.into_iter().map(piece).collect_view(), page.tail)
}

#[component]
pub fn Output(desk: Desk) -> AnyView {
    let page_count = Memo::new(move |_| desk.with(pages::count).unwrap_or(1));
    let page = Memo::new(move |_| desk.page.get().min(page_count.get() - 1));
    let shown = Memo::new(move |_| {
        desk.with(|it| pages::page(it, page.get()))
            .unwrap_or_default()
    });
    let chosen = Memo::new(move |_| desk.chosen.get());
    let on_click = move |event: MouseEvent| {
        let earlier = closest(&event, "output > span").map(|word| {
            successors(
                word.previous_element_sibling(),
                Element::previous_element_sibling,
            )
            .count()
        });
        desk.chosen
            .set(earlier.and_then(|place| Some(shown.read().pieces.get(place)?.index)));
    };
    let prompt = move || desk.translation.read().as_ref().err().copied();
    let turn_to = move |page: usize| {
        desk.page.set(page);
        reveal_soon("output", "output > span");
    };
    view! {
        <p class="prompt" role="status">
            {move || prompt().map(|it| it.get())}
        </p>
        <output
            class=move || desk.with(|it| size_class(&it.output))
            hidden=move || prompt().is_some()
            dir="auto"
            lang="en"
            tabindex="0"
            aria-label=text::TRANSLATION
            on:click=on_click
            on:keydown=move |event| choose_by_key(desk, &event)
        >
            {move || words(shown.get(), chosen.get())}
        </output>
        <When is=move || { page_count.get() > 1 }>
            <div class="row pager">
                <Button
                    label=shell::PREVIOUS_PAGE
                    icon=icon::PREVIOUS
                    class="icon-only mirrored"
                    enabled=move || { page.get() > 0 }
                    on_press=move || turn_to(page.get() - 1)
                />
                {move || shell::place_of(page.get() + 1, page_count.get())}
                <Button
                    label=shell::NEXT_PAGE
                    icon=icon::NEXT
                    class="icon-only mirrored"
                    enabled=move || { page.get() + 1 < page_count.get() }
                    on_press=move || turn_to(page.get() + 1)
                />
            </div>
        </When>
    }
    .into_any()
}

fn choose_by_key(desk: Desk, event: &KeyboardEvent) {
    let current = desk.chosen.get();
    let found = desk.with(|it| {
        let after = current.map_or(0, |index| index + 1).min(it.words.len());
        let index = match event.key().as_str() {
            "ArrowRight" => after,
            "ArrowLeft" => current.unwrap_or(it.words.len()).checked_sub(1)?,
            "Enter" => (after..it.words.len())
                .chain(0..after)
                .find(|&index| it.words[index].doubtful)?,
            _ => return None,
        };
        Some((index, pages::place(it, it.words.get(index)?.output.start).0))
    });
    if let Some((index, page)) = found.flatten() {
        event.prevent_default();
        desk.chosen.set(Some(index));
        desk.page.set(page);
        reveal_soon("output", "output .chosen");
    }
}
