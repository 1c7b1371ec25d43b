//! The dialogs in which the host looks after the players, and their words.

use leptos::prelude::*;
use parlour::room::{Decision, Guest, LONGEST_NAME, Notice, PlayerId, Standing};

use crate::locales::{Phrase, number};
use crate::stores::{Stores, stores};
use crate::widgets::icon::Icon;
use crate::widgets::{Button, Check, Choice, Dialog, Field, Problem, icon};
use crate::wording::{devices as text, party, shell};

fn guest(id: PlayerId) -> Memo<Guest> {
    let hosting = stores().hosting;
    Memo::new(move |_| {
        hosting
            .with(|gathering| gathering.guest(id).cloned())
            .flatten()
            .unwrap_or_default()
    })
}

/// `waiting` of the dialog's rows need the host.
#[component]
fn Opener(
    label: Phrase,
    icon: Icon,
    class: &'static str,
    #[prop(into)] waiting: Signal<usize>,
    open: RwSignal<bool>,
) -> impl IntoView {
    view! {
        <Button
            label
            icon
            class
            on_press=move || open.set(true)
            attr:data-waiting=move || Some(waiting.get()).filter(|count| *count > 0).map(number)
        />
    }
}

#[component]
pub fn PlayersButton(class: &'static str) -> impl IntoView {
    let (hosting, open) = (stores().hosting, RwSignal::new(false));
    let waiting = Memo::new(move |_| hosting.with(|gathering| gathering.waiting()).unwrap_or(0));
    view! {
        <Opener label=text::PLAYERS icon=icon::PEOPLE class waiting open />
        <Dialog title=text::PLAYERS open on_close=move || open.set(false)>
            <Players />
        </Dialog>
    }
}

#[component]
fn Players() -> impl IntoView {
    let (hosting, refusal) = (stores().hosting, RwSignal::new(None::<Notice>));
    let decide =
        Callback::new(move |decision: Decision| refusal.set(hosting.decide(decision).err()));
    let listed = move || {
        let standings = hosting.with(|gathering| {
            Vec::from_iter(gathering.guests().map(|(id, guest)| (id, guest.standing)))
        });
        let is_listed = |(_, standing): &(PlayerId, Standing)| {
            !matches!(standing, Standing::AtTheDoor | Standing::Pairing)
        };
        standings
            .unwrap_or_default()
            .into_iter()
            .filter(is_listed)
            .map(|(id, _)| id)
    };
    view! {
        <Check
            label=text::LOCK
            checked=move || hosting.with(|gathering| gathering.is_locked) == Some(true)
            on_change=move |is_on: bool| decide.run(Decision::Lock(is_on))
        />
        <Problem message=move || refusal.get().map(text::notice).unwrap_or_default() />
        <ul class="rows players">
            <For each=listed key=|id| *id let(id)>
                <PlayerRow id decide />
            </For>
        </ul>
    }
}

#[component]
fn PlayerRow(id: PlayerId, decide: Callback<Decision>) -> impl IntoView {
    let (hosting, guest) = (stores().hosting, guest(id));
    let standing = Memo::new(move |_| guest.read().standing);
    let draft = RwSignal::new(None::<String>);
    let rename = move || {
        if let Some(name) = draft.write().take() {
            decide.run(Decision::Rename(id, name));
        }
    };
    let teams = move || {
        let teams = hosting
            .with(|gathering| gathering.teams.clone())
            .unwrap_or_default();
        Vec::from_iter(
            teams
                .playing()
                .into_iter()
                .map(|team| (team, party::name_or_number(&teams.seats[team].name, team))),
        )
    };
    let is_shown = RwSignal::new(false);
    let description = move || match standing.get() {
        Standing::Claiming(seat) => text::asks_for_seat(
            &hosting
                .with(|gathering| Some(gathering.guest(seat)?.name.clone()))
                .flatten()
                .unwrap_or_default(),
        ),
        Standing::Screen => text::BIG_SCREEN.into(),
        Standing::Remote => text::REMOTE.into(),
        // This dialog may be on a projector.
        Standing::Held if !is_shown.get() => text::NAME_IS_HELD.into(),
        _ => guest.get().name,
    };
    let admit = move || match standing.get() {
        Standing::Held => Some(text::LET_IN),
        Standing::Removed => Some(text::LET_BACK),
        Standing::Claiming(_) => Some(text::GIVE_SEAT),
        _ => None,
    };
    view! {
        <li class:away=move || !hosting.is_present(&guest.read().token)>
            <Show when=move || standing.get() == Standing::Playing fallback=move || view! { <bdi class="grow">{description}</bdi> }>
                <Field
                    label=move || guest.get().name
                    class="unlabelled grow"
                    most_letters=LONGEST_NAME
                    value=move || draft.get().unwrap_or(guest.get().name)
                    on_input=move |typed: String| draft.set(Some(typed))
                    on_enter=rename
                    on:change=move |_| rename()
                />
                <Show when=move || !teams().is_empty()>
                    <Choice
                        label=party::TEAM
                        class="unlabelled"
                        options=teams
                        chosen=move || guest.read().team.unwrap_or(0)
                        on_choose=move |team| decide.run(Decision::Move(id, team))
                    />
                </Show>
            </Show>
            <small class="tip">{move || (!hosting.is_present(&guest.read().token)).then(|| text::AWAY.get())}</small>
            <Show when=move || standing.get() == Standing::Held>
                <Button label=text::SHOW_NAME icon=icon::EYE class="icon-only" pressed=is_shown on_press=move || *is_shown.write() ^= true />
            </Show>
            <Show when=move || admit().is_some()>
                <Button label=move || admit().map(String::from).unwrap_or_default() on_press=move || decide.run(Decision::Admit(id)) />
            </Show>
            <Show when=move || standing.get() != Standing::Removed>
                <Button label=text::REMOVE icon=icon::CLOSE class="icon-only quiet" on_press=move || decide.run(Decision::Remove(id)) />
            </Show>
        </li>
    }
}

#[component]
pub fn WordsButton() -> impl IntoView {
    let (
        Stores {
            hosting, settings, ..
        },
        open,
    ) = (stores(), RwSignal::new(false));
    let sent = Memo::new(move |_| {
        let words = hosting.with(|gathering| {
            Vec::from_iter(
                gathering
                    .players()
                    .filter_map(|(id, guest)| Some((id, guest.word.as_ref()?.is_held))),
            )
        });
        words.unwrap_or_default()
    });
    let waiting = move || sent.read().iter().filter(|(_, is_held)| *is_held).count();
    let is_asked_for = RwSignal::new(false);
    let row = move |(id, is_held): (PlayerId, bool)| {
        let guest = guest(id);
        view! {
            <li>
                <bdi class="grow" class:masked=move || settings.is_presenting() && !is_asked_for.get()>
                    {move || guest.get().word.map(|word| word.text)}
                </bdi>
                <small class="tip">{move || guest.get().name}</small>
                {is_held.then(|| view! { <Button label=text::ALLOW class="flagged" on_press=move || _ = hosting.decide(Decision::AllowWord(id)) /> })}
                <Button label=text::REMOVE icon=icon::CLOSE class="icon-only quiet" on_press=move || _ = hosting.decide(Decision::DropWord(id)) />
            </li>
        }
    };
    view! {
        <Opener label=text::LOOK_OVER icon=icon::EYE class="icon-on-phone" waiting open />
        <Dialog title=text::LOOK_OVER open on_close=move || open.set(false)>
            <Show when=move || settings.is_presenting()>
                <Check label=shell::SHOW_WORDS checked=is_asked_for on_change=move |is_on: bool| is_asked_for.set(is_on) />
            </Show>
            <ul class="rows">
                <For each=move || sent.get() key=|word| *word children=row />
            </ul>
        </Dialog>
    }
}
