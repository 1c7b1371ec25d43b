//! The scoreboard, and the dialog that names the teams and corrects their scores.

use leptos::prelude::*;
use parlour::hangman::{Contest, TEAM_COUNTS};

use super::Room;
use crate::text::{Inserted, hangman as text, local_digits, shell};
use crate::ui::icon::{self, Icon};
use crate::ui::{Button, Dialog, Field, Select, toast};

fn score(room: Room, team: usize) -> String {
    let scores = room.table.with(|it| it.contest.scores(&it.game));
    local_digits(&scores.get(team).unwrap_or(&0).to_string())
}

fn typed_name(room: Room, team: usize) -> String {
    room.table
        .read()
        .contest
        .teams()
        .get(team)
        .cloned()
        .unwrap_or_default()
}

fn name(room: Room, team: usize) -> String {
    Some(typed_name(room, team))
        .filter(|it| !it.trim().is_empty())
        .unwrap_or_else(|| text::team(team + 1))
}

#[component]
pub fn Scoreboard(room: Room) -> AnyView {
    let count = Memo::new(move |_| room.table.read().contest.teams().len());
    let turn = Memo::new(move |_| {
        room.table
            .with(|it| it.contest.turn(&it.game))
            .filter(|_| room.is_ongoing.get())
    });
    let card = move |team: usize| {
        view! {
            <li aria-current=move || (turn.get() == Some(team)).then_some("true")>
                <bdi>{move || name(room, team)}</bdi>
                <b dir="ltr">{move || score(room, team)}</b>
            </li>
        }
    };
    view! {
        <ul class="scoreboard" aria-label=text::SCORES>
            {move || (0..count.get()).map(card).collect_view()}
        </ul>
        <p class="unseen" role="status">
            {move || turn.get().map(|team| text::turn_of(&name(room, team)))}
        </p>
    }
    .into_any()
}

#[component]
pub fn Teams(room: Room) -> AnyView {
    let (table, open) = (room.table, RwSignal::new(false));
    let count = Memo::new(move |_| table.read().contest.teams().len());
    let start_again = move |count: usize| {
        let before = table.get();
        let names = (0..count).map(|team| typed_name(room, team)).collect();
        // Otherwise the round's moves would be scored again, for other teams.
        let is_round_dropped = count > 0 && !before.game.moves().is_empty();
        if is_round_dropped {
            room.deal();
        }
        table.write().contest = Contest::between(names).unwrap_or_default();
        let scores = before.contest.scores(&before.game);
        if is_round_dropped || scores.iter().any(|&score| score != 0) {
            toast::offer_undo(text::SCORES_CLEARED.get(), move || {
                table.set(before.clone())
            });
        }
    };
    let counts = || {
        let teams = TEAM_COUNTS.map(|it| (it.to_string(), it.inserted()));
        std::iter::once(("0".to_owned(), text::SOLO.get().to_owned()))
            .chain(teams)
            .collect::<Vec<_>>()
    };
    let correction = move |team: usize, label: fn(&str) -> String, icon: Icon, points: i32| {
        view! {
            <Button
                label=move || label(&name(room, team))
                icon
                class="icon-only"
                on_press=move || table.write().contest.correct(team, points)
            />
        }
    };
    let row = move |team: usize| {
        view! {
            <div class="row team">
                <Field
                    label=move || text::team(team + 1)
                    class="grow"
                    value=move || typed_name(room, team)
                    on_input=move |name: String| table.write().contest.rename(team, name)
                />
                {correction(team, text::take_point, icon::MINUS, -1)}
                <b dir="ltr">{move || score(room, team)}</b>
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
        <Dialog title=text::TEAMS open>
            <Select
                label=text::TEAM_COUNT
                options=counts
                value=move || count.get().to_string()
                on_choose=move |count: String| start_again(count.parse().unwrap_or(0))
            />
            {move || (0..count.get()).map(row).collect_view()}
            <p class="tip">{text::SCORING}</p>
            <div class="row">
                <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
                <Button
                    label=text::CLEAR_SCORES
                    enabled=move || { count.get() > 0 }
                    on_press=move || start_again(count.get())
                />
            </div>
        </Dialog>
    }
    .into_any()
}
