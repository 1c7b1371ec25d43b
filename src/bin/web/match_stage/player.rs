//! A match on a player's own device.

use leptos::prelude::*;
use parlour::matches::{Avatar, Beat, MatchView, Phase};
use parlour::rounds::Progress;
use parlour::session::{OwnView, PlayerId};
use parlour::work::Picture;

use super::clock::ClockFace;
use super::props::stage_props;
use crate::locales::number;
use crate::rounds::{PendingInput, RoundInput, Side};
use crate::session::{IntroducedRound, part};
use crate::widgets::{face, icon, named_face};
use crate::wording::{devices as text, matches, show};

/// The player's face, name and points, on one line.
#[component]
pub fn PlayerHeader(who: Memo<Avatar>, view: Memo<Option<MatchView>>) -> impl IntoView {
    let points = move || Some(number(view.read().as_ref()?.scores.first()?.points));
    let playing =
        Memo::new(move |last: Option<&MatchView>| view.get().or(last.cloned()).unwrap_or_default());
    let has_clock = Memo::new(move |_| {
        let view = view.read();
        view.as_ref()
            .is_some_and(|view| view.clock.is_some() && view.phase == Phase::Answering)
    });
    view! {
        {move || who.with(|who| face(who.face, who.color))}
        <bdi class="brand">{move || who.get().name}</bdi>
        <Show when=move || has_clock.get()>
            <ClockFace view=playing controls=None />
        </Show>
        <b class="own-points" dir="ltr" title=matches::POINTS>{points}</b>
    }
}

#[component]
pub fn PlayerStage(
    view: Memo<MatchView>,
    who: Memo<Avatar>,
    #[prop(into)] pending: Signal<PendingInput>,
    input: RoundInput,
    on_suspect: Callback<PlayerId>,
) -> impl IntoView {
    let news = part(move || view! { <Outcome view /> });
    let stage = stage_props(view, pending, Picture::default().into(), news);
    let mut props = stage.round_props(Side::Player);
    props.input = Some(input);
    let is_waiting = move || {
        let plays = |own: OwnView| own.progress == Progress::Open && !own.is_author;
        let view = stage.view.read();
        view.round().is_some_and(|round| {
            round.is_over || round.turn.is_some() || !round.own.is_some_and(plays)
        })
    };
    let is_podium = Memo::new(move |_| view.read().phase == Phase::Podium);
    let is_guessing = Memo::new(move |_| {
        view.read()
            .own
            .as_ref()
            .is_some_and(|own| !own.suspects.is_empty())
    });
    view! {
        <Show when=move || is_podium.get()>
            <Place view who />
        </Show>
        <Show when=move || is_guessing.get()>
            <Suspects view on_suspect />
        </Show>
        <Show when=move || !is_podium.get() && !is_guessing.get()>
            <div class="pane own" class:waiting=is_waiting>
                <IntroducedRound view=stage.view props />
            </div>
        </Show>
        <Verdict view />
    }
}

#[component]
fn Outcome(view: Memo<MatchView>) -> impl IntoView {
    let is_right = move || {
        let view = view.read();
        match view.own.as_ref().and_then(|own| own.earned) {
            Some(earned) => earned > 0,
            None => view
                .session
                .round()
                .and_then(|round| round.own)
                .is_some_and(|own| own.progress.is_right()),
        }
    };
    view! {
        <p class="outcome" class:right=is_right role="status">
            {move || text::outcome(&view.read())}
        </p>
    }
}

/// Right or wrong fills the screen for a moment. The outcome says the same in words, and stays.
#[component]
fn Verdict(view: Memo<MatchView>) -> impl IntoView {
    let verdict = Memo::new(move |_| {
        let view = view.read();
        let round = view.session.round().filter(|round| round.is_scored)?;
        let own = round.own.filter(|own| !own.is_author)?;
        let has_finished = round.is_over || own.progress != Progress::Open;
        has_finished.then_some((view.session.at?.index, own.progress.is_right()))
    });
    view! {
        <For each=move || verdict.get() key=|verdict| *verdict let((_, is_right))>
            <div class="verdict" class:right=is_right aria-hidden="true">
                {if is_right { icon::CHECK } else { icon::CLOSE }.view()}
            </div>
        </For>
    }
}

#[component]
fn Suspects(view: Memo<MatchView>, on_suspect: Callback<PlayerId>) -> impl IntoView {
    let own = Memo::new(move |_| view.get().own.unwrap_or_default());
    let button = move |(id, who): (PlayerId, Avatar)| {
        view! {
            <button
                type="button"
                class="button"
                aria-pressed=move || (own.read().suspected == Some(id)).to_string()
                aria-disabled=move || own.read().suspected.map(|_| "true")
                on:click=move |_| on_suspect.run(id)
            >
                {named_face(&who)}
            </button>
        }
    };
    view! {
        <div class="stage line-up">
            <h2>{show::WHO_WROTE_IT}</h2>
            <div><For each=move || own.get().suspects key=Clone::clone children=button /></div>
        </div>
    }
}

/// The player's place, to hold up. It waits until the big screen has named the winner.
#[component]
fn Place(view: Memo<MatchView>, who: Memo<Avatar>) -> impl IntoView {
    let score = Memo::new(move |_| {
        let view = view.read();
        if view.beat < Some(Beat::First) {
            None
        } else {
            view.scores.first().cloned()
        }
    });
    let award = move || Some(show::award(view.read().own.as_ref()?.award.as_ref()?));
    let headline = move || match view.read().own.as_ref().and_then(|own| own.place) {
        Some(place) => {
            view! { <h2>{(place == 1).then(|| icon::TROPHY.view())} {text::place(place)}</h2> }
                .into_any()
        }
        None => view! { <h2>{show::YOU_PLAYED_WELL}</h2> }.into_any(),
    };
    let result = move || match score.get() {
        None => view! { <p>{text::WATCH_THE_SCREEN}</p> }.into_any(),
        Some(score) => view! {
            {headline}
            {view.read_untracked().has_teams.then(|| view! { <bdi>{matches::name(&score)}</bdi> })}
            <p>{(score.points > 0).then(|| matches::points(score.points as usize))}</p>
            <p class="award">{award}</p>
        }
        .into_any(),
    };
    view! {
        <div class="stage own-place" data-team=move || who.read().color role="status">
            {move || who.with(|who| face(who.face, who.color))}
            {result}
        </div>
    }
}
