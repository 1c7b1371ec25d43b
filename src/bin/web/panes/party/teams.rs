//! The dialog that names the teams, lets them join and leave, and corrects their points.

use leptos::prelude::*;
use parlour::party::{Clock, Entry, Reason, TEAM_COUNTS, TURN_SECONDS, TeamId};

use crate::locales::number;
use crate::stores::party::PartyStore;
use crate::widgets::icon::{self, Icon};
use crate::widgets::{Button, Dialog, Field, Select};
use crate::wording::{party as text, shell};

#[component]
pub fn TeamsDialog(open: RwSignal<bool>) -> impl IntoView {
    let party: PartyStore = expect_context();
    let playing = move || party.read().playing();
    let has_teams = move || !playing().is_empty();
    let gone =
        move || Vec::from_iter((0..party.read().teams.len()).filter(|it| !playing().contains(it)));
    let can_join = move || party.read().can_join();
    let set_clock = move |clock: Option<Clock>| party.change(|it| it.clock = clock);
    view! {
        <Dialog title=text::TEAMS open on_close=move || open.set(false)>
            <div class="row">
                <TeamCount
                    allows_none=true
                    count=move || playing().len()
                    on_choose=move |count: usize| party.change(|it| it.set_team_count(count))
                />
                <CountdownChoice clock=move || party.read().clock on_choose=set_clock />
            </div>
            <For each=playing key=|team| *team let(team)>
                <TeamRow team />
            </For>
            <Show when=has_teams>
                <div class="row">
                    <Button
                        label=text::ADD_TEAM
                        icon=icon::PLUS
                        enabled=can_join
                        on_press=move || party.change(|it| it.join(None))
                    />
                    <For each=gone key=|team| *team let(team)>
                        <Button
                            label=move || text::rejoin(&text::name(&party.read(), team))
                            class="quiet"
                            enabled=can_join
                            on_press=move || party.change(|it| it.join(Some(team)))
                        />
                    </For>
                </div>
                <Ledger />
            </Show>
            <p class="tip">{text::SCORING}</p>
            <div class="row">
                <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
                <Button label=text::CLEAR_SCORES enabled=has_teams on_press=move || party.clear_scores() />
            </div>
        </Dialog>
    }
}

#[component]
pub fn TeamCount(
    #[prop(optional)] allows_none: bool,
    #[prop(into)] count: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let options = move || {
        let none = allows_none.then(|| ("0".to_owned(), text::SOLO.into()));
        Vec::from_iter(
            none.into_iter()
                .chain(TEAM_COUNTS.map(|it| (it.to_string(), number(it)))),
        )
    };
    view! {
        <Select
            label=text::TEAM_COUNT
            class="grow"
            options
            value=move || count.get().to_string()
            on_choose=move |count: String| on_choose.run((count.parse().unwrap_or(0),))
        />
    }
}

#[component]
pub fn CountdownChoice(
    #[prop(into)] clock: Signal<Option<Clock>>,
    #[prop(into)] on_choose: Callback<(Option<Clock>,)>,
) -> impl IntoView {
    let options = || {
        let timed = TURN_SECONDS.map(|it| (it.to_string(), text::seconds(it as usize)));
        Vec::from_iter(std::iter::once((String::new(), text::NO_COUNTDOWN.into())).chain(timed))
    };
    view! {
        <Select
            label=text::COUNTDOWN
            class="grow"
            options
            value=move || clock.get().map(|it| it.seconds.to_string()).unwrap_or_default()
            on_choose=move |seconds: String| on_choose.run((seconds.parse().ok().map(Clock::of),))
        />
    }
}

#[component]
fn TeamRow(team: TeamId) -> impl IntoView {
    let party: PartyStore = expect_context();
    let name = move || text::name(&party.read(), team);
    let correction = move |label: fn(&str) -> String, icon: Icon, points: i32| {
        let correct = move || party.change(|it| it.record(team, points, Reason::Correction));
        view! { <Button label=move || label(&name()) icon class="icon-only" on_press=correct /> }
    };
    view! {
        <div class="row team" data-team=move || party.read().color(team)>
            <Field
                label=move || text::by_color(&party.read(), team)
                class="grow"
                value=move || party.read().given_name(team).to_owned()
                on_input=move |name: String| party.change(|it| it.rename(team, name))
            />
            {correction(text::take_point, icon::MINUS, -1)}
            <b dir="ltr">{move || number(party.read().total(team))}</b>
            {correction(text::add_point, icon::PLUS, 1)}
            <Button
                label=move || text::leave(&name())
                icon=icon::CLOSE
                class="icon-only quiet"
                enabled=move || party.read().can_leave()
                on_press=move || party.change(|it| it.leave(team))
            />
        </div>
    }
}

#[component]
fn Ledger() -> impl IntoView {
    let party: PartyStore = expect_context();
    let row = move |index: usize| {
        let entry = move || party.read().ledger.get(index).copied();
        let describe = move |Entry { team, reason, .. }: Entry| {
            format!(
                "{} · {}",
                text::name(&party.read(), team),
                text::reason(reason).get()
            )
        };
        view! {
            <li>
                <b dir="ltr">
                    {move || entry().map(|it| format!("{}{}", if it.points > 0 { "+" } else { "" }, number(it.points)))}
                </b>
                <span class="grow">{move || entry().map(describe)}</span>
                <Button
                    label=shell::UNDO
                    icon=icon::UNDO
                    class="icon-only quiet"
                    on_press=move || party.change(|it| it.undo_entry(index))
                />
            </li>
        }
    };
    view! {
        <details>
            <summary>{text::LEDGER}</summary>
            <ol class="ledger">
                <For each=move || (0..party.read().ledger.len()).rev() key=|index| *index children=row />
            </ol>
        </details>
    }
}
