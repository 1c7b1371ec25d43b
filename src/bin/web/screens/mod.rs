//! A window is the host's, the audience's or a guest's for as long as it is loaded.

pub mod projection;

mod audience;
mod guest;
mod host;
mod look;

use leptos::ev;
use leptos::prelude::*;

use crate::platform::address::{Owner, owner};
use crate::platform::events::guard_double_clicks;

#[component]
pub fn App() -> impl IntoView {
    let first = owner();
    window_event_listener(ev::hashchange, move |_| {
        if owner() != first {
            _ = location().reload();
        }
    });
    guard_double_clicks();
    match first {
        Owner::Host | Owner::KeyHolder => view! { <host::HostScreen /> }.into_any(),
        Owner::Audience => view! { <audience::AudienceScreen /> }.into_any(),
        Owner::Guest => view! { <guest::GuestScreen /> }.into_any(),
    }
}
