//! The winner, the standings, and a short celebration.

use leptos::prelude::*;
use parlour::room::{SeatView, View};

use super::ending::recap;
use crate::locales::number;
use crate::widgets::{Confetti, Fitted, RecapLists, icon, longest_word};
use crate::wording::party as text;

#[component]
pub fn Finale(view: Memo<View>) -> impl IntoView {
    let standings = Memo::new(move |_| view.read().standings());
    let headline = move || match view.read().winner() {
        Some(winner) => text::wins(&text::name(winner)),
        None => text::TIE.into(),
    };
    let row = move |seat: SeatView| {
        let SeatView {
            color,
            place,
            points,
            ..
        } = seat;
        let fit = longest_word(&seat.name);
        let best = move || {
            standings
                .read()
                .first()
                .map_or(1, |leader| leader.points.max(1))
        };
        let share = move || 100 * i64::from(points.max(0)) / i64::from(best());
        view! {
            <li data-team=color class:first=place == 1 style=move || format!("--share: {}%", share())>
                <span>{move || number(place)}</span>
                <bdi style=fit>{move || text::name(&seat)}</bdi>
                <b dir="ltr">{move || number(points)}</b>
            </li>
        }
    };
    view! {
        <div class="stage finale" data-team=move || view.read().winner().map(|winner| winner.color)>
            <Confetti pieces=60 />
            <div class="winner" role="status">
                {icon::TROPHY.view()}
                <Fitted text=headline is_sentence=true />
            </div>
            <ol class="standings" class:crowded=move || { standings.read().len() > 4 }>
                <For each=move || standings.get() key=Clone::clone children=row />
            </ol>
            <RecapLists recap=recap(view) />
        </div>
    }
}
