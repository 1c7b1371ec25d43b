//! The hangman pane: a list of words, played through.

mod options;
mod secret;
mod words;

use leptos::prelude::*;
use parlour::room::Table;

use super::{HostedSession, host_view};

#[component]
pub fn HangmanTable() -> impl IntoView {
    view! {
        <div class="pane hangman">
            <HostedSession view=host_view(|| Some(Table::Hangman))>
                <words::Words />
                <options::Options />
            </HostedSession>
        </div>
    }
}
