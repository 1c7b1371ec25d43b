//! The teams' scores, whose turn it is, and the clock.

use leptos::prelude::*;
use parlour::party::{Reason, TeamId};
use parlour::text::unicode::digit;

use super::clock::ClockFace;
use crate::locales::number;
use crate::stores::party::PartyStore;
use crate::stores::place::PlaceStore;
use crate::widgets::on_game_key;
use crate::wording::party as text;

/// A point that is there to be given, by a tap on a team or by its number key.
#[derive(Clone, Copy)]
pub struct Award {
    pub reason: Reason,
    pub give: Callback<TeamId>,
}

#[component]
pub fn Scoreboard(
    #[prop(optional, into)] turn: Signal<Option<TeamId>>,
    #[prop(optional, into)] award: Signal<Option<Award>>,
    #[prop(optional, into)] on_pass: Signal<Option<Callback<()>>>,
    /// Whether the pane has turns to count down.
    #[prop(optional)]
    is_timed: bool,
) -> impl IntoView {
    let party: PartyStore = expect_context();
    let playing = Memo::new(move |_| party.read().playing());
    let has_clock = Memo::new(move |_| is_timed && party.read().clock.is_some());
    on_game_key(move |key, event| {
        let place = key
            .parse()
            .ok()
            .and_then(digit)
            .and_then(|it| (it as usize).checked_sub(1));
        let team = place
            .and_then(|it| playing.read().get(it).copied())
            .filter(|_| !event.repeat());
        team.zip(award.get())
            .map(|(team, award)| award.give.run(team))
            .is_some()
    });
    view! {
        <Show when=move || has_clock.get() || !playing.read().is_empty()>
            <div class="party">
                <ul class="scoreboard" class:crowded=move || { playing.read().len() > 3 } aria-label=text::SCORES>
                    <For each=move || playing.get().into_iter().enumerate() key=|it| *it let((place, team))>
                        <TeamCard team key_number=place + 1 turn award />
                    </For>
                </ul>
                <Show when=move || has_clock.get()>
                    <ClockFace on_pass />
                </Show>
                <p class="unseen" role="status">
                    {move || turn.get().map(|team| text::turn_of(&text::name(&party.read(), team)))}
                </p>
            </div>
        </Show>
    }
}

#[component]
fn TeamCard(
    team: TeamId,
    key_number: usize,
    turn: Signal<Option<TeamId>>,
    award: Signal<Option<Award>>,
) -> impl IntoView {
    let (party, is_screen) = (
        expect_context::<PartyStore>(),
        expect_context::<PlaceStore>().is_screen,
    );
    let name = move || text::name(&party.read(), team);
    let has_point = move || {
        award
            .get()
            .is_some_and(|it| party.read().has_point(team, it.reason))
    };
    view! {
        <li
            data-team=move || party.read().color(team)
            class:scored=has_point
            aria-current=move || (turn.get() == Some(team)).then_some("true")
        >
            <bdi class:lengthy=move || { name().chars().count() > 14 }>{name}</bdi>
            <b dir="ltr">{move || number(party.read().total(team))}</b>
            <Show when=move || award.get().is_some() && !is_screen>
                <button
                    type="button"
                    data-key=move || number(key_number)
                    aria-label=move || text::give_point(&name())
                    aria-pressed=move || has_point().to_string()
                    on:click=move |_| award.get().into_iter().for_each(|it| it.give.run(team))
                />
            </Show>
        </li>
    }
}
