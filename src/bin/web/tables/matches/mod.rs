//! The match's pane.

mod setup;

use leptos::prelude::*;
use parlour::room::{Command, Stage, Table, results_csv};

use super::{HostedSession, host_view};
use crate::stores::{Stores, stores};
use crate::widgets::{Button, icon};
use crate::wording::party as text;

pub use setup::MatchDialog;

#[component]
pub fn MatchTable(#[prop(into)] on_set_up: Callback<()>) -> impl IntoView {
    let (Stores { room, toasts, .. }, view) = (stores(), host_view(|| Some(Table::Match)));
    let has_match = Memo::new(move |_| view.read().at.is_some());
    let download = move || {
        let header = [text::PLACE, text::TEAM, text::POINTS].map(|title| title.get());
        toasts.download(
            "results.csv",
            "text/csv",
            &results_csv(&view.read(), header, text::name),
        );
    };
    let end = move || {
        if let Some(at) = view.get().at {
            room.send(Command::End(at));
        }
    };
    let no_match = move || {
        view! {
            <div class="stage ending">
                <h2>{text::NO_MATCH}</h2>
                <Button label=text::START class="primary" on_press=on_set_up />
            </div>
        }
    };
    view! {
        <div class="pane match">
            <Show when=move || has_match.get() fallback=no_match>
                <HostedSession view on_new_plan=on_set_up>
                    <Show when=move || matches!(view.read().stage, Stage::End(_))>
                        <Button label=text::DOWNLOAD_RESULTS icon=icon::DOWNLOAD class="icon-on-phone" on_press=download />
                    </Show>
                    <Button label=text::END_MATCH icon=icon::CLOSE class="at-end quiet icon-only" on_press=end />
                </HostedSession>
            </Show>
        </div>
    }
}
