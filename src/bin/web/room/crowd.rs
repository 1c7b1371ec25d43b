//! What a big screen shows of those who play on their devices.

use leptos::prelude::*;
use parlour::room::{Action, CrowdView, Headway, View};

use super::Controls;
use crate::locales::number;
use crate::widgets::{Button, Dialog};
use crate::wording::devices as text;

fn crowd(view: Memo<View>) -> Memo<Option<CrowdView>> {
    Memo::new(move |_| view.read().round()?.crowd.clone())
}

#[component]
pub fn Crowd(view: Memo<View>) -> impl IntoView {
    let crowd = crowd(view);
    let count = Memo::new(move |_| crowd.read().as_ref().map_or(0, |crowd| crowd.players.len()));
    let summary = move || {
        let CrowdView {
            players,
            right,
            author,
            ..
        } = crowd.get()?;
        let done = players
            .iter()
            .filter(|player| player.percent == 100)
            .count();
        let tally = match right {
            Some(right) => text::got_it(right, players.len()),
            None => text::answered(done, players.len()),
        };
        Some(
            Vec::from_iter(
                [tally]
                    .into_iter()
                    .chain(author.map(|author| text::sent_in_by(&author))),
            )
            .join(" · "),
        )
    };
    let player = move |index: usize| {
        let headway: Memo<Option<Headway>> =
            Memo::new(move |_| crowd.read().as_ref()?.players.get(index).cloned());
        view! {
            <li
                data-team=move || headway.get().map(|player| player.color)
                class:nameless=move || headway.get().is_some_and(|player| player.name.is_empty())
                class:done=move || headway.get().is_some_and(|player| player.percent == 100)
                style=move || headway.get().map(|player| format!("--share: {}%", player.percent))
            >
                <bdi>{move || headway.get().map(|player| player.name)}</bdi>
            </li>
        }
    };
    let is_open = move || view.read().round().is_some_and(|round| !round.is_over);
    view! {
        <Show when=move || crowd.read().is_some()>
            <div class="crowd">
                <p>{summary}</p>
                <Show when=is_open>
                    <ul class:many=move || { count.get() > 12 } aria-hidden="true">
                        <For each=move || 0..count.get() key=|index| *index children=player />
                    </ul>
                </Show>
            </div>
        </Show>
    }
}

/// Players typed these, so they stay off the stage until the host asks.
#[component]
pub fn NearMisses(view: Memo<View>, controls: Controls) -> impl IntoView {
    let (crowd, open) = (crowd(view), RwSignal::new(false));
    let misses = move || {
        crowd
            .get()
            .map(|crowd| crowd.near_misses)
            .unwrap_or_default()
    };
    let row = move |(typed, count): (String, usize)| {
        let shown = typed.clone();
        let accept = move || {
            controls.send(view.with(|view| view.act(Action::Accept(typed.clone()))));
            open.set(!misses().is_empty());
        };
        view! {
            <li>
                <bdi class="grow">{shown}</bdi>
                <span class="tip">"× " {move || number(count)}</span>
                <Button label=text::ACCEPT on_press=accept />
            </li>
        }
    };
    view! {
        <Show when=move || !misses().is_empty()>
            <Button label=text::NEAR_MISSES on_press=move || open.set(true) />
        </Show>
        <Dialog title=text::NEAR_MISSES open on_close=move || open.set(false)>
            <ul class="rows">
                <For each=misses key=Clone::clone children=row />
            </ul>
        </Dialog>
    }
}
