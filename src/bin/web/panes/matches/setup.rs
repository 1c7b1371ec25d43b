//! Starting a match. With its defaults, it takes one more press.

use leptos::prelude::*;
use parlour::matches::{Kind, MOST_STARTS_EACH, Plan};
use parlour::party::{Clock, TEAM_COUNTS};
use parlour::work::Pane;

use crate::locales::number;
use crate::panes::lists::own_lists;
use crate::panes::party::{CountdownChoice, TeamCount};
use crate::platform::page::drop_focus;
use crate::stores::lists::ListStore;
use crate::stores::matches::MatchStore;
use crate::stores::navigation::Navigation;
use crate::stores::party::PartyStore;
use crate::stores::place::PlaceStore;
use crate::widgets::{Button, Check, Dialog, Field, Problem, Select, icon};
use crate::wording::{lists, party as text, shell};

#[component]
pub fn MatchDialog(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog title=text::START_A_MATCH open on_close=move || open.set(false)>
            <MatchForm open />
        </Dialog>
    }
}

#[component]
fn MatchForm(open: RwSignal<bool>) -> impl IntoView {
    let (store, party) = (
        expect_context::<MatchStore>(),
        expect_context::<PartyStore>(),
    );
    let (own, navigation) = (
        expect_context::<ListStore>(),
        expect_context::<Navigation>(),
    );
    let place: PlaceStore = expect_context();
    let plan = RwSignal::new(
        untrack(|| store.read().as_ref().map(|it| it.plan.clone())).unwrap_or_else(Plan::default),
    );
    // The teams and the countdown change only if the match is started.
    let teams = RwSignal::new(untrack(|| party.read().clone()));
    teams.update(|it| it.set_team_count(it.playing().len().max(*TEAM_COUNTS.start())));
    let playing = Memo::new(move |_| teams.read().playing());
    let drawn = Memo::new(move |_| store.draw(plan.get(), playing.read().len()));
    let problem = move || match drawn.read().as_ref().map(|it| it.rounds.len()) {
        None if plan.read().kinds.is_empty() => text::CHOOSE_A_GAME.into(),
        None => text::LIST_TOO_SHORT.into(),
        Some(count) if count < plan.read().starts_each * playing.read().len() => {
            text::fewer_rounds(count)
        }
        Some(_) => String::new(),
    };
    let start = move || {
        let Some(drawn) = drawn.get() else { return };
        party.change(|it| (it.teams, it.clock) = (teams.get().teams, teams.read().clock));
        store.start(drawn);
        open.set(false);
        navigation.go_to(Pane::Match);
        // The dialog gives the focus back to the header, where a space or an Enter would press a button.
        request_animation_frame(drop_focus);
    };
    let name = move |team: usize| {
        view! {
            <div class="team" data-team=move || teams.read().color(team)>
                <Field
                    label=move || text::by_color(&teams.read(), team)
                    value=move || teams.read().given_name(team).to_owned()
                    on_input=move |name: String| teams.write().rename(team, name)
                    on_enter=start
                />
            </div>
        }
    };
    let game = move |kind: Kind| {
        let set = move |is_on: bool| {
            let kinds = &mut plan.write().kinds;
            *kinds = Vec::from_iter(Kind::ALL.into_iter().filter(|it| {
                if *it == kind {
                    is_on
                } else {
                    kinds.contains(it)
                }
            }));
        };
        view! { <Check label=text::kind(kind) checked=move || plan.read().kinds.contains(&kind) on_change=set /> }
    };
    let set_clock = move |clock: Option<Clock>| teams.write().clock = clock;
    let all_lists = move || {
        [
            vec![(String::new(), text::BUILT_IN_WORDS.into())],
            own_lists(own),
        ]
        .concat()
    };
    let rounds = move || {
        Vec::from_iter(
            (1..=MOST_STARTS_EACH).map(|it| (it.to_string(), number(it * playing.read().len()))),
        )
    };
    view! {
        <div class="row">
            <TeamCount
                count=move || playing.read().len()
                on_choose=move |count: usize| teams.write().set_team_count(count)
            />
            <Select
                label=text::ROUNDS
                class="grow"
                options=rounds
                value=move || plan.read().starts_each.to_string()
                on_choose=move |it: String| plan.write().starts_each = it.parse().unwrap_or(1)
            />
        </div>
        <div class="team-names">
            <For each=move || playing.get() key=|team| *team children=name />
        </div>
        <fieldset class="row games-choice">
            <legend class="unseen">{shell::GAMES}</legend>
            {Kind::ALL.map(game)}
        </fieldset>
        <div class="row">
            <Select
                label=lists::LIST
                class="grow wide"
                options=all_lists
                value=move || plan.read().list.clone()
                on_choose=move |id: String| plan.write().list = id
            />
            <CountdownChoice clock=move || teams.read().clock on_choose=set_clock />
        </div>
        <Problem message=problem />
        <div class="row">
            <Button
                label=text::START
                class="primary advance"
                autofocus=true
                enabled=move || drawn.read().is_some()
                on_press=start
            />
            <Button label=text::OPEN_SCREEN icon=icon::SCREEN class="quiet" on_press=move || place.open_screen() />
        </div>
    }
}
