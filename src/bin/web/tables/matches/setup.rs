//! Starting a match. With its defaults, it takes one more press.

use leptos::prelude::*;
use parlour::room::{Format, Party, PartyChange, Plan, Session, Table};
use parlour::work::Pane;
use parlour::work::replaced::last_match;

use super::lobby::InviteButton;
use super::plan_form::PlanForm;
use crate::platform::page::drop_focus;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Dialog, Problem};
use crate::wording::party as text;

#[component]
pub fn MatchDialog() -> impl IntoView {
    let open = stores().navigation.is_setting_up_match;
    view! {
        <Dialog title=text::START_A_MATCH class="tall" open on_close=move || open.set(false)>
            <MatchForm open />
        </Dialog>
    }
}

/// The last match's plan, and the teams that were last at play.
fn remembered() -> (Plan, Party) {
    let Stores { room, replaced, .. } = stores();
    let (room, replaced) = (room.read(), replaced.read());
    let last: Option<&Session> = room.sessions.get(&Table::Match).or(last_match(&replaced));
    let teams = match room.party(Some(Table::Match)) {
        none if none.is_solo() => last.and_then(|last| last.party.as_ref()).unwrap_or(none),
        teams => teams,
    }
    .for_match();
    let plan = match last {
        // On devices everything is played all at once, which was no choice of the host's.
        Some(last) if last.players.is_some() => Plan {
            format: Format::Quiz,
            way: None,
            ..last.plan.clone()
        },
        last => last.map(|last| last.plan.clone()).unwrap_or_default(),
    };
    (plan, teams)
}

#[component]
fn MatchForm(open: RwSignal<bool>) -> impl IntoView {
    let Stores {
        room, navigation, ..
    } = stores();
    let (plan, teams) = untrack(remembered);
    let plan = navigation.match_plan.get_value().unwrap_or(plan);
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
    view! {
        <div class="dialog-scroll"><PlanForm plan on_plan=Callback::new(move |changed| plan.set(changed)) teams on_teams=change /></div>
        <Problem message=problem />
        <div class="row">
            <Button
                label=text::START
                class="primary advance"
                autofocus=true
                enabled=move || round_count.read().is_ok()
                on_press=start
            />
            <InviteButton plan on_invited=move || open.set(false) />
        </div>
    }
}
