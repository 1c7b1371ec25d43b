//! The winner, the standings, and a short celebration.

use leptos::prelude::*;
use parlour::party::{Standing, TEAM_COUNTS, TeamId, results_csv};

use crate::locales::number;
use crate::panes::party::HostOnly;
use crate::stores::matches::MatchStore;
use crate::stores::party::PartyStore;
use crate::stores::toasts::Toasts;
use crate::widgets::{Button, Fitted, RecapLists, icon};
use crate::wording::{party as text, shell};

const CONFETTI: usize = 48;

/// `on_new_plan` is for when the same match cannot be drawn again.
#[component]
pub fn Finale(on_new_plan: Callback<()>) -> impl IntoView {
    let (store, party) = (
        expect_context::<MatchStore>(),
        expect_context::<PartyStore>(),
    );
    let toasts: Toasts = expect_context();
    let name = move |team: TeamId| text::name(&party.read(), team);
    let color = move |team: TeamId| party.read().color(team);
    let standings = Memo::new(move |_| party.read().standings());
    let winner = Memo::new(move |_| match party.read().winners()[..] {
        [only] => Some(only),
        _ => None,
    });
    let headline = move || {
        winner
            .get()
            .map_or_else(|| text::TIE.into(), |team| text::wins(&name(team)))
    };
    let play_again = move || {
        let plan = store
            .read()
            .as_ref()
            .map(|it| it.plan.clone())
            .unwrap_or_default();
        let drawn = store.draw(plan, standings.read().len());
        drawn.map_or_else(|| on_new_plan.run(()), |it| store.start(it));
    };
    let download = move || {
        let header = [text::PLACE, text::TEAM, text::POINTS].map(|it| it.get());
        let csv = results_csv(&party.read(), header, name);
        toasts.download("results.csv", "text/csv", &csv);
    };
    let row = move |Standing {
                        place,
                        team,
                        points,
                    }: Standing| {
        let share = move || {
            100 * i64::from(points.max(0))
                / standings
                    .read()
                    .first()
                    .map_or(1, |it| i64::from(it.points.max(1)))
        };
        view! {
            <li data-team=move || color(team) class:first=place == 1 style=move || format!("--share: {}%", share())>
                <span>{move || number(place)}</span>
                <bdi>{move || name(team)}</bdi>
                <b dir="ltr">{move || number(points)}</b>
            </li>
        }
    };
    // Spread by steps that share no factor with the width, so that no two fall together.
    let flake = |index: usize| {
        view! {
            <i
                data-team=index % TEAM_COUNTS.end()
                style=format!("--across: {}%; --wait: {}ms", index * 37 % 100, index * 173 % 1500)
            />
        }
    };
    view! {
        <div class="stage finale" data-team=move || winner.get().and_then(color)>
            <div class="confetti" aria-hidden="true">
                {(0..CONFETTI).map(flake).collect_view()}
            </div>
            <div class="winner" role="status">
                {icon::TROPHY.view()}
                <Fitted text=headline />
            </div>
            <ol class="standings" class:crowded=move || { standings.read().len() > 4 }>
                <For each=move || standings.get() key=|it| *it children=row />
            </ol>
            <RecapLists recap=move || store.read().as_ref().map(|it| it.recap(&party.read())).unwrap_or_default() />
        </div>
        <HostOnly>
            <div class="row actions">
                <Button label=text::PLAY_AGAIN class="primary advance" on_press=play_again />
                <Button label=text::DOWNLOAD_RESULTS icon=icon::DOWNLOAD class="icon-on-phone" on_press=download />
                <Button label=shell::UNDO icon=icon::UNDO class="icon-only" on_press=move || store.go_back() />
                <Button
                    label=text::END_MATCH
                    icon=icon::CLOSE
                    class="at-end quiet icon-on-phone"
                    on_press=move || store.end()
                />
            </div>
        </HostOnly>
    }
}
