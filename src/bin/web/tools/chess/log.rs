//! The move messages before the latest.

use leptos::prelude::*;
use parlour::chess::scene::Scene;

use crate::stores::stores;
use crate::wording::chess as text;

#[component]
pub fn Log(scene: Memo<Scene>) -> impl IntoView {
    let chess = stores().chess;
    let lines = Memo::new(move |_| {
        Vec::from_iter(
            chess
                .interaction()
                .messages(&scene.read())
                .skip(1)
                .map(text::announcement),
        )
    });
    view! {
        <ol class="log" tabindex="0" aria-label=text::LOG>
            <For each=move || 0..lines.read().len() key=|index| *index let(index)>
                <li>{move || lines.read().get(index).cloned()}</li>
            </For>
        </ol>
    }
}
