//! The rules, a step at a time, with the letters moving.

use leptos::prelude::*;
use parlour::translate::Game;
use parlour::translate::lesson::Topic;
use parlour::translate::lesson::slides::{Slide, Tile, TileRole, slides};
use parlour::translate::pig_latin::Style;
use parlour::translate::translator::{Activity, Translator};
use serde::{Deserialize, Serialize};

use crate::locales::number;
use crate::stores::stores;
use crate::widgets::{Button, Clicker, icon, on_clicker};
use crate::wording::lesson as text;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonPlace {
    game: Game,
    style: Style,
    slide: usize,
}

impl LessonPlace {
    pub fn of(
        Translator {
            draft,
            style,
            slide,
            ..
        }: &Translator,
    ) -> Self {
        Self {
            game: draft.game,
            style: *style,
            slide: (*slide).min(slides(draft.game).len() - 1),
        }
    }
}

#[component]
pub fn LessonStage(place: Memo<LessonPlace>) -> impl IntoView {
    let style = Memo::new(move |_| place.get().style);
    let slide = Memo::new(move |_| {
        let all = slides(place.get().game);
        all[place.get().slide % all.len()]
    });
    view! {
        <div class="stage lesson">
            <p class="caption">{move || text::rule(slide.get().topic, style.get())}</p>
            <Tiles slide style />
            <p class="saying" role="status">
                {move || text::step(slide.get(), style.get())}
            </p>
        </div>
    }
}

#[component]
pub fn Lesson() -> impl IntoView {
    let store = stores().translator;
    let place = Memo::new(move |_| LessonPlace::of(&store.read()));
    let game = Memo::new(move |_| place.get().game);
    let all = Memo::new(move |_| slides(game.get()));
    let last = move || all.read().len() - 1;
    let index = move || place.get().slide;
    let slide = Memo::new(move |_| all.read()[index()]);
    let go_to = move |index: usize| store.change(|translator| translator.slide = index);
    let back = move || go_to(index().saturating_sub(1));
    let next = move || {
        if index() < last() {
            go_to(index() + 1)
        } else {
            store.change(|translator| translator.activity = Activity::Practise)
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
        <LessonStage place />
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
