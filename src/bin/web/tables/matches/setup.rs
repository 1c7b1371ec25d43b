//! Starting a match. With its defaults, it takes one more press.

use leptos::prelude::*;
use parlour::room::{
    MOST_ROUNDS_EACH, Party, PartyChange, Plan, SeatId, Session, TEAM_COUNTS, Table,
};
use parlour::rounds::{Subject, Way};
use parlour::work::Pane;
use parlour::work::replaced::last_match;

use crate::lists::own_lists;
use crate::locales::{Phrase, number};
use crate::platform::page::drop_focus;
use crate::stores::{Stores, stores};
use crate::tables::teams::{CountdownChoice, TeamCount, TeamName};
use crate::widgets::{Button, Check, Dialog, Problem, Select, icon};
use crate::wording::{lists, party as text, shell};

const WAYS: [(Option<Way>, Phrase); 3] = [
    (None, text::USUAL_WAY),
    (Some(Way::InTurns), text::IN_TURNS),
    (Some(Way::AllAtOnce), text::ALL_AT_ONCE),
];

#[component]
pub fn MatchDialog(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog title=text::START_A_MATCH open on_close=move || open.set(false)>
            <MatchForm open />
        </Dialog>
    }
}

/// The last match's plan, and the teams that were last at play.
fn remembered() -> (Plan, Party) {
    let Stores { room, replaced, .. } = stores();
    let (room, replaced) = (room.read(), replaced.read());
    let last: Option<&Session> = room.sessions.get(&Table::Match).or(last_match(&replaced));
    let mut teams = match room.party(Some(Table::Match)) {
        none if none.is_solo() => last.and_then(|last| last.party.as_ref()).unwrap_or(none),
        teams => teams,
    }
    .afresh();
    teams.set_count(teams.playing().len().max(*TEAM_COUNTS.start()));
    (
        last.map(|last| last.plan.clone()).unwrap_or_default(),
        teams,
    )
}

#[component]
fn MatchForm(open: RwSignal<bool>) -> impl IntoView {
    let Stores {
        room,
        lists: own,
        navigation,
        screen,
        ..
    } = stores();
    let (plan, teams) = untrack(remembered);
    let (plan, teams) = (RwSignal::new(plan), RwSignal::new(teams));
    let change = Callback::new(move |change: PartyChange| _ = teams.write().change(change, 0));
    let playing = Memo::new(move |_| teams.read().playing());
    let round_count = Memo::new(move |_| {
        playing.track();
        let dealt = room.deal_match(plan.get(), &teams.read_untracked());
        dealt.map(|session| session.rounds.len())
    });
    let problem = move || match round_count.get() {
        Err(cause) => text::cannot_deal(cause),
        Ok(count) if count < plan.read().rounds_each * playing.read().len() => {
            text::fewer_rounds(count)
        }
        Ok(count) if count > plan.read().rounds_each * playing.read().len() => {
            text::more_rounds(count)
        }
        Ok(_) => String::new(),
    };
    let start = move || {
        if let Ok(session) = room.deal_match(plan.get(), &teams.get()) {
            room.begin(session);
            open.set(false);
            navigation.go_to(Pane::Match);
            // The dialog gives the focus back to the header, where a space or an Enter would press a button.
            request_animation_frame(drop_focus);
        }
    };
    let name = move |seat: SeatId| {
        view! {
            <div class="team" data-team=move || teams.read().seats[seat].color>
                <TeamName party=teams seat change />
            </div>
        }
    };
    let game = move |subject: Subject| {
        let set = move |is_on: bool| {
            let subjects = &mut plan.write().subjects;
            let is_kept = |other: &Subject| {
                if *other == subject {
                    is_on
                } else {
                    subjects.contains(other)
                }
            };
            *subjects = Subject::ALL.into_iter().filter(is_kept).collect();
        };
        view! { <Check label=text::subject(subject) checked=move || plan.read().subjects.contains(&subject) on_change=set /> }
    };
    let all_lists = move || {
        [
            vec![(String::new(), text::BUILT_IN_WORDS.into())],
            own_lists(own),
        ]
        .concat()
    };
    let rounds = move || {
        let option = |each: usize| (each.to_string(), number(each * playing.read().len()));
        Vec::from_iter((1..=MOST_ROUNDS_EACH).map(option))
    };
    let ways = || {
        Vec::from_iter(
            WAYS.iter()
                .enumerate()
                .map(|(index, (_, name))| (index.to_string(), (*name).into())),
        )
    };
    let way = move || {
        WAYS.iter()
            .position(|(way, _)| *way == plan.read().way)
            .unwrap_or(0)
            .to_string()
    };
    view! {
        <div class="row">
            <TeamCount party=teams change />
            <Select
                label=text::ROUNDS
                class="grow"
                options=rounds
                value=move || plan.read().rounds_each.to_string()
                on_choose=move |each: String| plan.write().rounds_each = each.parse().unwrap_or(1)
            />
        </div>
        <div class="team-names">
            <For each=move || playing.get() key=|seat| *seat children=name />
        </div>
        <fieldset class="row games-choice">
            <legend class="unseen">{shell::GAMES}</legend>
            {Subject::ALL.map(game)}
        </fieldset>
        <div class="row">
            <Select
                label=lists::LIST
                class="grow wide"
                options=all_lists
                value=move || plan.read().source.clone()
                on_choose=move |id: String| plan.write().source = id
            />
            <Select
                label=text::WAY
                class="grow wide"
                options=ways
                value=way
                on_choose=move |index: String| plan.write().way = WAYS[index.parse().unwrap_or(0)].0
            />
        </div>
        <div class="row on-one-line">
            <CountdownChoice party=teams change />
            <Check
                label=text::DOUBLE_LAST
                checked=move || plan.read().doubles_last
                on_change=move |is_on: bool| plan.write().doubles_last = is_on
            />
        </div>
        <Problem message=problem />
        <div class="row">
            <Button
                label=text::START
                class="primary advance"
                autofocus=true
                enabled=move || round_count.read().is_ok()
                on_press=start
            />
            <Button label=text::OPEN_SCREEN icon=icon::SCREEN class="quiet" on_press=move || screen.open() />
        </div>
    }
}
