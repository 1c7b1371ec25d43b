//! The rules, a step at a time, with the letters moving.

use leptos::prelude::*;
use parlour::translate::lesson::Topic;
use parlour::translate::lesson::slides::{Slide, Tile, TileRole, slides};
use parlour::translate::pig_latin::Style;
use parlour::translate::translator::Activity;

use crate::locales::number;
use crate::panes::party::HostOnly;
use crate::stores::translator::TranslatorStore;
use crate::widgets::{Button, Clicker, icon, on_clicker};
use crate::wording::lesson as text;

#[component]
pub fn LearnStage() -> impl IntoView {
    let store: TranslatorStore = expect_context();
    let (game, style) = (
        Memo::new(move |_| store.read().draft.game),
        Memo::new(move |_| store.read().style),
    );
    let all = Memo::new(move |_| slides(game.get()));
    let last = move || all.read().len() - 1;
    let index = move || store.read().lesson.slide.min(last());
    let slide = Memo::new(move |_| all.read()[index()]);
    let go_to = move |index: usize| store.change_lesson(|it| it.slide = index);
    let back = move || go_to(index().saturating_sub(1));
    let next = move || {
        if index() < last() {
            go_to(index() + 1)
        } else {
            store.set_activity(Activity::Practise)
        }
    };
    on_clicker(move |press| {
        if press == Clicker::Next {
            next()
        } else {
            back()
        }
    });
    let chapter = move |topic: Topic| {
        view! {
            <Button
                label=move || format!("{} · {}", number(topic.index() + 1), text::topic(topic).get())
                pressed=move || slide.get().topic == topic
                on_press=move || go_to(all.read().iter().position(|it| it.topic == topic).unwrap_or(0))
            />
        }
    };
    let chapters = move || {
        Topic::of_game(game.get())
            .filter(|it| *it != Topic::Gibberish)
            .map(chapter)
            .collect_view()
    };
    view! {
        <div class="stage lesson">
            <p class="caption">{move || text::rule(slide.get().topic, style.get())}</p>
            <Tiles slide style />
            <p class="saying" role="status">
                {move || text::step(slide.get(), style.get())}
            </p>
        </div>
        <HostOnly>
            <div class="row actions">
                <Button
                    label=move || String::from(if index() == last() { text::NOW_YOU_TRY } else { text::NEXT_STEP })
                    class="primary advance"
                    on_press=next
                />
                <Button label=text::BACK icon=icon::UNDO class="icon-only" enabled=move || index() != 0 on_press=back />
                <div class="segmented at-end chapters" role="group" aria-label=text::RULES>
                    {chapters}
                </div>
            </div>
        </HostOnly>
    }
}

/// A tile keeps its element from step to step, so the stylesheet can slide it to its new place.
#[component]
fn Tiles(slide: Memo<Slide>, style: Memo<Style>) -> impl IntoView {
    let tiles = Memo::new(move |_| slide.get().tiles(style.get()));
    let keys = move || {
        let mut keys = Vec::from_iter(
            tiles
                .read()
                .iter()
                .map(|it| (slide.get().word, it.id, it.letter)),
        );
        keys.sort_unstable();
        keys
    };
    let tile = move |(_, id, letter): (&'static str, usize, char)| {
        let found = move || {
            tiles
                .get()
                .into_iter()
                .enumerate()
                .find(|(_, it)| it.id == id)
        };
        let has_role =
            move |role: TileRole| found().is_some_and(|(_, it): (usize, Tile)| it.role == role);
        view! {
            <span
                class:marked=move || has_role(TileRole::Marked)
                class:new=move || has_role(TileRole::Added)
                style=move || format!("--place: {}", found().map_or(0, |it| it.0))
            >
                {letter}
            </span>
        }
    };
    view! {
        <div
            class="tiles"
            dir="ltr"
            lang="en"
            role="img"
            aria-label=move || String::from_iter(tiles.read().iter().map(|it| it.letter))
            style=move || format!("--count: {}", tiles.read().len())
        >
            <For each=keys key=|it| *it children=tile />
        </div>
    }
}
