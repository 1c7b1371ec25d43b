//! The scoreboard, and the dialog that names the teams and corrects their scores.

use leptos::prelude::*;
use parlour::hangman::{Status, TEAM_COUNTS};

use crate::locales::number;
use crate::stores::hangman::HangmanStore;
use crate::widgets::icon::{self, Icon};
use crate::widgets::{Button, Dialog, Field, Select};
use crate::wording::{hangman as text, shell};

fn score(store: HangmanStore, team: usize) -> String {
    number(store.read().scores().get(team).copied().unwrap_or(0))
}

fn typed_name(store: HangmanStore, team: usize) -> String {
    store
        .read()
        .contest
        .teams
        .get(team)
        .cloned()
        .unwrap_or_default()
}

fn name(store: HangmanStore, team: usize) -> String {
    Some(typed_name(store, team))
        .filter(|it| !it.trim().is_empty())
        .unwrap_or_else(|| text::team(team + 1))
}

#[component]
pub fn Scoreboard() -> impl IntoView {
    let store: HangmanStore = expect_context();
    let count = Memo::new(move |_| store.read().contest.teams.len());
    let turn = Memo::new(move |_| {
        let it = store.read();
        (it.contest.turn(&it.round)).filter(|_| it.round.game.status() == Status::Ongoing)
    });
    view! {
        <ul class="scoreboard" class:crowded=move || { count.get() > 3 } aria-label=text::SCORES>
            <For each=move || 0..count.get() key=|team| *team let(team)>
                <li aria-current=move || (turn.get() == Some(team)).then_some("true")>
                    <bdi>{move || name(store, team)}</bdi>
                    <b dir="ltr">{move || score(store, team)}</b>
                </li>
            </For>
        </ul>
        <p class="unseen" role="status">
            {move || turn.get().map(|team| text::turn_of(&name(store, team)))}
        </p>
    }
}

#[component]
pub fn Teams() -> impl IntoView {
    let (store, open) = (expect_context::<HangmanStore>(), RwSignal::new(false));
    let count = Memo::new(move |_| store.read().contest.teams.len());
    let counts = || {
        let teams = TEAM_COUNTS.map(|it| (it.to_string(), number(it)));
        std::iter::once(("0".to_owned(), text::SOLO.get().to_owned()))
            .chain(teams)
            .collect::<Vec<_>>()
    };
    let correction = move |team: usize, label: fn(&str) -> String, icon: Icon, points: i32| {
        view! {
            <Button
                label=move || label(&name(store, team))
                icon
                class="icon-only"
                on_press=move || store.adjust(|it| it.contest.correct(team, points))
            />
        }
    };
    let row = move |team: usize| {
        view! {
            <div class="row team">
                <Field
                    label=move || text::team(team + 1)
                    class="grow"
                    value=move || typed_name(store, team)
                    on_input=move |name: String| store.adjust(|it| it.contest.rename(team, name))
                />
                {correction(team, text::take_point, icon::MINUS, -1)}
                <b dir="ltr">{move || score(store, team)}</b>
                {correction(team, text::add_point, icon::PLUS, 1)}
            </div>
        }
    };
    view! {
        <Button
            label=text::TEAMS
            icon=icon::PEOPLE
            class="teams quiet icon-on-phone"
            on_press=move || open.set(true)
        />
        <Dialog title=text::TEAMS open on_close=move || open.set(false)>
            <Select
                label=text::TEAM_COUNT
                options=counts
                value=move || count.get().to_string()
                on_choose=move |count: String| store.restart_contest(count.parse().unwrap_or(0))
            />
            <For each=move || 0..count.get() key=|team| *team children=row />
            <p class="tip">{text::SCORING}</p>
            <div class="row">
                <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
                <Button
                    label=text::CLEAR_SCORES
                    enabled=move || { count.get() > 0 }
                    on_press=move || store.restart_contest(count.get())
                />
            </div>
        </Dialog>
    }
}
