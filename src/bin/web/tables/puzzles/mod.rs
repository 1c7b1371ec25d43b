//! Chess practice: a course of exercises, to be taken in any order.

mod checking;
mod choice;
mod courses;
mod sharing;

use leptos::prelude::*;
use parlour::room::{Action, Command, Onward, Table, View};

use super::{HostedSession, host_view};
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Fill, icon};
use crate::wording::practice as text;

pub use checking::PuzzleChecking;
pub use choice::PuzzleChoice;

#[component]
pub fn PuzzleTable() -> impl IntoView {
    let (Stores { room, chess, .. }, view) = (stores(), host_view(|| Some(Table::Puzzles)));
    let course = move || room.plan(Table::Puzzles).course();
    let button = move |label, icon, command: fn(&View) -> Option<Command>| {
        let on_press = move || {
            if let Some(command) = view.with(command) {
                room.send(command);
            }
        };
        view! { <Button label icon class="quiet mirrored" enabled=move || view.with(command).is_some() on_press /> }
    };
    let start_again = move || {
        button(text::START_AGAIN, icon::AGAIN, |view| {
            view.act(Action::Restart)
        })
    };
    let has_round = move || view.read().round().is_some();
    let next_course = move || course().next().filter(|_| !has_round());
    view! {
        <HostedSession view>
            <Show when=has_round>
                <Fill>{button(text::PREVIOUS, icon::PREVIOUS, View::back)}</Fill>
                <Show when=move || view.read().step() == Some(Onward::Reveal) fallback=start_again>
                    {button(text::SKIP, icon::NEXT, View::skip)}
                </Show>
            </Show>
            <Show when=move || next_course().is_some()>
                <Button
                    label=move || next_course().map(text::course).unwrap_or_default()
                    icon=icon::NEXT
                    class="mirrored"
                    on_press=move || chess.practise(next_course().unwrap_or_default())
                />
            </Show>
            <courses::CourseChoice />
            <sharing::PuzzleSharing />
        </HostedSession>
    }
}
