//! Today's three.

use leptos::prelude::*;
use parlour::room::{Stage, Table};
use parlour::work::Pane;

use super::{HostedSession, host_view};
use crate::child::AskName;
use crate::locales::child as text;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, icon};

#[component]
pub fn TodayTable() -> impl IntoView {
    let Stores {
        room,
        navigation,
        toasts,
        ..
    } = stores();
    let view = host_view(|| Some(Table::Today));
    let is_over = move || matches!(view.read().stage, Stage::End(_));
    let copy = move || {
        if let Some(session) = room.read().sessions.get(&Table::Today) {
            toasts.copy(session.to_share());
        }
    };
    view! {
        <div class="pane hangman">
            <HostedSession view>
                <Show when=is_over>
                    <Button label=text::COPY_RESULT icon=icon::COPY class="primary" on_press=copy />
                    <Button label=text::MY_STARS icon=icon::STAR on_press=move || navigation.go_to(Pane::Stars) />
                </Show>
            </HostedSession>
            <Show when=is_over>
                <AskName />
            </Show>
        </div>
    }
}
