//! The players on the big screen while they answer. Something moves whenever anybody acts.

use leptos::prelude::*;
use parlour::matches::{MOST_NAMED, MatchView, PlayerProgress};

use super::crowd::{Crowd, progress_tile};
use super::faces::sized_for;
use crate::rounds::SNOWMAN;
use crate::widgets::named_face;
use crate::wording::{devices, show};

#[component]
pub fn Answering(view: Memo<MatchView>) -> impl IntoView {
    let players = Memo::new(move |_| view.read().progress.clone());
    let count = Memo::new(move |_| players.read().len());
    let style = Memo::new(move |_| sized_for(count.get()));
    let are_few = move || count.get() <= MOST_NAMED;
    let tiles = move || String::from_iter(players.read().iter().map(progress_tile));
    let is_shown = Memo::new(move |_| {
        let view = view.read();
        view.is_on_devices
            && view
                .session
                .round()
                .is_some_and(|round| !round.is_over && !round.is_on_stage)
    });
    let summary = move || {
        let done = players
            .read()
            .iter()
            .filter(|player| player.is_done)
            .count();
        match view.read().session.round() {
            Some(round) if !round.is_scored => show::voted(done, count.get()),
            _ => devices::answered(done, count.get()),
        }
    };
    let tile = move |index: usize| {
        let player = Memo::new(move |_| players.read().get(index).cloned().unwrap_or_default());
        view! { <Tile player /> }
    };
    view! {
        <Show when=move || is_shown.get()>
            <div class="player-progress">
                {move || view.read().prompt.clone().map(|prompt| view! { <h2 dir="auto">{prompt}</h2> })}
                <div class="faces" aria-hidden="true">
                    <Show when=are_few fallback=move || view! { <Crowd tiles style /> }>
                        <ul style=style>
                            <For each=move || 0..count.get() key=|index| *index children=tile />
                        </ul>
                    </Show>
                </div>
                <p>{summary}</p>
            </div>
        </Show>
    }
}

#[component]
fn Tile(player: Memo<PlayerProgress>) -> impl IntoView {
    let who = Memo::new(move |_| player.read().who.clone());
    let has_snowman = Memo::new(move |_| player.read().percent_lost.is_some());
    let class = move || {
        let player = player.read();
        let flags = [
            (player.is_done, "done"),
            (player.is_saved, "saved"),
            (player.is_odd_go, "odd"),
            (player.percent_lost.is_some(), "melting"),
        ];
        Vec::from_iter(
            flags
                .into_iter()
                .filter_map(|(is_so, class)| is_so.then_some(class)),
        )
        .join(" ")
    };
    let melted = move || {
        player
            .read()
            .percent_lost
            .map(|percent| format!("--gone: calc({percent} / 100)"))
    };
    let snowman = move || {
        has_snowman
            .get()
            .then(|| view! { <div class="picture" inner_html=SNOWMAN /> })
    };
    let label = move || match who.get() {
        Some(who) => Some(view! { <span class="who">{named_face(&who)}</span> }.into_any()),
        None if has_snowman.get() => None,
        None => Some(
            view! { <span class="who"><span class="avatar unknown">"?"</span></span> }.into_any(),
        ),
    };
    view! { <li class=class style=melted>{snowman} {label}</li> }
}
