//! The host's side of the lobby: what to play, and who may.

use std::time::Duration;

use leptos::prelude::*;
use parlour::room::{CannotDeal, Decision, Format, Plan, Table, View};
use parlour::work::Pane;

use super::guests::{PlayersButton, WordsButton};
use super::plan_form::PlanForm;
use crate::platform::host;
use crate::platform::page::drop_focus;
use crate::room::Lobby;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Choice, Dialog, Field, Fill, Problem, Select, icon};
use crate::wording::{devices as text, party, shell};

const WAIT_FOR_THE_FIRST: Duration = Duration::from_secs(25);

/// Where no room can be opened, it says what is needed. A new room, or one that a dialog opens, takes `plan`.
#[component]
pub fn InviteButton(
    #[prop(optional, into)] plan: Signal<Plan>,
    #[prop(optional, into)] on_invited: Option<Callback<()>>,
) -> impl IntoView {
    let (
        Stores {
            hosting,
            navigation,
            ..
        },
        was_asked,
    ) = (stores(), RwSignal::new(false));
    let invite = move || {
        if host::key().is_none() {
            return was_asked.set(true);
        }
        let is_new = hosting.with(|_| ()).is_none() || on_invited.is_some();
        hosting.invite();
        if is_new {
            _ = hosting.decide(Decision::Plan(plan.get()));
        }
        navigation.go_to(Pane::Match);
        if let Some(on_invited) = on_invited {
            on_invited.run(());
        }
    };
    let need = move || {
        if host::has_relay() {
            text::NEEDS_KEY
        } else {
            text::NEEDS_RELAY
        }
    };
    view! {
        <Button label=text::INVITE icon=icon::PHONE class:primary=host::has_relay() && on_invited.is_none() on_press=invite />
        <Problem message=move || if was_asked.get() { need().into() } else { String::new() } />
    }
}

#[component]
pub fn HostedLobby(view: Memo<View>) -> impl IntoView {
    let Stores { room, hosting, .. } = stores();
    let decide = move |decision: Decision| _ = hosting.decide(decision);
    let plan = Memo::new(move |_| {
        hosting
            .with(|gathering| gathering.plan.clone())
            .unwrap_or_default()
    });
    let teams = Memo::new(move |_| {
        hosting
            .with(|gathering| gathering.teams.clone())
            .unwrap_or_default()
    });
    let (options, refusal) = (RwSignal::new(false), RwSignal::new(None::<CannotDeal>));
    let set_plan = Callback::new(move |plan: Plan| {
        refusal.set(None);
        decide(Decision::Plan(plan));
    });
    let start = move || match room.deal_for_devices(plan.get(), &teams.get()) {
        Ok(session) => {
            room.begin(session);
            drop_focus();
        }
        Err(cause) => refusal.set(Some(cause)),
    };
    let has_waited = RwSignal::new(false);
    set_timeout(move || _ = has_waited.try_set(true), WAIT_FOR_THE_FIRST);
    let problem = move || match refusal.get() {
        Some(cause) => party::cannot_deal(cause),
        None if has_waited.get()
            && hosting.with(|gathering| gathering.guests.is_empty()) == Some(true) =>
        {
            text::NOBODY_YET.into()
        }
        None => String::new(),
    };
    let formats = || {
        Vec::from(
            [Format::Quiz, Format::Stump, Format::Vote]
                .map(|format| (format, text::format(format).into())),
        )
    };
    view! {
        <Lobby view />
        <Problem message=problem />
        <div class="row actions">
            <Button label=party::START class="primary advance" on_press=start />
            <Choice
                label=text::WHAT_TO_PLAY
                class="unlabelled"
                options=formats
                chosen=move || plan.read().format
                on_choose=move |format| set_plan.run(Plan { format, ..plan.get() })
            />
            <Button label=text::OPTIONS on_press=move || options.set(true) />
            <Show when=move || plan.read().format == Format::Stump>
                <WordsButton />
            </Show>
            <PlayersButton class="icon-on-phone" />
            <Show when=move || room.read().sessions.contains_key(&Table::Match)>
                <Button label=text::BACK_TO_MATCH class="quiet" on_press=move || decide(Decision::ShowLobby(false)) />
            </Show>
            <RoomButton />
        </div>
        <Dialog title=text::OPTIONS open=options on_close=move || options.set(false)>
            <PlanForm plan on_plan=set_plan teams on_teams=Callback::new(move |change| decide(Decision::Teams(change))) is_on_devices=true />
            <Button label=shell::DONE class="primary" on_press=move || options.set(false) />
        </Dialog>
    }
}

#[component]
fn RoomButton() -> impl IntoView {
    let (
        Stores {
            hosting,
            screen,
            toasts,
            ..
        },
        open,
    ) = (stores(), RwSignal::new(false));
    let (number, is_wrong) = (RwSignal::new(String::new()), RwSignal::new(false));
    let pair = move || {
        is_wrong.set(hosting.decide(Decision::Pair(number.get())).is_err());
        if !is_wrong.get() {
            number.set(String::new());
            toasts.say(text::PAIRED);
        }
    };
    let addresses = move || {
        Vec::from_iter(
            hosting
                .addresses()
                .into_iter()
                .map(|address| (address.clone(), address)),
        )
    };
    view! {
        <Fill><Button label=text::THIS_ROOM on_press=move || open.set(true) /></Fill>
        <Dialog title=text::THIS_ROOM open on_close=move || open.set(false)>
            <Show when=move || { addresses().len() > 1 }>
                <Select
                    label=text::NETWORK
                    options=addresses
                    value=move || hosting.with(|gathering| gathering.address.clone()).unwrap_or_default()
                    on_choose=move |address: String| _ = hosting.decide(Decision::UseAddress(address))
                />
            </Show>
            <h3>{text::BIG_SCREEN}</h3>
            <p class="tip">{text::HOW_TO_WATCH}</p>
            <Button label=party::OPEN_SCREEN icon=icon::SCREEN on_press=move || screen.open() />
            <h3>{text::REMOTE}</h3>
            <p class="tip">{text::HOW_TO_PAIR}</p>
            <div class="row on-one-line">
                <Field
                    label=text::PAIRING_NUMBER
                    class="grow"
                    is_numeric=true
                    masked=true
                    value=number
                    on_input=move |typed: String| number.set(typed)
                    on_enter=pair
                />
                <Button label=text::PAIR enabled=move || !number.read().is_empty() on_press=pair />
            </div>
            <Problem message=move || if is_wrong.get() { text::NO_SUCH_NUMBER.into() } else { String::new() } />
            <Button label=text::CLOSE_ROOM on_press=move || hosting.close() />
        </Dialog>
    }
}
