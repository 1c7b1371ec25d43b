//! The end of a match: third, second, first, and at a party everyone.

use leptos::prelude::*;
use parlour::matches::{Avatar, Award, Beat, MatchView, PODIUM_STEPS, Score};

use super::faces::sized_for;
use crate::locales::number;
use crate::widgets::{Confetti, face, longest_word, named_face};
use crate::wording::{matches, show as text};

#[component]
pub fn Podium(view: Memo<MatchView>) -> impl IntoView {
    let beat = Memo::new(move |_| view.read().beat);
    let scores = Memo::new(move |_| view.read().leaderboard());
    let headline = move || match (beat.get(), view.read().winner()) {
        (Some(Beat::Third), _) => text::IN_THIRD.into(),
        (Some(Beat::Second), _) => text::IN_SECOND.into(),
        (Some(Beat::Everyone), _) => text::WELL_PLAYED.into(),
        (_, Some(winner)) => matches::wins(&matches::name(winner)),
        _ if scores.read().is_empty() => text::WELL_PLAYED.into(),
        _ => matches::TIE.into(),
    };
    let step = move |(place, shown_from): (usize, Beat)| {
        let standing = Memo::new(move |_| {
            let mut here = scores.get();
            here.retain(|score| score.place == place && beat.get() >= Some(shown_from));
            here
        });
        let people = move || Vec::from_iter(standing.get().iter().map(on_the_step));
        view! {
            <div class="step" data-place=place style=move || format!("--sharing: {}", standing.read().len().max(1))>
                <ul>{people}</ul>
                <div class="block">
                    <b>{move || number(place)}</b>
                    <span>{move || standing.read().first().map(|score| matches::points(score.points.max(0) as usize))}</span>
                </div>
            </div>
        }
    };
    let others = move || {
        let is_listed = view.read().has_teams && beat.get() >= Some(Beat::First);
        let rest = scores
            .get()
            .into_iter()
            .filter(|score| is_listed && score.place > PODIUM_STEPS);
        Vec::from_iter(rest.map(|score| view! { <li>{face(score.face, score.color)} <bdi>{matches::name(&score)}</bdi> <b>{matches::points(score.points.max(0) as usize)}</b></li> }))
    };
    let steps = move || {
        view! {
            <div class="places">{[(2, Beat::Second), (1, Beat::First), (3, Beat::Third)].map(step)}</div>
            <ul class="runners-up">{others}</ul>
        }
    };
    view! {
        <div class="stage reveal podium" data-beat=move || beat.get().map(|beat| format!("{beat:?}"))>
            <h2 role="status">{headline}</h2>
            <Show when=move || beat.get() == Some(Beat::Everyone) fallback=steps>
                <Everyone view />
            </Show>
            <Show when=move || beat.get() == Some(Beat::First)>
                <Confetti pieces=60 />
            </Show>
        </div>
    }
}

fn on_the_step(score: &Score) -> impl IntoView + use<> {
    view! { <li>{face(score.face, score.color)} <bdi style=longest_word(&matches::name(score))>{matches::name(score)}</bdi></li> }
}

#[component]
fn Everyone(view: Memo<MatchView>) -> impl IntoView {
    let awards = Memo::new(move |_| view.get().shown.unwrap_or_default().awards);
    let card = |(index, (who, award)): (usize, (Avatar, Award))| {
        view! { <li style=format!("--order: {}", index.min(12))>{named_face(&who)} <small>{text::award(&award)}</small></li> }
    };
    view! {
        <div class="faces entering awards">
            <ul style=move || sized_for(awards.read().len())>
                {move || Vec::from_iter(awards.get().into_iter().enumerate().map(card))}
            </ul>
        </div>
    }
}
