//! The dialog that names the teams, lets them join and leave, and corrects their points.

use leptos::prelude::*;
use parlour::room::{
    Command, LONGEST_NAME, Party, PartyChange, SeatId, TEAM_COUNTS, TURN_SECONDS, Table, Viewer,
};

use crate::locales::number;
use crate::stores::{Stores, stores};
use crate::widgets::icon::{self, Icon};
use crate::widgets::{Button, Dialog, Field, Select};
use crate::wording::{party as text, shell};

#[component]
pub fn TeamsDialog(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog title=text::TEAMS open on_close=move || open.set(false)>
            <TeamsForm open />
        </Dialog>
    }
}

#[component]
fn TeamsForm(open: RwSignal<bool>) -> impl IntoView {
    let Stores {
        room, navigation, ..
    } = stores();
    let table = untrack(|| navigation.table());
    let is_match =
        table == Some(Table::Match) && untrack(|| room.read().sessions.contains_key(&Table::Match));
    let is_on_devices = untrack(|| room.read().view(table, Viewer::Host).is_on_devices);
    let party = Memo::new(move |_| room.read().party(table).clone());
    let totals = Memo::new(move |_| room.read().totals(table));
    let change = Callback::new(move |change: PartyChange| room.send(Command::Party(table, change)));
    let has_teams = move || !party.read().is_solo();
    let gone = move || {
        Vec::from_iter((0..party.read().seats.len()).filter(|&seat| !party.read().is_playing(seat)))
    };
    let can_join = move || party.read().can_join();
    view! {
        <div class="row">
            <Show when=move || !is_on_devices>
                <TeamCount allows_none=!is_match party change />
            </Show>
            <CountdownChoice party change />
        </div>
        <For each=move || party.read().playing() key=|seat| *seat let(seat)>
            <TeamRow can_leave=!is_on_devices party seat total=move || totals.read().get(seat).copied().unwrap_or(0) change />
        </For>
        <Show when=move || has_teams() && !is_on_devices>
            <div class="row">
                <Button label=text::ADD_TEAM icon=icon::PLUS enabled=can_join on_press=move || change.run(PartyChange::Join(None)) />
                <For each=gone key=|seat| *seat let(seat)>
                    <Button
                        label=move || text::rejoin(&name(&party.read(), seat))
                        class="quiet"
                        enabled=can_join
                        on_press=move || change.run(PartyChange::Join(Some(seat)))
                    />
                </For>
            </div>
        </Show>
        <p class="tip">{text::SCORING}</p>
        <div class="row">
            <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
            <Show when=move || !is_match>
                <Button label=text::CLEAR_SCORES enabled=has_teams on_press=move || change.run(PartyChange::ClearScores) />
            </Show>
        </div>
    }
}

fn given_name(party: &Party, seat: SeatId) -> &str {
    party.seats.get(seat).map_or("", |seat| &seat.name)
}

fn name(party: &Party, seat: SeatId) -> String {
    text::name_or_number(given_name(party, seat), seat)
}

#[component]
pub fn TeamCount(
    #[prop(optional)] allows_none: bool,
    #[prop(into)] party: Signal<Party>,
    change: Callback<PartyChange>,
) -> impl IntoView {
    let options = move || {
        let none = allows_none.then(|| ("0".to_owned(), text::SOLO.into()));
        Vec::from_iter(
            none.into_iter()
                .chain(TEAM_COUNTS.map(|count| (count.to_string(), number(count)))),
        )
    };
    view! {
        <Select
            label=text::TEAM_COUNT
            class="grow"
            options
            value=move || party.read().playing().len().to_string()
            on_choose=move |count: String| change.run(PartyChange::SetCount(count.parse().unwrap_or(0)))
        />
    }
}

#[component]
pub fn CountdownChoice(
    #[prop(into)] party: Signal<Party>,
    change: Callback<PartyChange>,
) -> impl IntoView {
    let options = || {
        let timed =
            TURN_SECONDS.map(|seconds| (seconds.to_string(), text::seconds(seconds as usize)));
        Vec::from_iter(std::iter::once((String::new(), text::NO_COUNTDOWN.into())).chain(timed))
    };
    view! {
        <Select
            label=text::COUNTDOWN
            class="grow"
            options
            value=move || party.read().clock.map(|clock| clock.seconds.to_string()).unwrap_or_default()
            on_choose=move |seconds: String| change.run(PartyChange::SetCountdown(seconds.parse().ok()))
        />
    }
}

#[component]
pub fn TeamName(
    #[prop(into)] party: Signal<Party>,
    seat: SeatId,
    change: Callback<PartyChange>,
) -> impl IntoView {
    view! {
        <Field
            label=move || text::team(seat + 1)
            class="grow"
            most_letters=LONGEST_NAME
            value=move || given_name(&party.read(), seat).to_owned()
            on_input=move |name: String| change.run(PartyChange::Rename(seat, name))
        />
    }
}

#[component]
fn TeamRow(
    can_leave: bool,
    party: Memo<Party>,
    seat: SeatId,
    #[prop(into)] total: Signal<i32>,
    change: Callback<PartyChange>,
) -> impl IntoView {
    let name = move || name(&party.read(), seat);
    let correction = move |label: fn(&str) -> String, icon: Icon, points: i32| {
        let correct = move || change.run(PartyChange::Correct(seat, points));
        view! { <Button label=move || label(&name()) icon class="icon-only" on_press=correct /> }
    };
    view! {
        <div class="row team" data-team=move || party.read().seats.get(seat).map(|seat| seat.color)>
            <TeamName party seat change />
            {correction(text::take_point, icon::MINUS, -1)}
            <b dir="ltr">{move || number(total.get())}</b>
            {correction(text::add_point, icon::PLUS, 1)}
            <Button
                label=move || text::leave(&name())
                icon=icon::CLOSE
                class="icon-only quiet"
                enabled=move || can_leave && party.read().can_leave()
                on_press=move || change.run(PartyChange::Leave(seat))
            />
        </div>
    }
}
