//! The teams' scores, whose turn it is, and the clock. The host ticks a team by a tap or its number.

use leptos::prelude::*;
use parlour::room::{Action, SeatId, Table, View};
use parlour::text::unicode::digit;

use super::Controls;
use super::clock::ClockFace;
use super::lobby::Corner;
use crate::locales::number;
use crate::widgets::{longest_word, on_game_key};
use crate::wording::party as text;

#[component]
pub fn Scoreboard(view: Memo<View>, controls: Option<Controls>) -> impl IntoView {
    let seats = Memo::new(move |_| {
        let mut ids = Vec::from_iter(view.read().seats.iter().map(|seat| seat.id));
        ids.sort_unstable();
        ids
    });
    // The cards change places only between rounds, so that none moves as the host is ticking it.
    let moment = Memo::new(move |_| {
        (
            view.read().at,
            seats.get(),
            view.read().is_on_devices.then(|| view.read().seats.clone()),
        )
    });
    let order = Memo::new(move |_| match moment.read().0 {
        Some(at) if at.table == Table::Match => {
            Vec::from_iter(view.read_untracked().standings().iter().map(|seat| seat.id))
        }
        _ => seats.get(),
    });
    let has_clock = Memo::new(move |_| view.read().clock.is_some());
    let can_tick = Memo::new(move |_| {
        controls.is_some() && view.read().round().is_some_and(|round| round.can_be_marked)
    });
    let tick = Callback::new(move |seat: SeatId| {
        let mark = view.with(|view| view.act(Action::Mark(Some(seat), !view.seat(seat)?.is_right)));
        if let Some(controls) = controls {
            controls.send(mark);
        }
    });
    if controls.is_some() {
        on_game_key(move |key, event| {
            let place = key
                .parse()
                .ok()
                .and_then(digit)
                .and_then(|place| (place as usize).checked_sub(1));
            let seat = place.and_then(|place| seats.read().get(place).copied());
            seat.filter(|_| can_tick.get() && !event.repeat())
                .map(|seat| tick.run(seat))
                .is_some()
        });
    }
    let turn =
        move || view.with(|view| Some(text::turn_of(&text::name(view.seat(view.round()?.turn?)?))));
    view! {
        <Show when=move || has_clock.get() || !seats.read().is_empty() || view.read().is_on_devices>
            <div class="party">
                <ul class="scoreboard" class:crowded=move || { seats.read().len() > 3 } aria-label=text::SCORES>
                    <For each=move || seats.get().into_iter().enumerate() key=|placed| *placed let((place, id))>
                        <TeamCard
                            view id key_number=place + 1 can_tick tick
                            shift=move || order.read().iter().position(|other| *other == id).map_or(0, |rank| rank as isize - place as isize)
                        />
                    </For>
                </ul>
                <Corner view />
                <Show when=move || has_clock.get()>
                    <ClockFace view controls />
                </Show>
                <p class="unseen" role="status">
                    {turn}
                </p>
            </div>
        </Show>
    }
}

#[component]
fn TeamCard(
    view: Memo<View>,
    id: SeatId,
    key_number: usize,
    can_tick: Memo<bool>,
    tick: Callback<SeatId>,
    /// How many places it stands from its own.
    #[prop(into)]
    shift: Signal<isize>,
) -> impl IntoView {
    let seat = Memo::new(move |_| view.read().seat(id).cloned());
    let name = move || seat.read().as_ref().map(text::name).unwrap_or_default();
    let is_lengthy = move || name().chars().count() > 14;
    let is_right = move || seat.get().is_some_and(|seat| seat.is_right);
    // The total, and what it last gained.
    let gain = Memo::new(move |last: Option<&(i32, i32)>| {
        let points = seat.read().as_ref().map_or(0, |seat| seat.points);
        match last {
            Some(&(before, _)) if before != points => (points, points.saturating_sub(before)),
            last => last.copied().unwrap_or((points, 0)),
        }
    });
    let flying = move || Some(gain.get()).filter(|(_, gained)| *gained > 0);
    let has_turn = move || {
        view.read()
            .round()
            .is_some_and(|round| round.turn == Some(id))
    };
    view! {
        <li
            data-team=move || seat.get().map(|seat| seat.color)
            class:scored=is_right
            style=move || format!("--shift: {}", shift.get())
            aria-current=move || has_turn().then_some("true")
        >
            <bdi class:lengthy=is_lengthy style=move || longest_word(&name())>{name}</bdi>
            <b dir="ltr">{move || seat.get().map(|seat| number(seat.points))}</b>
            <For each=flying key=|gain| *gain let((_, gained))>
                <span class="gain" aria-hidden="true" data-points=number(gained) />
            </For>
            <Show when=move || can_tick.get() && seat.get().is_some_and(|seat| seat.is_on_paper)>
                <button
                    type="button"
                    data-key=move || number(key_number)
                    aria-label=move || text::was_right(&name())
                    aria-pressed=move || is_right().to_string()
                    // With the focus here, the next Space would take the tick away again.
                    on:mousedown=|event| event.prevent_default()
                    on:click=move |_| tick.run(id)
                />
            </Show>
        </li>
    }
}
