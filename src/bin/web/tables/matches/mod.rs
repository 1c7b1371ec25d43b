//! The match's pane.

mod guests;
mod lobby;
mod plan_form;
mod setup;

use leptos::prelude::*;
use parlour::room::{Command, Stage, Table, results_csv};

use super::{HostedSession, host_view};
use crate::platform::host;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Fill, art, icon};
use crate::wording::{devices, party as text};

pub use setup::MatchDialog;

#[component]
pub fn MatchTable(#[prop(into)] on_set_up: Callback<()>) -> impl IntoView {
    let (
        Stores {
            room,
            toasts,
            hosting,
            screen,
            ..
        },
        view,
    ) = (stores(), host_view(|| Some(Table::Match)));
    let has_guests = Memo::new(move |_| hosting.with(|_| ()).is_some());
    let is_over = move || matches!(view.read().stage, Stage::End(_));
    let download = move || {
        let header = [text::PLACE, text::TEAM, text::POINTS].map(|title| title.get());
        let standings = room.read().standings(Some(Table::Match));
        toasts.download(
            "results.csv",
            "text/csv",
            &results_csv(standings, header, text::name),
        );
    };
    let end = move || {
        if let Some(at) = view.get().at {
            room.send(Command::End(at));
        }
    };
    let on_new_plan = Callback::new(move |()| {
        if has_guests.get() {
            hosting.invite()
        } else {
            on_set_up.run(())
        }
    });
    view! {
        <Fill>
            <Show when=is_over>
                <Button label=text::DOWNLOAD_RESULTS icon=icon::DOWNLOAD on_press=download />
            </Show>
            <Show when=move || has_guests.get() && view.read().at.is_some()>
                <Button label=devices::LOBBY icon=icon::PHONE on_press=move || hosting.invite() />
            </Show>
            <Button label=text::OPEN_SCREEN icon=icon::SCREEN on_press=move || screen.open() />
            <Show when=move || view.read().at.is_some()>
                <Button label=text::END_MATCH on_press=end />
            </Show>
        </Fill>
        <div class="pane match">
            <Show when=move || view.read().stage == Stage::Empty>
                <div class="stage ending">
                    {art::PARTY.view()}
                    <h2>{text::NO_MATCH}</h2>
                    <lobby::InviteButton />
                    <Button label=text::WITHOUT_DEVICES class:primary=!host::has_relay() on_press=on_set_up />
                </div>
            </Show>
            <Show when=move || matches!(view.read().stage, Stage::Lobby(_))>
                <lobby::HostedLobby view />
            </Show>
            <Show when=move || view.read().at.is_some()>
                <HostedSession view on_new_plan>
                    <Show when=move || has_guests.get()>
                        <guests::PlayersButton class="quiet icon-on-phone" />
                    </Show>
                </HostedSession>
            </Show>
        </div>
    }
}
