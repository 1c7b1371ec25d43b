//! A list of words, played through in one game.

mod options;
mod secret;
mod source;

use leptos::prelude::*;
use parlour::room::Table;
use parlour::rounds::Subject;

use super::{HostedSession, host_view};

#[component]
pub fn WordsTable(subject: Subject) -> impl IntoView {
    view! {
        <div class="pane hangman">
            <HostedSession view=host_view(move || Some(Table::Words(subject)))>
                <source::Words subject />
                {(subject == Subject::Hangman).then(options::Options)}
            </HostedSession>
        </div>
    }
}
